//! The command line as scripts rely on it: outputs, messages and exit codes.

mod converting;
mod daily;
mod generating;
mod inputs;
mod levels;
mod library;
mod plugins;
mod printing;
mod reasoning;
mod reference;
mod solving;
mod starting;
mod streams;
mod support;

//! The command line as scripts rely on it: outputs, messages and exit codes.

mod conversing;
mod converting;
mod daily;
mod generating;
mod inputs;
mod levels;
mod library;
mod messages;
mod pictures;
mod plugins;
mod printing;
#[cfg(unix)]
mod progress;
mod reasoning;
mod reference;
mod solving;
mod starting;
mod streams;
mod support;
mod variants;

//! The reader, on samples of our own.

mod copied;
mod plain;
mod positions;
mod programs;
mod properties;
mod refusals;
mod runs;
mod support;

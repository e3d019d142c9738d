//! The reader, on samples of our own.

mod copied;
mod mixed_sizes;
mod plain;
mod positions;
mod programs;
mod properties;
mod refusals;
mod runs;
mod support;

//! Files as people and programs write them, and as we do.

mod copied;
mod mixed_sizes;
mod plain;
mod positions;
mod programs;
mod properties;
mod refusals;
mod round_trip;
mod runs;
mod support;
mod writing;

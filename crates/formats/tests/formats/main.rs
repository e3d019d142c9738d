//! Files as people and programs write them, and as we do.

mod copied;
mod doubts;
mod dressed;
mod mixed_sizes;
mod packed;
mod plain;
mod positions;
mod programs;
mod properties;
mod refusals;
mod round_trip;
mod runs;
mod support;
mod surroundings;
#[cfg(feature = "workbooks")]
mod variants;
mod workbooks;
mod writing;

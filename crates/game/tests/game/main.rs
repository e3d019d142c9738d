//! The game as a player meets it, with no window. Time, slow work and the disk are all in the
//! tests' hands, so none of them sleeps.

mod autosave;
mod clock;
mod damage;
mod failing_disk;
mod files;
mod levels;
mod making;
mod plugins;
mod round_trip;
mod rules;
mod samples;
mod settings;
mod solver;
mod support;

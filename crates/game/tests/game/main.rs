//! The game as a player meets it, with no window. Time, slow work and the disk are all in the
//! tests' hands, so none of them sleeps.

mod autosave;
mod checking;
mod clock;
mod collections;
mod daily;
mod damage;
mod diagnosis;
mod editor;
mod exporting;
mod failing_disk;
mod files;
mod hints;
mod history;
mod imports;
mod learn;
mod levels;
mod links;
mod making;
mod marks;
mod notes;
mod patterns;
mod plugins;
mod pointer;
mod random_play;
mod review;
mod rival;
mod round_trip;
mod rules;
mod samples;
mod settings;
mod sharing;
mod solver;
mod studies;
mod support;
mod symbols;

//! The window as a player meets it: keys, clicks and touches go in, and paint comes out.
//!
//! [`player::Player`] drives it with no display. Time moves only when a test says so.

mod back;
mod big_boards;
mod clock;
mod collections;
mod conflicts;
mod digit_first;
mod editor;
mod entry;
mod files;
mod first_start;
mod fit;
mod help;
mod hints;
mod keyboard;
mod language;
mod learn;
mod magnifying;
mod making;
mod marks;
mod menu;
mod my_games;
mod no_mouse;
mod notes;
mod phone;
mod pictures;
mod player;
mod plugins;
mod presses;
mod random_hands;
mod repaint;
mod review;
mod rival;
mod safety;
mod selecting;
mod sharing;
mod sight;
mod solvers;
mod theme;
mod tools;
mod variants;
mod winning;
mod worksheets;

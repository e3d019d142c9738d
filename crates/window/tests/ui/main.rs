//! The window as a player meets it: keys, clicks and touches go in, and paint comes out.
//!
//! [`player::Player`] drives it with no display. Time moves only when a test says so.

mod clock;
mod conflicts;
mod entry;
mod files;
mod fit;
mod keyboard;
mod language;
mod making;
mod menu;
mod player;
mod plugins;
mod repaint;
mod safety;
mod solvers;
mod theme;
mod winning;

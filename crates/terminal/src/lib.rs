//! The game in a terminal. Internal to Ninefold: it may change in any release.
//!
//! [`run`] matters most. Like the window, it turns keys into the inputs of a
//! [`Session`](ninefold_game::Session) and draws what that holds, so the rules, the coach and the
//! saves are the same. It uses only the sixteen colours that a terminal's own theme defines, and
//! never colour alone.

mod app;
mod board;
mod burst;
mod clues;
mod geometry;
mod keys;
mod lines;
mod menu;
mod panel;
mod screen;
mod wrap;

pub use screen::{is_available, run};

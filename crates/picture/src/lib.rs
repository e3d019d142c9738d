//! Reads a classic puzzle from a photo or a screenshot. Internal to Ninefold: it may change in any release.
//!
//! [`Image::read`] matters most. It finds the likely boards, traces their lines, has a small
//! [network] read each cell, and keeps the reading that looks most like a Sudoku. It then tells the
//! givens from the player's entries, and lets the rules repair the givens alone.

mod board;
mod closer;
mod decoding;
mod frame;
mod givens;
mod ink;
mod lattice;
mod marks;
mod matrix;
mod mesh;
pub mod network;
mod outline;
pub mod patch;
mod pixels;
mod plane;
mod reading;
mod region;
mod repair;
mod sight;

pub use decoding::Unread;
pub use frame::Corners;
pub use pixels::Image;
pub use reading::Reading;

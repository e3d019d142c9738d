//! Puzzles made to order, and the daily ones.

mod common;
mod daily;
mod recipes;
mod variants;

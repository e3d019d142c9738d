//! The tutorial, the lessons, and how far the player has come in them.

mod judge;
mod learning;
mod lesson;
mod tutorial;

pub use learning::{FINDS_FOR_MASTERY, Learning};
pub(crate) use lesson::Lesson;
pub(crate) use tutorial::Tutorial;

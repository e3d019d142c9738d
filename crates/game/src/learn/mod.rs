//! The tutorial, the lessons, and how far the player has come in them.

mod exercise;
mod judge;
mod learning;
mod lesson;
mod tutorial;

pub(crate) use exercise::SetExercise;
pub(crate) use judge::Judge;
pub use learning::{FINDS_FOR_MASTERY, Learning};
pub(crate) use lesson::Lesson;
pub(crate) use tutorial::Tutorial;

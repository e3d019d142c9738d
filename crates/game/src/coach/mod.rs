//! Hints, and the means by which any step is told and drawn.

mod content;
mod explanation;
mod hint;
mod picture;
mod talk;

pub(crate) use content::{Find, Remark};
pub(crate) use explanation::{Explanation, Stage};
pub(crate) use hint::Hint;
pub use picture::Picture;
pub use talk::{Stepper, Talk, Tone};

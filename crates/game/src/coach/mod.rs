//! Hints, and the means by which any step is told and drawn.

mod explanation;
mod finding;
mod hint;
mod picture;
mod talk;

pub(crate) use explanation::{Explanation, Stage};
pub(crate) use finding::Find;
pub(crate) use hint::{Hint, Remark};
pub use picture::Picture;
pub(crate) use talk::Voice;
pub use talk::{Stepper, Talk, Tone};

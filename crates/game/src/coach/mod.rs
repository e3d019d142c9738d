//! Hints, and the means by which any step is told and drawn.

mod content;
mod explanation;
mod hint;
mod list;
mod notes;
mod picture;
mod planned;
mod steps;
mod talk;

pub(crate) use content::{Find, Question, Remark};
pub(crate) use explanation::{Explanation, Stage};
pub(crate) use hint::Hint;
pub use picture::Picture;
pub(crate) use planned::Planned;
pub use talk::{Paragraph, Role, Stepper, Talk, Tone};

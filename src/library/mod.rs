//! The public library. Its types are its own, so that the inner crates stay free to change.

mod error;
mod explanation;
mod level;
mod puzzle;

pub use error::Error;
pub use explanation::{Candidate, Language, Step, explain};
pub use level::{Level, Rating, generate, rate};
pub use puzzle::{Puzzle, parse, solve};

//! A path through the techniques, with positions to practise on. Internal to Ninefold: it may
//! change in any release.
//!
//! [`Exercise`] matters most. Its positions are found ahead of time by `cargo xtask practice`,
//! since a rare technique turns up once in very many puzzles, and are shuffled to look new.
//!
//! ```
//! use ninefold_course::{Chapter, exercise};
//! use ninefold_logic::Technique;
//!
//! assert_eq!(Chapter::Fish.techniques()[0], Technique::XWing);
//! let exercise = exercise(Technique::XWing, 7).expect("it has positions");
//! assert_eq!(exercise.step.technique, Technique::XWing);
//! ```

mod chapter;
mod exercise;
mod puzzle;
mod tutorial;
mod variants;

pub use chapter::Chapter;
pub use exercise::{Exercise, example, exercise};
pub use puzzle::{has_puzzle, puzzle};
pub use tutorial::{Tutorial, tutored_rules, tutorial};
pub use variants::occurrences;

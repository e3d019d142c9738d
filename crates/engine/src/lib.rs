//! Ninefold's Sudoku engine with none of the game: the library of the `ninefold` crate, for a
//! program that wants few dependencies. All that is public here keeps working in later releases.
//!
//! [`Puzzle`] matters most. The types are this crate's own, so that the inner crates stay free to
//! change.
//!
//! ```
//! let puzzle: ninefold_engine::Puzzle = "1...3..22..3...1".parse()?;
//! assert_eq!(ninefold_engine::solve(&puzzle)?.to_string(), "1234341221434321");
//! # Ok::<(), ninefold_engine::Error>(())
//! ```

mod error;
mod explanation;
mod level;
mod puzzle;

pub use error::Error;
pub use explanation::{Candidate, Language, Step, explain, explain_shortest};
pub use level::{Level, Rating, generate, rate};
pub use puzzle::{Puzzle, parse, solve};

//! The rules of a puzzle, as data. Internal to Ninefold: it may change in any release.
//!
//! [`Puzzle`] matters most: some givens and their [`Rules`]. Each [`Clue`] is lowered to a few
//! [`Primitive`]s, which are all that a solver reads, and drawn as a few [`Mark`]s, which are all
//! that a front end reads.
//!
//! ```
//! use ninefold_grid::{Grid, Size};
//! use ninefold_rules::{Clue, Rule, Rules};
//!
//! let cells = Vec::from_iter(Size::NINE.cells().take(3));
//! let rules = Rules::new(Size::NINE, [Clue::new(Rule::Cage, cells.clone(), [6])])?;
//! assert_eq!(rules.allowed(&Grid::empty(Size::NINE), cells[0]).to_string(), "123");
//! # Ok::<(), ninefold_rules::BadClue>(())
//! ```

mod board;
mod clue;
mod combinations;
mod definitions;
mod implied;
mod links;
mod mark;
mod narrowing;
mod notation;
mod outline;
mod plain;
mod primitive;
mod puzzle;
mod rule;
mod rules;
mod shape;
mod strokes;

pub use clue::{BadClue, Clue, MAX_CLUES, Misfit};
pub use combinations::{combinations, combinations_within, total_of};
pub use implied::ImpliedSum;
pub use links::Link;
pub use mark::{Ink, LineStyle, Mark, Sign, Token};
pub use notation::ParsePuzzleError;
pub use outline::Border;
pub use plain::Breaches;
pub use primitive::{Constraint, Primitive, Table};
pub use puzzle::Puzzle;
pub use rule::Rule;
pub use rules::Rules;
pub use shape::{Numbers, Shape};
pub use strokes::{Figure, Point, Stroke};

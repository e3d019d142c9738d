//! Makes puzzles with exactly one solution. Internal to Ninefold: it may change in any release.
//!
//! A [`Recipe`] matters most. Every puzzle starts as a random solved grid, and loses givens for as
//! long as its [`Method`] can show that they are not needed. Nothing depends on time or on the
//! machine, so a [`Seed`] always gives the same puzzle.
//!
//! ```
//! use ninefold_generate::{Method, Recipe, Seed, Symmetry};
//! use ninefold_grid::Size;
//! use ninefold_rules::Puzzle;
//! use ninefold_solve::{DancingLinks, Solver, Verdict, Watch};
//!
//! let recipe = Recipe { size: Size::NINE, method: Method::Minimal, symmetry: Symmetry::None };
//! let puzzle = recipe.make(Seed::new(7), &DancingLinks, &Watch::default())?;
//! assert!(matches!(DancingLinks.verdict(&Puzzle::classic(puzzle.clone()), &Watch::default())?, Verdict::Unique(_)));
//! # Ok::<(), ninefold_generate::Unmade>(())
//! ```

mod daily;
mod dig;
mod ease;
mod fill;
mod goal;
mod large;
mod level;
mod minimal;
mod recipe;
mod rectangles;
mod seed;
mod shuffle;
mod singles;
mod symmetry;
mod targeted;
mod turn;
mod unmade;
mod variant;

pub use daily::{daily, daily_variant};
pub use level::{Difficulty, Level};
pub use recipe::{Method, Recipe, quick_puzzle};
pub use seed::Seed;
pub use shuffle::Shuffle;
pub use symmetry::Symmetry;
pub use turn::turned;
pub use unmade::Unmade;
pub use variant::{Kind, Kinds, VariantRecipe};

//! The solver for any rules, up to 16×16. Internal to Ninefold: it may change in any release.
//!
//! [`Engine`] matters most. It reads primitives and knows no rule. Each cell has a mask of
//! candidates, propagators narrow the masks until nothing changes, and the search then guesses
//! where earlier guesses have left the least to do.
//!
//! ```
//! use ninefold_general::Engine;
//! use ninefold_grid::{Grid, Size};
//! use ninefold_rules::{Rule, Rules};
//!
//! let rules = Rules::new(Size::FOUR, [Rule::FallingDiagonal.into(), Rule::RisingDiagonal.into()])?;
//! let found = Engine::new(&rules).solutions(&(&Grid::empty(Size::FOUR)).into(), 100, 1000);
//! assert_eq!(found.map(|all| all.len()), Some(48));
//! # Ok::<(), ninefold_rules::BadClue>(())
//! ```

mod board;
mod combinations;
mod engine;
mod impacts;
mod implied;
mod mask;
mod network;
mod places;
mod propagators;
mod search;

pub use engine::{Engine, Listener};

//! Proofs, and the checker that replays them. Internal to Ninefold: it may change in any release.
//!
//! [`Proved`] matters most. Only [`check`] makes one, and only one can be applied to a
//! [`Position`]. This crate knows no technique and no solver, so a search that is wrong can only
//! give a [`Deduction`] that is refused.
//!
//! ```
//! use ninefold_grid::ClassicRules;
//! use ninefold_proof::{Candidate, Constraint, Deduction, Fact, Inference, Position, Rule};
//! use ninefold_proof::{Uniqueness, check};
//!
//! let mut position: Position = ".234341221434321".parse()?;
//! let one = Candidate::from_symbols(position.size(), "111").expect("it is on the board");
//! let reason = Inference::new(Rule::OneOf(Constraint::Cell(one.cell)), [Fact::On(one)]);
//! position.apply(&check(&position, Deduction::new([one], vec![reason]), Uniqueness::Unknown)?);
//! assert!(position.digits().is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checker;
mod deduction;
mod language;
mod notation;
mod position;
mod reason;
mod remaining;

pub use checker::{Checker, Proved, Rejection, check, is_deadly, total};
pub use deduction::Deduction;
pub use language::{Candidate, Constraint, Fact, Inference, Rule, Uniqueness};
pub use notation::ParsePositionError;
pub use position::Position;
pub use reason::{Branch, Reason, Why};
pub use remaining::Remaining;

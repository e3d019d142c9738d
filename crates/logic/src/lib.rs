//! Human techniques. Internal to Ninefold: it may change in any release.
//!
//! [`Step`] matters most. Whatever its technique, it carries a proof in the one small language of
//! `ninefold-proof`, whose checker has accepted it. So a technique's name is only a label, and a
//! search that is wrong loses a step but cannot give a false one.
//!
//! ```
//! use ninefold_logic::{Position, Technique, Uniqueness, next_step};
//!
//! let mut position: Position = "1...3..22..3...1".parse()?;
//! let step = next_step(&position, Uniqueness::Unknown, &|| false)?.expect("it is not finished");
//! assert_eq!(step.technique, Technique::FullHouse);
//! position.apply(&step);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod combinations;
mod counted;
pub mod demand;
mod finder;
mod json;
mod small_position;
mod solver;
mod step;
mod technique;
mod techniques;
pub mod unchecked;

pub use coach::{all_steps, next_step, next_step_up_to, step_like};
pub use counted::CountedPosition;
pub use json::WrittenStep;
pub use ninefold_proof::{Candidate, Position, Uniqueness};
use ninefold_proof::{Constraint, Deduction, Fact, Inference, Rule};
pub use ninefold_solve::Cancelled;
use small_position::SmallPosition;
pub use solver::Logic;
pub use step::{Step, UncheckedStep};
pub use technique::{Reach, Technique};

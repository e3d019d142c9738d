//! Human techniques and their proofs. Internal to Ninefold: it may change in any release.
//!
//! [`Step`] matters most. Whatever its technique, it carries a proof in one small language of
//! seven [`Rule`]s, and [`check`] replays that proof with no search code and no solution. So a
//! technique's name is only a label: a search that is wrong gives a step that is refused.
//!
//! ```
//! use ninefold_logic::{Position, Technique, Uniqueness, check, next_step};
//!
//! let position: Position = "1...3..22..3...1".parse()?;
//! let step = next_step(&position, Uniqueness::Unknown, &|| false)?.expect("it is not finished");
//! assert_eq!(step.technique, Technique::FullHouse);
//! assert_eq!(check(&position, &step, Uniqueness::Unknown), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cancelled;
mod checker;
mod coach;
mod combinations;
mod hunt;
mod json;
mod notation;
mod position;
mod proof;
mod rating;
mod solver;
mod standing;
mod step;
mod technique;
mod techniques;

pub use cancelled::Cancelled;
pub use checker::{Rejection, check};
pub use coach::{all_steps, next_step, next_step_up_to};
pub use json::WrittenStep;
pub use notation::ParsePositionError;
pub use position::Position;
pub use proof::{Candidate, Constraint, Fact, Inference, Rule, Uniqueness};
pub use rating::{Rating, rate};
pub use solver::Logic;
pub use standing::Standing;
pub use step::Step;
pub use technique::{Reach, Technique};

//! Which steps are worth taking. Internal to Ninefold: it may change in any release.
//!
//! [`Plan`] matters most: the few steps that lead to a digit. The easiest step of a position is
//! often of no use, so this crate gathers many, reads from each proof which eliminations it leans
//! on, and keeps the cheapest set that ends in a digit. Every position must have one solution.
//!
//! ```
//! use ninefold_logic::{Position, Technique};
//! use ninefold_plan::{Goal, plan};
//!
//! let position: Position =
//!     "952.1.786718962..4364578..947...6....8..4..67...7...488452916731....749..97.3.8.1".parse()?;
//! let plan = plan(&position, Goal::AnyDigit, &[], &|| false)?.expect("it is not finished");
//! assert_eq!((plan.steps[0].technique, plan.steps_to_digit()), (Technique::WWing, Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod cover;
mod effort;
mod gather;
mod offer;
mod open;
mod path;
mod plan;
mod replay;
mod singles;

pub use open::open_steps;
pub use path::{exhaust, hardest_needed, shortest_path, usual_path};
pub use plan::{Goal, Plan, plan};
pub use singles::Single;

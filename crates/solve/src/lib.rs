//! The solver interface and the search solvers. Internal to Ninefold: it may change in any release.
//!
//! [`Solver`] matters most. A solver takes candidates, not givens, so one call serves both to
//! solve a puzzle and to ask "is there a solution without this digit here?", which is how puzzles
//! are made. Its budget counts guesses, never time, so an answer is the same on every machine.
//!
//! ```
//! use ninefold_grid::{ClassicRules, Grid};
//! use ninefold_rules::Puzzle;
//! use ninefold_solve::{DancingLinks, Solver, Verdict, Watch};
//!
//! let puzzle: Grid = "1...3..22..3...1".parse()?;
//! let verdict = DancingLinks.verdict(&Puzzle::classic(puzzle.clone()), &Watch::default())?;
//! assert!(matches!(verdict, Verdict::Unique(solution) if solution.solves(&puzzle)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod about;
mod batch;
mod cancelled;
mod classic;
mod dlx;
mod fault;
mod general;
mod outcome;
mod sat;
mod search;
mod singles;
mod solver;
mod solvers;
mod turbo;
mod watch;

pub use about::About;
pub use batch::{Batch, Outcomes};
pub use cancelled::Cancelled;
pub use classic::Classic;
pub use dlx::DancingLinks;
pub use fault::Fault;
pub use outcome::{Outcome, Unfinished, Verdict};
pub use sat::Sat;
pub use search::{Limits, Search, Stop};
pub use solver::Solver;
pub use solvers::Solvers;
pub use turbo::Turbo;
pub use watch::Watch;

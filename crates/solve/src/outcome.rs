use ninefold_grid::Grid;
use serde::{Deserialize, Serialize};

use crate::Fault;

/// What a search found, and what it cost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// How many solutions were found.
    pub solutions: u64,
    /// The first of them.
    pub first: Option<Grid>,
    /// How many times the solver tried something that was not forced.
    pub guesses: u64,
    /// Why the search ended early, if it did. There may then be more solutions.
    pub unfinished: Option<Unfinished>,
}

/// Why a search ended without an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Unfinished {
    /// It spent its budget.
    #[error("it gave up")]
    GaveUp,
    /// It was asked to end.
    #[error("cancelled")]
    Cancelled,
    /// The solver is broken, and nothing that it found should be used.
    #[error(transparent)]
    Failed(Fault),
}

/// Whether a puzzle is proper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It has no solution.
    Unsolvable,
    /// It has this solution and no other.
    Unique(Grid),
    /// It has several.
    Ambiguous,
}

impl Outcome {
    /// The number of solutions, up to the limit of the search.
    pub fn count(&self) -> Result<u64, Unfinished> {
        self.unfinished.clone().map_or(Ok(self.solutions), Err)
    }

    /// The meaning of a search that looked for two solutions or more.
    pub fn verdict(self) -> Result<Verdict, Unfinished> {
        Ok(match (self.count()?, self.first) {
            (_, None) => Verdict::Unsolvable,
            (1, Some(solution)) => Verdict::Unique(solution),
            (_, Some(_)) => Verdict::Ambiguous,
        })
    }
}

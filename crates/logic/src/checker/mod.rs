//! Decides whether a step follows from a position.
//!
//! It shares nothing with the searches but the vocabulary, and never sees a solution, so it
//! refuses a conclusion that is true but not proved.

mod bounds;
mod rules;
mod state;

use std::fmt;

use self::rules::Checker;
use self::state::State;
use crate::{Candidate, Fact, Position, Step, Uniqueness};

/// Why a step does not follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// It places nothing and strikes nothing.
    NoConclusion,
    /// It names a cell, house or digit that the board does not have.
    OffTheBoard,
    /// A premise or a conclusion is not a candidate of the position.
    NotACandidate(Candidate),
    /// The rule given for this fact does not show it.
    DoesNotFollow(Fact),
    /// The proof never reaches this conclusion.
    NotProved(Fact),
    /// It needs the puzzle to have one solution, and that is not known.
    AssumesUniqueness,
    /// The cells of a deadly pattern could not be swapped.
    NotDeadly,
    /// Its cases leave out a possibility.
    CasesIncomplete,
    /// It asks the checker to try too many ways, which would be searching, not checking.
    TooManyWays,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoConclusion => "it concludes nothing",
            Self::OffTheBoard => "it names a cell, house or digit that is not on the board",
            Self::NotACandidate(_) => "it names a candidate that is not there",
            Self::DoesNotFollow(_) => "one of its facts does not follow from the rule given",
            Self::NotProved(_) => "its proof does not reach one of its conclusions",
            Self::AssumesUniqueness => "it assumes that the puzzle has one solution",
            Self::NotDeadly => "its pattern is not deadly",
            Self::CasesIncomplete => "its cases leave out a possibility",
            Self::TooManyWays => "it has too many ways to try",
        })
    }
}

impl std::error::Error for Rejection {}

/// Replays a step's proof.
pub fn check(position: &Position, step: &Step, uniqueness: Uniqueness) -> Result<(), Rejection> {
    if step.conclusions().next().is_none() {
        return Err(Rejection::NoConclusion);
    }
    let mut named = [&step.premises, &step.placements, &step.eliminations].into_iter().flatten();
    let size = position.size();
    if !named.clone().all(|candidate| bounds::holds_candidate(size, candidate))
        || !step.inferences.iter().all(|inference| bounds::holds_inference(size, inference))
    {
        return Err(Rejection::OffTheBoard);
    }
    if let Some(&absent) = named.find(|&&candidate| !position.has(candidate)) {
        return Err(Rejection::NotACandidate(absent));
    }
    let end = Checker { givens: position.givens(), uniqueness }
        .follow(State::of(position), &step.inferences)?;
    step.conclusions()
        .find(|&fact| !end.shows(fact))
        .map_or(Ok(()), |fact| Err(Rejection::NotProved(fact)))
}

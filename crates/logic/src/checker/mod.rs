//! Decides whether a step follows from a position.
//!
//! It shares nothing with the searches but the vocabulary, and never sees a solution, so it
//! refuses a conclusion that is true but not proved.

mod bounds;
mod rules;
mod state;

use self::rules::Checker;
use self::state::State;
use crate::{Candidate, Fact, Position, Step, Uniqueness};

/// Why a step does not follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// It places nothing and strikes nothing.
    #[error("it concludes nothing")]
    NoConclusion,
    /// It names a cell, house or digit that the board does not have.
    #[error("it names a cell, house or digit that is not on the board")]
    OffTheBoard,
    /// A premise or a conclusion is not a candidate of the position.
    #[error("it names a candidate that is not there")]
    NotACandidate(Candidate),
    /// The rule given for this fact does not show it.
    #[error("one of its facts does not follow from the rule given")]
    DoesNotFollow(Fact),
    /// The proof never reaches this conclusion.
    #[error("its proof does not reach one of its conclusions")]
    NotProved(Fact),
    /// It needs the puzzle to have one solution, and that is not known.
    #[error("it assumes that the puzzle has one solution")]
    AssumesUniqueness,
    /// The cells of a deadly pattern could not be swapped.
    #[error("its pattern is not deadly")]
    NotDeadly,
    /// Its cases leave out a possibility.
    #[error("its cases leave out a possibility")]
    CasesIncomplete,
    /// It asks the checker to try too many ways, which would be searching, not checking.
    #[error("it has too many ways to try")]
    TooManyWays,
}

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

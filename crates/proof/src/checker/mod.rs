//! Decides whether a deduction follows from a position.
//!
//! It never sees a solution, so it refuses a conclusion that is true but not proved.

mod bounds;
mod primitives;
mod rules;

use std::ops::Deref;

pub use self::primitives::total;
pub use self::rules::{Checker, is_deadly};
use crate::{Candidate, Deduction, Fact, Position, Remaining, Uniqueness};

/// A deduction that the checker has accepted. Nothing else can make one, and it cannot be changed.
///
/// ```compile_fail
/// let unchecked = ninefold_proof::Deduction::new([], Vec::new());
/// let proved = ninefold_proof::Proved(unchecked);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proved(Deduction);

impl Deref for Proved {
    type Target = Deduction;

    fn deref(&self) -> &Deduction {
        &self.0
    }
}

/// Why a deduction does not follow.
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
    /// It adds up something that is neither a house nor a sum.
    #[error("it adds up something that has no total")]
    NoTotal,
    /// Its cases leave out a possibility.
    #[error("its cases leave out a possibility")]
    CasesIncomplete,
    /// It asks the checker to try too many ways, which would be searching, not checking.
    #[error("it has too many ways to try")]
    TooManyWays,
}

/// Replays a deduction's proof.
pub fn check(
    position: &Position,
    deduction: Deduction,
    uniqueness: Uniqueness,
) -> Result<Proved, Rejection> {
    let Deduction { premises, inferences, placements, eliminations } = &deduction;
    if deduction.conclusions().next().is_none() {
        return Err(Rejection::NoConclusion);
    }
    let (size, mut named) =
        (position.size(), premises.iter().chain(placements).chain(eliminations));
    if !named.clone().all(|candidate| bounds::holds_candidate(size, candidate))
        || !inferences.iter().all(|inference| bounds::holds_inference(position.rules(), inference))
    {
        return Err(Rejection::OffTheBoard);
    }
    if let Some(&absent) = named.find(|&&candidate| !position.has(candidate)) {
        return Err(Rejection::NotACandidate(absent));
    }
    let checker = Checker { position, uniqueness, keeps_reasons: false };
    let (_, end) = checker.follow(&Remaining::of(position), Vec::new(), inferences)?;
    let unproved = deduction.conclusions().find(|&fact| !end.shows(fact));
    unproved.map_or(Ok(Proved(deduction)), |fact| Err(Rejection::NotProved(fact)))
}

//! What the searches offer, before the checker has seen it. The coach passes over a refused step in
//! silence, so tests come here to find out whether there are any.

use crate::coach::{all_accepted, first_accepted};
use crate::finder::{Goal, Request};
use crate::{Cancelled, Fact, Position, Technique, UncheckedStep, Uniqueness};

/// What [`next_step`](crate::next_step) tries first.
pub fn next_step(
    position: &Position,
    uniqueness: Uniqueness,
) -> Result<Option<UncheckedStep>, Cancelled> {
    first_accepted(position, Technique::HARDEST, uniqueness, &|| false, Some)
}

/// What [`all_steps`](crate::all_steps) gives if the checker refuses nothing.
pub fn all_steps(
    position: &Position,
    technique: Technique,
    uniqueness: Uniqueness,
) -> Result<Vec<UncheckedStep>, Cancelled> {
    all_accepted(position, technique, uniqueness, &|| false, Some)
}

/// All that a technique finds in a puzzle with one solution. Checking a clue takes many times as
/// long as reading it, and a level needs no proof.
pub fn conclusions(
    position: &Position,
    technique: Technique,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Fact>, Cancelled> {
    let steps = Request { position, technique, goal: Goal::Everything, is_cancelled }
        .run(Uniqueness::Known)?;
    Ok(steps.iter().flat_map(|step| step.deduction.conclusions()).collect())
}

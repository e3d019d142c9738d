//! What the searches offer, before the checker has seen it. The coach passes over a refused step in
//! silence, so tests come here to find out whether there are any.

use crate::coach::{all_accepted, first_accepted};
use crate::{Cancelled, Position, Technique, UncheckedStep, Uniqueness};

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

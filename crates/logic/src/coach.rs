//! Which step to take.

use std::collections::HashSet;

use crate::hunt::{Goal, Hunt};
use crate::{Cancelled, Position, Reach, Step, Technique, Uniqueness};

/// The shortest step of the easiest technique that has one.
///
/// There is one whenever the position is unfinished and has exactly one solution.
pub fn next_step(
    position: &Position,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Step>, Cancelled> {
    next_step_among(position, |_| true, uniqueness, is_cancelled)
}

/// The same step, unless it needs a technique beyond `hardest`.
pub fn next_step_up_to(
    position: &Position,
    hardest: Technique,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Step>, Cancelled> {
    next_step_among(position, |technique| technique <= hardest, uniqueness, is_cancelled)
}

pub(crate) fn next_step_among(
    position: &Position,
    may_use: impl Fn(Technique) -> bool,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Step>, Cancelled> {
    if position.open_cells().is_empty() {
        return Ok(None);
    }
    for &technique in Technique::ALL {
        if technique.reach() != Reach::OnRequest
            && may_use(technique)
            && is_allowed(technique, position, uniqueness)
            && let Some(step) =
                Hunt::run(position, technique, Goal::Shortest, is_cancelled)?.into_iter().next()
        {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// The steps of one technique: a shortest one for each conclusion that it can reach.
pub fn all_steps(
    position: &Position,
    technique: Technique,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Cancelled> {
    if !is_allowed(technique, position, uniqueness) {
        return Ok(Vec::new());
    }
    let mut steps = Hunt::run(position, technique, Goal::Everything, is_cancelled)?;
    let mut reached = HashSet::new();
    steps.retain(|step| {
        let known = reached.len();
        reached.extend(step.conclusions());
        reached.len() > known
    });
    Ok(steps)
}

fn is_allowed(technique: Technique, position: &Position, uniqueness: Uniqueness) -> bool {
    technique.works_at(position.size())
        && (uniqueness == Uniqueness::Known || !technique.assumes_uniqueness())
}

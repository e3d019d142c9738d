//! Which step to take. A step that the checker refuses is passed over.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::finder::{Goal, Request};
use crate::{
    Cancelled, Candidate, Deduction, Position, Step, Technique, UncheckedStep, Uniqueness,
};

/// The shortest step of the easiest technique that has one.
///
/// There is one whenever the position is unfinished and has exactly one solution.
pub fn next_step(
    position: &Position,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Step>, Cancelled> {
    next_step_up_to(position, Technique::HARDEST, uniqueness, is_cancelled)
}

/// The same step, unless it needs a technique beyond `hardest`.
pub fn next_step_up_to(
    position: &Position,
    hardest: Technique,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Step>, Cancelled> {
    let checked = |step: UncheckedStep| step.check(position, uniqueness).ok();
    first_accepted(position, hardest, uniqueness, is_cancelled, checked)
}

pub(crate) fn first_accepted<T>(
    position: &Position,
    hardest: Technique,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
    accept: impl Fn(UncheckedStep) -> Option<T>,
) -> Result<Option<T>, Cancelled> {
    if position.open_cells().is_empty() {
        return Ok(None);
    }
    for technique in Technique::usual().take_while(|&technique| technique <= hardest) {
        let steps =
            Request { position, technique, goal: Goal::Shortest, is_cancelled }.run(uniqueness)?;
        if let Some(step) = steps.into_iter().find_map(&accept) {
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
    let checked = |step: UncheckedStep| step.check(position, uniqueness).ok();
    all_accepted(position, technique, uniqueness, is_cancelled, checked)
}

/// The step of the same technique that strikes the most of what this one does, in another position.
pub fn step_like(step: &Step, position: &Position) -> Option<Step> {
    let struck = |deduction: &Deduction| -> Vec<Candidate> {
        let digits = position.size().digits();
        let displaced =
            deduction.placements.iter().flat_map(|it| position.candidates_in(it.cell, digits));
        displaced.chain(deduction.eliminations.iter().copied()).collect()
    };
    let (wanted, technique) = (struck(step), step.technique);
    let shared = |other: &UncheckedStep| {
        struck(&other.deduction).iter().filter(|it| wanted.contains(it)).count()
    };
    let request = Request { position, technique, goal: Goal::Everything, is_cancelled: &|| false };
    let steps = request.run(Uniqueness::Known).ok()?.into_iter().filter(|it| shared(it) > 0);
    steps.min_by_key(|it| Reverse(shared(it)))?.check(position, Uniqueness::Known).ok()
}

pub(crate) fn all_accepted<T>(
    position: &Position,
    technique: Technique,
    uniqueness: Uniqueness,
    is_cancelled: &dyn Fn() -> bool,
    accept: impl Fn(UncheckedStep) -> Option<T>,
) -> Result<Vec<T>, Cancelled> {
    let (mut accepted, mut reached) = (Vec::new(), HashSet::new());
    let request = Request { position, technique, goal: Goal::Everything, is_cancelled };
    for step in request.run(uniqueness)? {
        let news: Vec<_> =
            step.deduction.conclusions().filter(|it| !reached.contains(it)).collect();
        if !news.is_empty()
            && let Some(step) = accept(step)
        {
            accepted.push(step);
            reached.extend(news);
        }
    }
    Ok(accepted)
}

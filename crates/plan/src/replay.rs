//! Takes steps that were found in other positions, and drops those that are not needed.

use std::cmp::Reverse;

use ninefold_logic::{
    Cancelled, Reach, Step, Technique, UncheckedStep, Uniqueness, all_steps, step_like,
};
use ninefold_proof::{Fact, Position};

use crate::Single;
use crate::singles::fill_singles;

/// What some steps are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// They are all that a player is shown on the way to a digit.
    Plan,
    /// They finish a puzzle, with every single taken between them.
    Path,
}

impl Purpose {
    fn between_steps(self, position: &mut Position) {
        if self == Self::Path {
            fill_singles(position);
        }
    }

    /// The checker tries every way to fill a clue, so it may accept a step about one without the
    /// earlier steps that let a person see it. A plan keeps those.
    fn as_seen(self, step: &Step, position: &Position) -> Option<Step> {
        match (self, step.technique.reach()) {
            (Self::Plan, Reach::Variants) => step_like(step, position),
            _ => fitted(step, position),
        }
    }
}

/// Takes each step that still has something to do. Gives them as they apply there,
/// and the position at the end, unless one of them does not hold.
pub(crate) fn replay<'a>(
    start: &Position,
    steps: impl IntoIterator<Item = &'a Step>,
    purpose: Purpose,
) -> Option<(Vec<Step>, Position)> {
    replay_with(start, steps, purpose, fitted)
}

fn replay_with<'a>(
    start: &Position,
    steps: impl IntoIterator<Item = &'a Step>,
    purpose: Purpose,
    fit: impl Fn(&Step, &Position) -> Option<Step>,
) -> Option<(Vec<Step>, Position)> {
    let (mut position, mut taken) = (start.clone(), Vec::new());
    purpose.between_steps(&mut position);
    for step in steps {
        if step.conclusions().any(|fact| is_news(&position, fact)) {
            let step = fit(step, &position)?;
            position.apply(&step);
            purpose.between_steps(&mut position);
            taken.push(step);
        }
    }
    Some((taken, position))
}

/// Leaves out one step after another, the hardest first, for as long as the rest still get there.
pub(crate) fn prune(
    start: &Position,
    mut steps: Vec<Step>,
    purpose: Purpose,
    has_arrived: impl Fn(&Position) -> bool,
) -> Vec<Step> {
    // A step that was needed nearly always stays so, and is tried again only when no other is left.
    let mut needed: Vec<Fact> = Vec::new();
    let mut has_shrunk = false;
    loop {
        let is_untried = |&at: &usize| !steps[at].conclusions().all(|it| needed.contains(&it));
        let hardest =
            (0..steps.len()).filter(is_untried).min_by_key(|&at| Reverse(steps[at].technique));
        let Some(at) = hardest else {
            if !std::mem::take(&mut has_shrunk) {
                return steps;
            }
            needed.clear();
            continue;
        };
        let others = steps[..at].iter().chain(&steps[at + 1..]);
        match replay_with(start, others, purpose, |step, at| purpose.as_seen(step, at)) {
            Some((shorter, end)) if has_arrived(&end) => {
                (steps, has_shrunk) = (shorter, !needed.is_empty())
            }
            _ => needed.extend(steps[at].conclusions()),
        }
    }
}

/// The same steps as a search of each one's own position gives them. One that was found after more
/// eliminations may strike more here.
pub(crate) fn refreshed(
    start: &Position,
    steps: &[Step],
    purpose: Purpose,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Cancelled> {
    let (mut position, mut fresh) = (start.clone(), Vec::new());
    for step in steps {
        purpose.between_steps(&mut position);
        let Some(step) = fitted(step, &position) else { continue };
        let others = match step.technique {
            technique if technique.reach() == Reach::Variants => {
                Vec::from_iter(step_like(&step, &position))
            }
            technique if is_cheap(technique) => {
                all_steps(&position, technique, Uniqueness::Known, is_cancelled)?
            }
            _ => Vec::new(),
        };
        let does_as_much =
            |other: &Step| step.conclusions().all(|fact| other.conclusions().any(|it| it == fact));
        let step = others.into_iter().find(does_as_much).unwrap_or(step);
        position.apply(&step);
        fresh.push(step);
    }
    Ok(fresh)
}

/// A harder step strikes little beyond what it was chosen for, and is dear to find again.
fn is_cheap(technique: Technique) -> bool {
    (Technique::Pointing..=Technique::Bug3).contains(&technique)
}

/// The step without the candidates that this position lacks, if it holds there.
fn fitted(step: &Step, position: &Position) -> Option<Step> {
    if let Some(single) = Single::of(step) {
        return single.to_step(position);
    }
    let UncheckedStep { technique, mut deduction } = step.to_unchecked();
    for candidates in
        [&mut deduction.premises, &mut deduction.placements, &mut deduction.eliminations]
    {
        candidates.retain(|&it| position.has(it));
    }
    for inference in &mut deduction.inferences {
        inference.facts.retain(|&fact| is_news(position, fact));
    }
    deduction.inferences.retain(|inference| !inference.facts.is_empty());
    UncheckedStep { technique, deduction }.check(position, Uniqueness::Known).ok()
}

fn is_news(position: &Position, fact: Fact) -> bool {
    matches!(fact, Fact::On(candidate) | Fact::Off(candidate) if position.has(candidate))
}

//! Takes steps that were found in other positions, and drops those that are not needed.

use std::cmp::Reverse;

use ninefold_logic::{Cancelled, Step, Technique, UncheckedStep, Uniqueness, all_steps};
use ninefold_proof::{Fact, Position};

use crate::Single;

/// Takes each step that still has something to do, with `between` before and after each. Gives them
/// as they apply there, and the position at the end, unless one of them does not hold.
pub(crate) fn replay<'a>(
    start: &Position,
    steps: impl IntoIterator<Item = &'a Step>,
    between: fn(&mut Position),
) -> Option<(Vec<Step>, Position)> {
    let (mut position, mut taken) = (start.clone(), Vec::new());
    between(&mut position);
    for step in steps {
        if step.conclusions().any(|fact| is_news(&position, fact)) {
            let step = fitted(step, &position)?;
            position.apply(&step);
            between(&mut position);
            taken.push(step);
        }
    }
    Some((taken, position))
}

/// Leaves out one step after another, the hardest first, for as long as the rest still get there.
pub(crate) fn prune(
    start: &Position,
    mut steps: Vec<Step>,
    between: fn(&mut Position),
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
        match replay(start, steps[..at].iter().chain(&steps[at + 1..]), between) {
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
    between: fn(&mut Position),
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Step>, Cancelled> {
    let (mut position, mut fresh) = (start.clone(), Vec::new());
    for step in steps {
        between(&mut position);
        let Some(step) = fitted(step, &position) else { continue };
        let others = match step.technique {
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
    (Technique::LastCell..=Technique::Bug3).contains(&technique)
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

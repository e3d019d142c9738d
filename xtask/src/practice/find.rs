//! A position that shows a technique.

use std::cell::Cell;

use ninefold_logic::{Position, Step, Technique, Uniqueness, all_steps};

/// A search that asks leave to go on more often than this would keep a player waiting.
const MOST_WORK: u64 = 100_000;

/// Reading one more constraint of a proof is as much trouble as looking past this many candidates.
const CLUTTER_PER_CONSTRAINT: usize = 12;
const CLUTTER_PER_CONCLUSION: usize = 4;

const GIVENS_OF_RELATIVES: usize = 10;

pub(super) struct Find {
    pub(super) position: Position,
    /// The technique of the next move. The closer it is to the one shown, the fewer simpler steps
    /// are left to distract.
    pub(super) simplest: Technique,
    /// How much a learner must take in.
    pub(super) clutter: usize,
}

impl Find {
    pub(super) fn new(position: &Position, step: &Step, simplest: Technique) -> Self {
        let candidates = position.candidates_in(position.open_cells(), position.size().digits());
        let clutter = candidates.count()
            + CLUTTER_PER_CONSTRAINT * step.length()
            + CLUTTER_PER_CONCLUSION * step.conclusions().count();
        Self { position: position.clone(), simplest, clutter }
    }

    /// Whether their puzzles share more givens than chance would have it, and so look alike.
    pub(super) fn is_related_to(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|find| find.position.givens().digits());
        let shared = ours.iter().zip(theirs).filter(|(one, other)| one.is_some() && one == other);
        shared.count() >= GIVENS_OF_RELATIVES
    }
}

/// Counts how often searches ask leave to go on, which stands in for their time.
#[derive(Default)]
pub(super) struct Work(Cell<u64>);

impl Work {
    pub(super) fn done(&self) -> u64 {
        self.0.get()
    }

    /// Ends one search, if it takes too long.
    pub(super) fn limit(&self) -> impl Fn() -> bool {
        let end = self.done() + MOST_WORK;
        move || self.0.replace(self.done() + 1) > end
    }

    /// The shortest step of a technique, whether or not a simpler one has any.
    pub(super) fn step_of(&self, position: &Position, technique: Technique) -> Option<Step> {
        let steps = all_steps(position, technique, Uniqueness::Known, &self.limit()).ok()?;
        steps.into_iter().next()
    }
}

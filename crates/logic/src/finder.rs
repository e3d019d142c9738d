//! A search for the steps of one technique.

use crate::{
    Cancelled, Candidate, Deduction, Inference, Position, Technique, UncheckedStep, Uniqueness,
};

/// How many steps are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Only the shortest, so a search may stop once no shorter can come.
    Shortest,
    /// The shortest for every conclusion.
    Everything,
}

pub(crate) struct Finder<'a> {
    pub(crate) position: &'a Position,
    pub(crate) technique: Technique,
    pub(crate) goal: Goal,
    is_cancelled: &'a dyn Fn() -> bool,
    steps: Vec<UncheckedStep>,
}

impl<'a> Finder<'a> {
    /// The steps found, shortest first. Among equals, those found first come first.
    pub(crate) fn run(
        position: &'a Position,
        technique: Technique,
        goal: Goal,
        uniqueness: Uniqueness,
        is_cancelled: &'a dyn Fn() -> bool,
    ) -> Result<Vec<UncheckedStep>, Cancelled> {
        let mut finder = Self { position, technique, goal, is_cancelled, steps: Vec::new() };
        if technique.works_at(position.size())
            && (uniqueness == Uniqueness::Known || !technique.assumes_uniqueness())
        {
            finder.proceed()?;
            technique.search()(&mut finder)?;
        }
        finder.steps.sort_by_cached_key(|step| step.deduction.length());
        Ok(finder.steps)
    }

    /// Fails once the search is cancelled. One that may take a millisecond calls this as it goes.
    pub(crate) fn proceed(&self) -> Result<(), Cancelled> {
        if (self.is_cancelled)() { Err(Cancelled) } else { Ok(()) }
    }

    /// Whether a search that goes from short to long can stop.
    pub(crate) fn is_satisfied(&self) -> bool {
        self.goal == Goal::Shortest && !self.steps.is_empty()
    }

    /// Records a step that concludes all that these inferences show, unless that is nothing.
    pub(crate) fn offer(
        &mut self,
        premises: impl IntoIterator<Item = Candidate>,
        inferences: Vec<Inference>,
    ) {
        if inferences.iter().any(|inference| !inference.facts.is_empty()) {
            self.offer_deduction(Deduction::new(premises, inferences));
        }
    }

    pub(crate) fn offer_deduction(&mut self, deduction: Deduction) {
        self.steps.push(UncheckedStep { technique: self.technique, deduction });
    }
}

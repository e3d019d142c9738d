//! A search for the steps of one technique.

use crate::{Cancelled, Candidate, Inference, Position, Step, Technique};

/// How many steps are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Only the shortest, so a search may stop once no shorter can come.
    Shortest,
    /// The shortest for every conclusion.
    Everything,
}

pub(crate) struct Hunt<'a> {
    pub(crate) position: &'a Position,
    pub(crate) technique: Technique,
    pub(crate) goal: Goal,
    is_cancelled: &'a dyn Fn() -> bool,
    steps: Vec<Step>,
}

impl<'a> Hunt<'a> {
    /// The steps found, shortest first. Among equals, those found first come first.
    pub(crate) fn run(
        position: &'a Position,
        technique: Technique,
        goal: Goal,
        is_cancelled: &'a dyn Fn() -> bool,
    ) -> Result<Vec<Step>, Cancelled> {
        let mut hunt = Self { position, technique, goal, is_cancelled, steps: Vec::new() };
        hunt.proceed()?;
        technique.search()(&mut hunt)?;
        hunt.steps.sort_by_cached_key(Step::length);
        Ok(hunt.steps)
    }

    /// Asks leave to go on. A search that may take a millisecond or more does so as it goes.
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
            self.steps.push(Step::new(self.technique, premises, inferences));
        }
    }
}

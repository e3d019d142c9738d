//! A search for the steps of one technique.

use std::borrow::Cow;

use crate::{
    Cancelled, Candidate, Deduction, Inference, Position, Reach, SmallPosition, Technique,
    UncheckedStep, Uniqueness,
};

/// How many steps are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Only the shortest, so a search may stop once no shorter can come.
    Shortest,
    /// The shortest for every conclusion.
    Everything,
}

/// The form in which a search takes its position.
pub(crate) trait View: Clone {
    fn of(position: &Position) -> Cow<'_, Self>;
}

impl View for Position {
    fn of(position: &Position) -> Cow<'_, Self> {
        Cow::Borrowed(position)
    }
}

impl View for SmallPosition {
    fn of(position: &Position) -> Cow<'_, Self> {
        Cow::Owned(Self::of(position))
    }
}

/// The steps that are wanted of a position.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) position: &'a Position,
    pub(crate) technique: Technique,
    pub(crate) goal: Goal,
    pub(crate) is_cancelled: &'a dyn Fn() -> bool,
}

impl Request<'_> {
    /// The steps found, shortest first. Among equals, those found first come first.
    pub(crate) fn run(self, uniqueness: Uniqueness) -> Result<Vec<UncheckedStep>, Cancelled> {
        let technique = self.technique;
        if !technique.works_in(self.position.rules())
            || uniqueness == Uniqueness::Unknown && technique.assumes_uniqueness()
        {
            return Ok(Vec::new());
        }
        let mut steps = technique.search(self)?;
        // The proofs about one clue are all as long, and the tightest clue is the easiest to see.
        let looseness = |step: &UncheckedStep| match technique.reach() {
            Reach::Variants => step.deduction.premises.len(),
            _ => 0,
        };
        steps.sort_by_cached_key(|step| (step.deduction.length(), looseness(step)));
        Ok(steps)
    }

    pub(crate) fn put_to<P: View>(
        self,
        search: fn(&mut Finder<'_, P>) -> Result<(), Cancelled>,
    ) -> Result<Vec<UncheckedStep>, Cancelled> {
        let Self { position, technique, goal, is_cancelled } = self;
        let position = &*P::of(position);
        let mut finder = Finder { position, technique, goal, is_cancelled, steps: Vec::new() };
        finder.proceed()?;
        search(&mut finder)?;
        Ok(finder.steps)
    }
}

pub(crate) struct Finder<'a, P = SmallPosition> {
    pub(crate) position: &'a P,
    pub(crate) technique: Technique,
    pub(crate) goal: Goal,
    is_cancelled: &'a dyn Fn() -> bool,
    steps: Vec<UncheckedStep>,
}

impl<P> Finder<'_, P> {
    /// Fails once the search is cancelled. One that may take a millisecond calls this as it goes.
    pub(crate) fn proceed(&self) -> Result<(), Cancelled> {
        if (self.is_cancelled)() { Err(Cancelled) } else { Ok(()) }
    }

    /// How many steps it has been offered.
    pub(crate) fn found(&self) -> usize {
        self.steps.len()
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

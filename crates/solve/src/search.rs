use ninefold_grid::Grid;

use crate::{Fault, Outcome, Unfinished, Watch};

/// When a search should end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// It ends on finding this many solutions.
    pub solutions: u64,
    /// It gives up rather than guess more often than this.
    pub guesses: u64,
}

impl Limits {
    /// Finds a solution, if there is one.
    pub const ANY: Self = Self::solutions(1);
    /// Tells none from one from several.
    pub const UNIQUE: Self = Self::solutions(2);

    /// Finds up to this many solutions, however long that takes.
    pub const fn solutions(solutions: u64) -> Self {
        Self { solutions, guesses: u64::MAX }
    }

    /// The same, within a budget.
    pub const fn within(self, guesses: u64) -> Self {
        Self { guesses, ..self }
    }
}

/// The signal that a search is over. A solver passes it up with `?`.
#[derive(Debug)]
pub enum Stop {
    /// Enough solutions were found.
    Enough,
    /// The search cannot go on.
    Unfinished(Unfinished),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Unfinished(Unfinished::Failed(fault))
    }
}

/// The counts and limits of one search. The solver reports here, and is told when to stop.
pub struct Search<'a> {
    limits: Limits,
    watch: &'a Watch,
    shows_progress: bool,
    outcome: Outcome,
}

impl<'a> Search<'a> {
    /// A search that shows its progress on the watch.
    pub fn new(limits: Limits, watch: &'a Watch) -> Self {
        Self { limits, watch, shows_progress: true, outcome: Outcome::default() }
    }

    /// A search that is a small part of some larger work: it obeys the watch, but leaves the
    /// progress to its caller.
    pub fn quiet(limits: Limits, watch: &'a Watch) -> Self {
        Self { shows_progress: false, ..Self::new(limits, watch) }
    }

    /// Runs the steps of a solver, and closes the books.
    pub fn run(mut self, steps: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Outcome {
        if self.limits.solutions > 0
            && let Err(Stop::Unfinished(reason)) = self.proceed().and_then(|()| steps(&mut self))
        {
            self.outcome.unfinished = Some(reason);
        }
        self.outcome
    }

    /// When it will end.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// What is left of its budget.
    pub(crate) fn guesses_left(&self) -> u64 {
        self.limits.guesses - self.outcome.guesses
    }

    /// What can cancel it.
    pub fn watch(&self) -> &'a Watch {
        self.watch
    }

    /// Asks leave to go on.
    #[inline]
    pub fn proceed(&self) -> Result<(), Stop> {
        if self.watch.is_cancelled() {
            Err(Stop::Unfinished(Unfinished::Cancelled))
        } else {
            Ok(())
        }
    }

    /// Asks leave to guess once more.
    #[inline]
    pub fn guess(&mut self) -> Result<(), Stop> {
        if self.outcome.guesses == self.limits.guesses {
            return Err(Stop::Unfinished(Unfinished::GaveUp));
        }
        self.outcome.guesses += 1;
        self.proceed()
    }

    /// Reports that `filled` of the puzzle's `blanks` hold a digit at this point.
    #[inline]
    pub fn reach(&self, filled: usize, blanks: usize) {
        if self.shows_progress {
            self.watch.report(filled, blanks);
        }
    }

    /// Reports a solution not reported before. Only the first is built.
    pub fn found(&mut self, solution: impl FnOnce() -> Grid) -> Result<(), Stop> {
        self.found_many(1, solution)
    }

    /// For a solver that keeps its own books within the limits: reports its solutions, giving one.
    pub(crate) fn found_many(
        &mut self,
        count: u64,
        solution: impl FnOnce() -> Grid,
    ) -> Result<(), Stop> {
        if count > 0 {
            self.reach(1, 1);
            self.outcome.first.get_or_insert_with(solution);
            self.outcome.solutions += count;
        }
        if self.outcome.solutions == self.limits.solutions { Err(Stop::Enough) } else { Ok(()) }
    }

    /// For a solver that keeps its own books within the limits: reports the guesses.
    pub(crate) fn add_guesses(&mut self, guesses: u64) {
        self.outcome.guesses += guesses;
    }
}

//! Slow work that the player waits for.

use std::sync::Arc;
use std::time::Duration;

use ninefold_formats::Entry;
use ninefold_grid::Grid;
use ninefold_solve::{Sat, Solver};

use super::opening::Source;
use super::sharing::Destination;
use crate::export::{Draw, Print, Subject};
use crate::job::Job;
use crate::making::Make;
use crate::proper::{Check, FindSolution, Unplayable};
use crate::rival::Pace;
use crate::{Cause, Difficulty, Game, Moment, Notice, Opened, Rival, Runner};

/// Work that ends sooner than this needs no dialog, which would only flash.
const PATIENCE: Duration = Duration::from_millis(150);

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// A new puzzle.
    Making,
    /// The reading of a long file, or proof that its puzzle has one solution, and the rating.
    Checking,
    /// The solution.
    Solving,
    /// The moves of a paced rival.
    Pacing,
    /// A PDF.
    Printing,
    /// A picture of the board.
    Drawing,
}

pub(super) enum Product {
    Puzzle(Grid, Difficulty),
    /// An outside puzzle, and all that its file said of it.
    Checked(Source, Grid, Difficulty, Box<Entry>),
    /// An unfinished game from outside.
    Saved(Box<Game>),
    Read(Source, Result<Opened, Cause>),
    Outgoing(Destination, Vec<u8>),
    Solution(Grid),
    Rival(Rival),
    Refusal(Notice),
}

pub(super) struct Task {
    pub(super) kind: TaskKind,
    /// Whom to blame if it fails, where the player chose a solver for it.
    solver: Option<String>,
    started: Moment,
    job: Job<Product>,
}

impl Task {
    pub(super) fn make(runner: &dyn Runner, make: Make, now: Moment) -> Self {
        let solver = Arc::clone(&make.solver);
        let job = Job::start_then(runner, make, |(puzzle, rated)| Product::Puzzle(puzzle, rated));
        Self::new(TaskKind::Making, Some(solver.as_ref()), job, now)
    }

    pub(super) fn read(
        runner: &dyn Runner,
        source: Source,
        read: impl FnOnce() -> Result<Opened, Cause> + Send + 'static,
        now: Moment,
    ) -> Self {
        let job = Job::start_reading(runner, move |_| Ok(Product::Read(source, read())));
        Self::new(TaskKind::Checking, None, job, now)
    }

    pub(super) fn check(
        runner: &dyn Runner,
        source: Source,
        puzzle: Grid,
        entry: Entry,
        now: Moment,
    ) -> Self {
        let job = Job::start_then(runner, Check(puzzle.clone()), |grade| match grade {
            Ok(difficulty) => Product::Checked(source, puzzle, difficulty, Box::new(entry)),
            Err(reason) => Product::Refusal(Notice::Improper(source.name(), reason.into(), puzzle)),
        });
        Self::new(TaskKind::Checking, None, job, now)
    }

    /// A save needs no check, but waits for the history as a checked puzzle does.
    pub(super) fn saved(game: Box<Game>, now: Moment) -> Self {
        Self::new(TaskKind::Checking, None, Job::done(Product::Saved(game)), now)
    }

    pub(super) fn draw(runner: &dyn Runner, draw: Draw, to: Destination, now: Moment) -> Self {
        let job = Job::start_then(runner, draw, |picture| Product::Outgoing(to, picture));
        Self::new(TaskKind::Drawing, None, job, now)
    }

    pub(super) fn print(runner: &dyn Runner, print: Print, to: Destination, now: Moment) -> Self {
        let solver = match &print.subject {
            Subject::New(make, _) => Some(Arc::clone(&make.solver)),
            Subject::This(_) => None,
        };
        let job = Job::start_then(runner, print, |pdf| Product::Outgoing(to, pdf));
        Self::new(TaskKind::Printing, solver.as_deref(), job, now)
    }

    pub(super) fn solve(runner: &dyn Runner, find: FindSolution, now: Moment) -> Self {
        let solver = Arc::clone(&find.solver);
        let job = Job::start_then(runner, find, or_refusal(solver.as_ref(), Product::Solution));
        Self::new(TaskKind::Solving, Some(solver.as_ref()), job, now)
    }

    pub(super) fn pace(runner: &dyn Runner, pace: Pace, now: Moment) -> Self {
        let job = Job::start_then(runner, pace, or_refusal(&Sat, Product::Rival));
        Self::new(TaskKind::Pacing, None, job, now)
    }

    fn new(
        kind: TaskKind,
        solver: Option<&dyn Solver>,
        job: Job<Product>,
        started: Moment,
    ) -> Self {
        Self { kind, solver: solver.map(|it| it.about().name.clone()), started, job }
    }

    /// The same work, which the player starts to wait for only now.
    pub(super) fn awaited_from(self, now: Moment) -> Self {
        Self { started: now, ..self }
    }

    pub(super) fn poll(&self) -> Option<Product> {
        let refusal = |cause| {
            Product::Refusal(match self.solver.clone().filter(|_| cause != Cause::Lost) {
                Some(solver) => Notice::SolverFailed(solver, cause),
                None => Notice::WorkLost,
            })
        };
        Some(self.job.poll()?.unwrap_or_else(refusal))
    }

    /// Its kind and progress, once it has taken long enough to be worth showing.
    pub(super) fn overdue(&self, now: Moment) -> Option<(TaskKind, f32)> {
        (now.since(self.started) > PATIENCE).then_some((self.kind, self.job.progress()))
    }
}

/// Makes a product of what needed a puzzle's one solution, or says why the solver found none.
fn or_refusal<T>(
    solver: &dyn Solver,
    product: fn(T) -> Product,
) -> impl FnOnce(Result<T, Unplayable>) -> Product + use<T> {
    let name = solver.about().name.clone();
    move |result| match result {
        Ok(output) => product(output),
        Err(reason) => Product::Refusal(Notice::SolverFailed(name, reason.into())),
    }
}

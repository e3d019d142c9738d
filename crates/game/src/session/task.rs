//! Slow work that the player waits for.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ninefold_generate::{Recipe, Seed, Unmade};
use ninefold_grid::Grid;
use ninefold_solve::{Sat, Solver, Unfinished, Verdict, Watch};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::job::Job;
use crate::rival::Challenge;
use crate::{Cause, Difficulty, Moment, Notice, Rival, Runner};

/// Work that ends sooner than this needs no dialog, which would only flash.
const PATIENCE: Duration = Duration::from_millis(150);

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// A new puzzle.
    Making,
    /// Proof that an opened puzzle has one solution, and its rating.
    Checking,
    /// The solution.
    Solving,
    /// The moves of a paced rival.
    Pacing,
}

pub(super) enum Product {
    Puzzle(Grid, Difficulty),
    Solution(Grid),
    Rival(Rival),
    Refusal(Notice),
}

impl Product {
    fn rated(puzzle: Grid, watch: &Watch) -> Result<Self, Unfinished> {
        let difficulty =
            Difficulty::of(&puzzle, &|| watch.is_cancelled()).map_err(|_| Unfinished::Cancelled)?;
        Ok(Self::Puzzle(puzzle, difficulty))
    }
}

pub(super) struct Task {
    pub(super) kind: TaskKind,
    solver: String,
    started: Moment,
    job: Job<Product>,
}

impl Task {
    pub(super) fn make(
        runner: &dyn Runner,
        recipe: Recipe,
        solver: Arc<dyn Solver>,
        seed: Seed,
        now: Moment,
    ) -> Self {
        Self::start(runner, TaskKind::Making, solver, now, move |solver, watch| {
            match recipe.make(seed, solver, watch) {
                Ok(puzzle) => Product::rated(puzzle, watch),
                Err(Unmade::Unfinished(reason)) => Err(reason),
                // Every level on offer is well within the budget of a solver that does not give up.
                Err(Unmade::NotOffered | Unmade::OutOfTries(_)) => Err(Unfinished::GaveUp),
            }
        })
    }

    /// An outside puzzle may be of any hardness, so this uses the solver with no long searches.
    pub(super) fn check(runner: &dyn Runner, source: PathBuf, puzzle: Grid, now: Moment) -> Self {
        Self::start(runner, TaskKind::Checking, Arc::new(Sat), now, move |solver, watch| {
            let cause = match solver.verdict(&puzzle, watch)? {
                Verdict::Unique(solution) if solution == puzzle => Cause::AlreadySolved,
                Verdict::Unique(_) => return Product::rated(puzzle, watch),
                Verdict::Unsolvable => Cause::NoSolution,
                Verdict::Ambiguous => Cause::SeveralSolutions,
            };
            Ok(Product::Refusal(Notice::CannotOpen(source, cause)))
        })
    }

    pub(super) fn solve(
        runner: &dyn Runner,
        solver: Arc<dyn Solver>,
        puzzle: Grid,
        now: Moment,
    ) -> Self {
        Self::start(runner, TaskKind::Solving, solver, now, move |solver, watch| {
            with_solution(solver, &puzzle, watch, |solution| Ok(Product::Solution(solution)))
        })
    }

    pub(super) fn pace(
        runner: &dyn Runner,
        puzzle: Grid,
        challenge: Challenge,
        seed: u64,
        now: Moment,
    ) -> Self {
        Self::start(runner, TaskKind::Pacing, Arc::new(Sat), now, move |solver, watch| {
            with_solution(solver, &puzzle, watch, |_| {
                Rival::plan(puzzle.clone(), challenge, &mut Pcg64Mcg::seed_from_u64(seed), watch)
                    .map(Product::Rival)
                    .map_err(|_| Unfinished::Cancelled)
            })
        })
    }

    /// The same work, which the player starts to wait for only now.
    pub(super) fn awaited_from(self, now: Moment) -> Self {
        Self { started: now, ..self }
    }

    fn start(
        runner: &dyn Runner,
        kind: TaskKind,
        solver: Arc<dyn Solver>,
        started: Moment,
        work: impl FnOnce(&dyn Solver, &Watch) -> Result<Product, Unfinished> + Send + 'static,
    ) -> Self {
        let name = solver.about().name.clone();
        Self {
            kind,
            solver: name,
            started,
            job: Job::start(runner, move |watch| work(solver.as_ref(), watch)),
        }
    }

    pub(super) fn poll(&self) -> Option<Product> {
        let refusal = |reason| {
            Product::Refusal(Notice::SolverFailed(self.solver.clone(), Cause::Unfinished(reason)))
        };
        Some(self.job.poll()?.unwrap_or_else(refusal))
    }

    /// Its kind and progress, once it has taken long enough to be worth showing.
    pub(super) fn overdue(&self, now: Moment) -> Option<(TaskKind, f32)> {
        (now.since(self.started) > PATIENCE).then(|| (self.kind, self.job.progress()))
    }
}

/// Goes on with a puzzle's solution, or says why it has no single one.
fn with_solution(
    solver: &dyn Solver,
    puzzle: &Grid,
    watch: &Watch,
    then: impl FnOnce(Grid) -> Result<Product, Unfinished>,
) -> Result<Product, Unfinished> {
    let cause = match solver.verdict(puzzle, watch)? {
        Verdict::Unique(solution) => return then(solution),
        Verdict::Unsolvable => Cause::NoSolution,
        Verdict::Ambiguous => Cause::SeveralSolutions,
    };
    Ok(Product::Refusal(Notice::SolverFailed(solver.about().name.clone(), cause)))
}

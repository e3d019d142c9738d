//! Slow work that the player waits for.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ninefold_formats::Entry;
use ninefold_generate::{Recipe, Seed, Unmade};
use ninefold_grid::Grid;
use ninefold_solve::{Sat, Solver, Unfinished, Verdict, Watch};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::sharing::Destination;
use crate::coach::Voice;
use crate::collection::grade;
use crate::export::{Exported, PrintLayout, booklet};
use crate::job::Job;
use crate::rival::Challenge;
use crate::{Cause, Difficulty, Moment, Notice, Opened, Rival, Runner};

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
    Checked(Grid, Difficulty, Box<Entry>),
    Read(PathBuf, Result<Opened, Cause>),
    Outgoing(Destination, Result<Vec<u8>, Cause>),
    Solution(Grid),
    Rival(Rival),
    Refusal(Notice),
}

/// How a PDF is laid out and worded, and where it goes.
pub(super) type PrintRun = (PrintLayout, Voice, PathBuf);

pub(super) struct Task {
    pub(super) kind: TaskKind,
    solver: String,
    started: Moment,
    job: Job<Product>,
    /// The progress of work in many parts, the first of which would fill the job's own.
    whole: Option<Arc<Watch>>,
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
            let (puzzle, difficulty) = make_rated(recipe, seed, solver, watch)?;
            Ok(Product::Puzzle(puzzle, difficulty))
        })
    }

    pub(super) fn read(
        runner: &dyn Runner,
        source: PathBuf,
        read: impl FnOnce(&Path) -> Result<Opened, Cause> + Send + 'static,
        now: Moment,
    ) -> Self {
        Self::start(runner, TaskKind::Checking, Arc::new(Sat), now, move |_, _| {
            let opened = read(&source);
            Ok(Product::Read(source, opened))
        })
    }

    pub(super) fn check(runner: &dyn Runner, source: PathBuf, entry: Entry, now: Moment) -> Self {
        Self::start(runner, TaskKind::Checking, Arc::new(Sat), now, move |_, watch| {
            let notice = match entry.puzzle.clone() {
                Ok(puzzle) => match grade(&puzzle, watch)? {
                    Ok(difficulty) => {
                        return Ok(Product::Checked(puzzle, difficulty, Box::new(entry)));
                    }
                    Err(cause) => Notice::Improper(source, cause, puzzle),
                },
                Err(flaw) => Notice::CannotOpen(source, Cause::Flaw(entry.line, flaw)),
            };
            Ok(Product::Refusal(notice))
        })
    }

    pub(super) fn draw(
        runner: &dyn Runner,
        destination: Destination,
        draw: impl FnOnce() -> Result<Vec<u8>, Cause> + Send + 'static,
        now: Moment,
    ) -> Self {
        Self::start(runner, TaskKind::Drawing, Arc::new(Sat), now, move |_, _| {
            Ok(Product::Outgoing(destination, draw()))
        })
    }

    pub(super) fn print(runner: &dyn Runner, puzzle: Exported, run: PrintRun, now: Moment) -> Self {
        Self::start(runner, TaskKind::Printing, Arc::new(Sat), now, move |_, watch| {
            pdf(&[puzzle], run, watch)
        })
    }

    pub(super) fn print_new(
        runner: &dyn Runner,
        (recipe, seed, count): (Recipe, Seed, usize),
        solver: Arc<dyn Solver>,
        run: PrintRun,
        now: Moment,
    ) -> Self {
        let made = Arc::new(Watch::default());
        let whole = Some(Arc::clone(&made));
        let task = Self::start(runner, TaskKind::Printing, solver, now, move |solver, watch| {
            let make = |index: usize| {
                made.report(index, count);
                let (givens, difficulty) =
                    make_rated(recipe, seed.nth(index as u64), solver, watch)?;
                Ok(Exported { givens, progress: None, title: None, difficulty: Some(difficulty) })
            };
            pdf(&(0..count).map(make).collect::<Result<Vec<_>, Unfinished>>()?, run, watch)
        });
        Self { whole, ..task }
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
            whole: None,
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
        let progress = self.whole.as_deref().map_or(self.job.progress(), Watch::progress);
        (now.since(self.started) > PATIENCE).then_some((self.kind, progress))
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

fn make_rated(
    recipe: Recipe,
    seed: Seed,
    solver: &dyn Solver,
    watch: &Watch,
) -> Result<(Grid, Difficulty), Unfinished> {
    let puzzle = recipe.make(seed, solver, watch).map_err(|unmade| match unmade {
        Unmade::Unfinished(reason) => reason,
        // Every level on offer is well within the budget of a solver that does not give up.
        Unmade::NotOffered | Unmade::OutOfTries(_) => Unfinished::GaveUp,
    })?;
    let difficulty =
        Difficulty::of(&puzzle, &|| watch.is_cancelled()).map_err(|_| Unfinished::Cancelled)?;
    Ok((puzzle, difficulty))
}

fn pdf(
    puzzles: &[Exported],
    (layout, voice, path): PrintRun,
    watch: &Watch,
) -> Result<Product, Unfinished> {
    booklet(puzzles, layout, voice.words, voice.symbols, watch)
        .map(|content| Product::Outgoing(Destination::File(path), Ok(content)))
}

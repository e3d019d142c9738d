//! Whether a puzzle has exactly one solution, and how hard it is.

use std::sync::Arc;
use std::time::Duration;

use ninefold_grid::Grid;
use ninefold_rules::{Puzzle, Rules};
use ninefold_solve::{Limits, Sat, Search, Solver, Solvers, Unfinished, Verdict, Watch};
use serde::{Deserialize, Serialize};

use crate::job::Task;
use crate::{Cause, Difficulty, Moment};

/// Beyond this many guesses the solver that learns is the quicker one.
const QUICK_GUESSES: u64 = 5_000;
/// [`GradeSome`] comes back after this long, so that the puzzles in sight can be put first.
const TURN: Duration = Duration::from_millis(150);

/// Why a well-written puzzle is no game.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Unplayable {
    NoSolution,
    SeveralSolutions,
    AlreadySolved,
}

impl From<Unplayable> for Cause {
    fn from(reason: Unplayable) -> Self {
        match reason {
            Unplayable::NoSolution => Self::NoSolution,
            Unplayable::SeveralSolutions => Self::SeveralSolutions,
            Unplayable::AlreadySolved => Self::AlreadySolved,
        }
    }
}

/// Finds the one solution of a puzzle.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindSolution {
    pub(crate) puzzle: Puzzle,
    #[serde(with = "crate::solver_in_task")]
    pub(crate) solver: Arc<dyn Solver>,
}

impl FindSolution {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), solver: steady_solver(puzzle.rules()) }
    }
}

impl Task for FindSolution {
    type Output = Result<Grid, Unplayable>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        self.solver.verdict(&self.puzzle, watch).map(only_solution)
    }
}

/// Proves that an outside puzzle, which may be of any hardness, has one solution, and rates it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Check(pub(crate) Puzzle);

impl Task for Check {
    type Output = Result<Difficulty, Unplayable>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let Self(puzzle) = self;
        let search = Search::quiet(Limits::UNIQUE.within(QUICK_GUESSES), watch);
        let verdict = match Solvers::standard()
            .solve_under(puzzle.rules(), &puzzle.givens().into(), search)
            .verdict()
        {
            Err(Unfinished::GaveUp) => steady_solver(puzzle.rules()).verdict(&puzzle, watch),
            quick => quick,
        };
        Ok(match only_solution(verdict?) {
            Ok(solution) if solution == *puzzle.givens() => Err(Unplayable::AlreadySolved),
            Ok(_) => Ok(difficulty(&puzzle, watch)?),
            Err(reason) => Err(reason),
        })
    }
}

/// Checks the first of these puzzles, and as many more as there is time for.
#[derive(Serialize, Deserialize)]
pub(crate) struct GradeSome(pub(crate) Vec<Puzzle>);

impl Task for GradeSome {
    type Output = Vec<Result<Difficulty, Unplayable>>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let (start, mut grades) = (Moment::now(), Vec::new());
        for puzzle in self.0 {
            grades.push(Check(puzzle).run(watch)?);
            if watch.is_cancelled() || Moment::now().since(start) > TURN {
                break;
            }
        }
        Ok(grades)
    }
}

/// For a puzzle of any hardness: the solver that learns, unless it lacks the rules.
pub(crate) fn steady_solver(rules: &Rules) -> Arc<dyn Solver> {
    if rules.is_classic() { Arc::new(Sat) } else { Solvers::standard() }
}

/// Rates a puzzle that has one solution.
pub(crate) fn difficulty(puzzle: &Puzzle, watch: &Watch) -> Result<Difficulty, Unfinished> {
    Difficulty::of(puzzle, &|| watch.is_cancelled()).map_err(|_| Unfinished::Cancelled)
}

fn only_solution(verdict: Verdict) -> Result<Grid, Unplayable> {
    match verdict {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::Unsolvable => Err(Unplayable::NoSolution),
        Verdict::Ambiguous => Err(Unplayable::SeveralSolutions),
    }
}

//! A solver working on the player's puzzle. Its digits never leave its thread.

use std::sync::Arc;
use std::time::Duration;

use ninefold_grid::Grid;
use ninefold_solve::{Limits, Search, Solver, Unfinished, Watch};

use crate::job::Job;
use crate::{Cause, Moment, Runner};

const TRIAL_GUESSES: u64 = 2_000_000;
const TRIAL_RUNS: usize = 5;
const QUICK_TRIAL: Duration = Duration::from_millis(20);

/// How the solver is doing.
#[derive(Clone, Debug, PartialEq)]
pub enum RaceState {
    /// It has had this much of the board filled, from 0 to 1.
    Running(f32),
    /// It found the solution.
    Solved {
        /// The time that it really took.
        time: Duration,
        /// How often it guessed.
        guesses: u64,
    },
    /// It did not.
    Failed(Cause),
}

/// A race on the game in hand.
pub struct Race {
    solver: String,
    job: Option<Job<RaceState>>,
    state: RaceState,
}

impl Race {
    pub(super) fn start(runner: &dyn Runner, solver: Arc<dyn Solver>, puzzle: Grid) -> Self {
        Self::of(runner, solver, move |solver, watch| timed(solver, &puzzle, Limits::ANY, watch))
    }

    /// A race that ends by itself, and is timed fairly: a solve of microseconds is mostly cold
    /// caches the first time, so a quick one is run again and its best time is kept.
    pub(super) fn start_trial(runner: &dyn Runner, solver: Arc<dyn Solver>, puzzle: Grid) -> Self {
        Self::of(runner, solver, move |solver, watch| {
            let run = || timed(solver, &puzzle, Limits::ANY.within(TRIAL_GUESSES), watch);
            let mut best = run()?;
            for _ in 1..TRIAL_RUNS {
                if let RaceState::Solved { time: least, .. } = &mut best
                    && *least < QUICK_TRIAL
                    && let RaceState::Solved { time, .. } = run()?
                {
                    *least = time.min(*least);
                }
            }
            Ok(best)
        })
    }

    fn of(
        runner: &dyn Runner,
        solver: Arc<dyn Solver>,
        run: impl FnOnce(&dyn Solver, &Watch) -> Result<RaceState, Unfinished> + Send + 'static,
    ) -> Self {
        let name = solver.about().name.clone();
        let job = Job::start(runner, move |watch| run(solver.as_ref(), watch));
        Self { solver: name, job: Some(job), state: RaceState::Running(0.0) }
    }

    /// The name of the solver.
    pub fn solver(&self) -> &str {
        &self.solver
    }

    /// How it is doing.
    pub fn state(&self) -> &RaceState {
        &self.state
    }

    /// Whether it is still at work.
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Catches up with the solver. Gives the cause if it has just failed.
    pub(super) fn poll(&mut self) -> Option<Cause> {
        let job = self.job.as_ref()?;
        let Some(result) = job.poll() else {
            self.state = RaceState::Running(job.progress());
            return None;
        };
        self.job = None;
        self.state = result.unwrap_or_else(|reason| RaceState::Failed(Cause::Unfinished(reason)));
        if let RaceState::Failed(cause) = &self.state { Some(cause.clone()) } else { None }
    }
}

fn timed(
    solver: &dyn Solver,
    puzzle: &Grid,
    limits: Limits,
    watch: &Watch,
) -> Result<RaceState, Unfinished> {
    let start = Moment::now();
    let outcome = solver.solve(&puzzle.into(), Search::new(limits, watch));
    let time = Moment::now().since(start);
    Ok(match outcome.count()? {
        0 => RaceState::Failed(Cause::NoSolution),
        _ => RaceState::Solved { time, guesses: outcome.guesses },
    })
}

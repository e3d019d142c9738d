//! A solver working on the player's puzzle. Its digits never leave its job.

use std::sync::Arc;
use std::time::Duration;

use ninefold_rules::Puzzle;
use ninefold_solve::{Limits, Search, Solver, Unfinished, Watch};
use serde::{Deserialize, Serialize};

use crate::job::{Job, Task};
use crate::{Cause, Moment, Runner};

const TRIAL_GUESSES: u64 = 2_000_000;
const LAPS: usize = 5;
const QUICK_LAP: Duration = Duration::from_millis(20);
/// A browser blurs its clock to as much as a millisecond, so there a quick solve is timed in bulk.
const SHORTEST_TIMING: Duration =
    if cfg!(target_family = "wasm") { Duration::from_millis(20) } else { Duration::ZERO };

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
    pub(super) fn start(runner: &dyn Runner, solver: Arc<dyn Solver>, puzzle: Puzzle) -> Self {
        Self::of(runner, Run { solver, puzzle, most_guesses: u64::MAX })
    }

    /// The same race, but a solver that is getting nowhere gives up.
    pub(super) fn start_trial(
        runner: &dyn Runner,
        solver: Arc<dyn Solver>,
        puzzle: Puzzle,
    ) -> Self {
        Self::of(runner, Run { solver, puzzle, most_guesses: TRIAL_GUESSES })
    }

    fn of(runner: &dyn Runner, run: Run) -> Self {
        let name = run.solver.about().name.clone();
        let job = Job::start_then(runner, run, |lap| match lap {
            Some(Lap { time, guesses }) => RaceState::Solved { time, guesses },
            None => RaceState::Failed(Cause::NoSolution),
        });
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
        self.state = result.unwrap_or_else(RaceState::Failed);
        if let RaceState::Failed(cause) = &self.state { Some(cause.clone()) } else { None }
    }
}

/// Times a solver, unless it finds no solution.
#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    #[serde(with = "crate::solver_in_task")]
    solver: Arc<dyn Solver>,
    puzzle: Puzzle,
    most_guesses: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Lap {
    time: Duration,
    guesses: u64,
}

impl Task for Run {
    type Output = Option<Lap>;

    fn run(self, watch: &Watch) -> Result<Option<Lap>, Unfinished> {
        let limits = Limits::ANY.within(self.most_guesses);
        let Some(mut best) = self.lap(limits, watch)? else { return Ok(None) };
        // A solve of microseconds is mostly cold caches the first time.
        for _ in 1..LAPS {
            if best.time < QUICK_LAP
                && let Some(again) = self.lap(limits, watch)?
            {
                best.time = best.time.min(again.time);
            }
        }
        Ok(Some(best))
    }
}

impl Run {
    fn lap(&self, limits: Limits, watch: &Watch) -> Result<Option<Lap>, Unfinished> {
        let (start, mut solves) = (Moment::now(), 0);
        loop {
            let outcome = self.solver.solve_under(
                self.puzzle.rules(),
                &self.puzzle.givens().into(),
                Search::new(limits, watch),
            );
            let (is_solved, time) = (outcome.count()? > 0, Moment::now().since(start));
            solves += 1;
            if time >= SHORTEST_TIMING {
                return Ok(is_solved.then(|| Lap { time: time / solves, guesses: outcome.guesses }));
            }
        }
    }
}

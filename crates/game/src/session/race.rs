//! A solver working on the player's puzzle. Its digits never leave its thread.

use std::sync::Arc;
use std::time::Duration;

use ninefold_grid::Grid;
use ninefold_solve::{Limits, Search, Solver};

use crate::job::Job;
use crate::{Cause, Moment, Runner};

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
        let name = solver.about().name.clone();
        let job = Job::start(runner, move |watch| {
            let start = Moment::now();
            let outcome = solver.solve(&(&puzzle).into(), Search::new(Limits::ANY, watch));
            let time = Moment::now().since(start);
            outcome.count()?;
            Ok(match outcome.first {
                Some(solution) if solution.solves(&puzzle) => {
                    RaceState::Solved { time, guesses: outcome.guesses }
                }
                _ => RaceState::Failed(Cause::NoSolution),
            })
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
        self.state = result.unwrap_or_else(|reason| RaceState::Failed(Cause::Unfinished(reason)));
        if let RaceState::Failed(cause) = &self.state { Some(cause.clone()) } else { None }
    }
}

//! Every solver on the same puzzle.

use std::collections::VecDeque;
use std::sync::Arc;

use ninefold_rules::Puzzle;
use ninefold_solve::{Solver, Solvers};

use super::{Race, RaceState};
use crate::Runner;

/// The solvers take turns, so that none is slowed by another.
pub struct Comparison {
    puzzle: Puzzle,
    started: Vec<Race>,
    waiting: VecDeque<Arc<dyn Solver>>,
}

impl Comparison {
    pub(super) fn new(solvers: &Solvers, puzzle: Puzzle) -> Self {
        Self { puzzle, started: Vec::new(), waiting: solvers.iter().cloned().collect() }
    }

    /// Each solver's name, and how it is doing once its turn has come.
    pub fn standings(&self) -> impl Iterator<Item = (&str, Option<&RaceState>)> {
        let started = self.started.iter().map(|race| (race.solver(), Some(race.state())));
        started.chain(self.waiting.iter().map(|solver| (solver.about().name.as_str(), None)))
    }

    /// Whether some solver has yet to finish.
    pub fn is_running(&self) -> bool {
        !self.waiting.is_empty() || self.started.last().is_some_and(Race::is_running)
    }

    pub(super) fn poll(&mut self, runner: &dyn Runner) {
        if let Some(race) = self.started.last_mut() {
            race.poll();
        }
        if !self.started.last().is_some_and(Race::is_running)
            && let Some(solver) = self.waiting.pop_front()
        {
            self.started.push(Race::start_trial(runner, solver, self.puzzle.clone()));
        }
    }
}

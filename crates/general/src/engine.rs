use std::ops::ControlFlow;

use ninefold_grid::{Candidates, Grid};
use ninefold_rules::Rules;

use crate::places::BLOCK;
use crate::search::Solver;

/// Hears how a search goes, and may end it.
pub trait Listener {
    /// Why it ends one.
    type Stop;

    /// The search is about to guess, with this many cells still open.
    fn guess(&mut self, open: usize) -> ControlFlow<Self::Stop>;

    /// It has found a solution that it had not found before.
    fn found(&mut self, solution: &dyn Fn() -> Grid) -> ControlFlow<Self::Stop>;
}

/// A solver for one set of rules. The same questions in the same order get the same answers.
pub struct Engine(Width);

enum Width {
    Narrow(Box<Solver<1>>),
    Wide(Box<Solver<2>>),
}

impl Engine {
    /// # Panics
    /// If the board is larger than 16×16.
    pub fn new(rules: &Rules) -> Self {
        Self(match rules.size().area() {
            ..=BLOCK => Width::Narrow(Solver::new(rules)),
            _ => Width::Wide(Solver::new(rules)),
        })
    }

    /// Reports every solution within the candidates, each once, until told to stop.
    pub fn explore<S>(
        &mut self,
        candidates: &Candidates,
        listener: &mut dyn Listener<Stop = S>,
    ) -> ControlFlow<S> {
        match &mut self.0 {
            Width::Narrow(solver) => solver.explore(candidates, listener),
            Width::Wide(solver) => solver.explore(candidates, listener),
        }
    }

    /// Forgets what it has learnt, and guesses as these random numbers say. On an empty board the
    /// first solution is then a random one.
    pub fn shuffle(&mut self, random: &mut dyn FnMut() -> u8) {
        match &mut self.0 {
            Width::Narrow(solver) => solver.impacts.shuffle(random),
            Width::Wide(solver) => solver.impacts.shuffle(random),
        }
    }

    /// Up to so many solutions, unless that takes more than so many guesses.
    pub fn solutions(
        &mut self,
        candidates: &Candidates,
        most: usize,
        guesses: u64,
    ) -> Option<Vec<Grid>> {
        let mut list = List { solutions: Vec::new(), most, guesses };
        self.explore(candidates, &mut list).break_value().unwrap_or(true).then_some(list.solutions)
    }
}

struct List {
    solutions: Vec<Grid>,
    most: usize,
    guesses: u64,
}

impl Listener for List {
    /// Whether the list is whole.
    type Stop = bool;

    fn guess(&mut self, _: usize) -> ControlFlow<bool> {
        let Some(left) = self.guesses.checked_sub(1) else { return ControlFlow::Break(false) };
        self.guesses = left;
        ControlFlow::Continue(())
    }

    fn found(&mut self, solution: &dyn Fn() -> Grid) -> ControlFlow<bool> {
        self.solutions.push(solution());
        if self.solutions.len() < self.most {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(true)
        }
    }
}

//! One puzzle in the making.

use ninefold_grid::{Cell, Digit, Grid, Size};
use ninefold_solve::{Batch, Limits, Search, Solver, Unfinished, Watch};
use rand::Rng;

use crate::fill::solved_grid;
use crate::rectangles::Rectangles;
use crate::singles::Singles;
use crate::{Seed, Symmetry};

/// A solved grid from which each given is removed on trial, once, in random order.
///
/// The puzzle has one solution before a removal, so any other must differ in the cell removed.
/// Asking a solver for that alone is about half the work of having it count to two.
pub(crate) struct Dig {
    solution: Grid,
    rectangles: Rectangles,
    puzzle: Singles,
    /// Each cell with its partner, which may be itself. The last pair is on trial.
    untried: Vec<[Cell; 2]>,
    total: usize,
    /// Whether the first of that pair has passed, so that its partner is on trial now.
    is_at_partner: bool,
}

impl Dig {
    pub(crate) fn new(size: Size, symmetry: Symmetry, seed: Seed) -> Self {
        Self::from_stream(size, symmetry, &mut seed.stream())
    }

    pub(crate) fn from_stream(size: Size, symmetry: Symmetry, random: &mut impl Rng) -> Self {
        let solution = solved_grid(size, random);
        let untried = symmetry.shuffled_pairs(size, random);
        Self {
            rectangles: Rectangles::of(&solution),
            puzzle: Singles::of_solved(solution.clone()),
            solution,
            total: untried.len(),
            untried,
            is_at_partner: false,
        }
    }

    pub(crate) fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn puzzle(&self) -> &Grid {
        self.puzzle.grid()
    }

    /// Fails for a solver that gives up even on the full grid, and so would leave the board full.
    pub(crate) fn check_solver(
        &self,
        solver: &dyn Solver,
        guesses: u64,
        watch: &Watch,
    ) -> Result<(), Unfinished> {
        let search = Search::quiet(Limits::ANY.within(guesses), watch);
        solver.solve(&self.solution().into(), search).count().map(drop)
    }

    pub(crate) fn into_puzzle(self) -> Grid {
        self.puzzle.into_grid()
    }

    /// The trials that are over, and their number in all.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.total - self.untried.len(), self.total)
    }

    /// Removes every pair of givens that a hidden single restores at once.
    pub(crate) fn dig_quickly(&mut self) {
        while let Some(pair) = self.lift_next() {
            self.settle(self.is_restored_at_once(pair));
        }
    }

    /// Takes the next pair off the board, until it is settled.
    pub(crate) fn lift_next(&mut self) -> Option<[Cell; 2]> {
        let pair = *self.untried.last()?;
        self.set(pair, false);
        Some(pair)
    }

    /// Whether hidden singles put back a lifted pair with no other cell filled first.
    fn is_restored_at_once(&self, pair: [Cell; 2]) -> bool {
        self.puzzle.restore(&self.solution, &pair, &pair)
    }

    /// Whether they put it back sooner or later.
    pub(crate) fn hidden_singles_restore(&self, pair: [Cell; 2]) -> bool {
        self.is_restored_at_once(pair)
            || self.puzzle.restore(&self.solution, &pair, &Vec::from_iter(self.puzzle().blanks()))
    }

    /// Decides the trials that a single or a rectangle decides, up to the first that needs a search.
    pub(crate) fn decide_plain_trials(&mut self) {
        while let Some(cell) = self.on_trial() {
            self.puzzle.set(cell, None);
            let is_hidden = |digit: Digit| self.puzzle.is_hidden(cell, digit);
            let is_restored =
                self.puzzle.is_naked(cell) | self.solution[cell].is_some_and(is_hidden);
            let is_needed = || self.rectangles.is_open_at(cell, &self.solution, self.puzzle());
            if !is_restored && !is_needed() {
                self.puzzle.set(cell, self.solution[cell]);
                return;
            }
            self.conclude(is_restored);
        }
    }

    /// Removes the next given, and asks whether that lets in another solution. False if none is left.
    pub(crate) fn remove_on_trial(&mut self, questions: &mut Batch) -> bool {
        let Some(cell) = self.on_trial() else { return false };
        self.puzzle.set(cell, None);
        questions.push_uniqueness_probe(self.puzzle.grid(), &self.solution, cell);
        true
    }

    /// Ends the trial. A pair goes only if both its givens can.
    pub(crate) fn conclude(&mut self, is_still_unique: bool) {
        match self.untried.last() {
            Some([cell, partner]) if is_still_unique && !self.is_at_partner && cell != partner => {
                self.is_at_partner = true
            }
            _ => self.settle(is_still_unique),
        }
    }

    /// Asks about the givens after the one on trial, each as if it alone were removed, and gives their cells.
    pub(crate) fn ask_ahead(&mut self, questions: &mut Batch) -> Vec<Cell> {
        let cells: Vec<Cell> = self.untried.iter().rev().skip(1).map(|&[cell, _]| cell).collect();
        for &cell in &cells {
            self.puzzle.set(cell, None);
            questions.push_uniqueness_probe(self.puzzle.grid(), &self.solution, cell);
            self.puzzle.set(cell, self.solution[cell]);
        }
        cells
    }

    /// Spares a given its trial. One that is needed now is needed all the more once others have gone.
    pub(crate) fn keep(&mut self, needed: Cell) {
        self.untried.retain(|&[cell, _]| cell != needed);
    }

    fn on_trial(&self) -> Option<Cell> {
        self.untried.last().map(|pair| pair[usize::from(self.is_at_partner)])
    }

    /// Ends the trial of a pair, and puts it back unless it is removed.
    pub(crate) fn settle(&mut self, is_removed: bool) {
        if let Some(pair) = self.untried.pop().filter(|_| !is_removed) {
            self.set(pair, true);
        }
        self.is_at_partner = false;
    }

    fn set(&mut self, pair: [Cell; 2], is_given: bool) {
        for cell in pair {
            self.puzzle.set(cell, self.solution[cell].filter(|_| is_given));
        }
    }
}

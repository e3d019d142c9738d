//! One puzzle in the making.

use ninefold_grid::{Cell, DigitSet, Grid, Size};
use ninefold_solve::Batch;
use rand::seq::SliceRandom;

use crate::fill::solved_grid;
use crate::{Seed, Symmetry, hidden_singles};

/// A solved grid from which each given is removed on trial, once, in random order.
///
/// The puzzle has one solution before a removal, so any other must differ in the cell removed.
/// Asking a solver for that alone is about half the work of having it count to two.
pub(crate) struct Dig {
    solution: Grid,
    puzzle: Grid,
 givens_by_house: Vec<DigitSet>,
 symmetry: Symmetry,
    /// One cell of each symmetric pair. The last is the one on trial.
    untried: Vec<Cell>,
    total: usize,
    /// Whether that cell has passed its trial, so that its partner is on trial now.
    is_at_partner: bool,
}

impl Dig {
    pub(crate) fn new(size: Size, symmetry: Symmetry, seed: Seed) -> Self {
        let mut random = seed.stream();
        let solution = solved_grid(size, &mut random);
        let mut untried: Vec<Cell> = size.cells().filter(|&cell| cell <= symmetry.partner(size, cell)).collect();
        untried.shuffle(&mut random);
        Self { puzzle: solution.clone(), givens_by_house: vec![size.digits(); size.layout().houses().len()], solution, symmetry, total: untried.len(), untried, is_at_partner: false }
    }

    pub(crate) fn into_puzzle(self) -> Grid {
        self.puzzle
    }

    /// The trials that are over, and their number in all.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.total - self.untried.len(), self.total)
    }

    /// Removes every pair of givens that a hidden single restores at once.
    pub(crate) fn dig_quickly(&mut self) {
        while let Some(pair) = self.pair() {
            self.set(&pair, false);
            self.settle(hidden_singles::restore(&self.puzzle, &self.solution, &pair, &pair));
        }
    }

    /// Passes over the givens without which hidden singles would not solve the puzzle.
    pub(crate) fn skip_to_easy_removal(&mut self) {
        while let Some(pair) = self.pair().filter(|_| !self.is_at_partner) {
            self.set(&pair, false);
            let restores = |within: &[Cell]| hidden_singles::restore(&self.puzzle, &self.solution, &pair, within);
            if restores(&pair) || restores(&self.puzzle.blanks().collect::<Vec<Cell>>()) {
                return self.set(&pair, true);
            }
            self.settle(false);
        }
    }

    /// Removes the givens that their peers force, up to the first that needs a search.
    pub(crate) fn remove_naked_singles(&mut self) {
        while let Some(cell) = self.on_trial() {
            let houses = self.puzzle.size().layout().houses_of(cell);
            let seen = houses.fold(DigitSet::EMPTY, |seen, house| seen | self.givens_by_house[house.index()]);
            if seen != self.puzzle.size().digits() {
                return;
            }
            self.set(&[cell], false);
            self.conclude(true);
        }
    }

    /// Asks about the givens after the one on trial, each as if it alone were removed, and gives their cells.
    pub(crate) fn ask_ahead(&mut self, questions: &mut Batch) -> Vec<Cell> {
        let cells: Vec<Cell> = self.untried.iter().rev().skip(1).copied().collect();
        for &cell in &cells {
            self.puzzle[cell] = None;
            questions.push_rival(&self.puzzle, &self.solution, cell);
            self.puzzle[cell] = self.solution[cell];
        }
        cells
    }

    /// Spares a given its trial. One that is needed now is needed all the more once others have gone.
    pub(crate) fn keep(&mut self, needed: Cell) {
        self.untried.retain(|&cell| cell != needed);
    }

    /// Removes the next given, and asks whether that lets in another solution. False if none is left.
    pub(crate) fn remove_on_trial(&mut self, questions: &mut Batch) -> bool {
        let Some(cell) = self.on_trial() else { return false };
        self.set(&[cell], false);
questions.push_rival(&self.puzzle, &self.solution, cell);
true
    }

    fn on_trial(&self) -> Option<Cell> {
        self.pair().map(|pair| pair[usize::from(self.is_at_partner)])
    }

    /// Ends the trial. A pair goes only if both its givens can.
    pub(crate) fn conclude(&mut self, is_still_unique: bool) {
        match self.pair() {
            Some([cell, partner]) if is_still_unique && !self.is_at_partner && cell != partner => self.is_at_partner = true,
            _ => self.settle(is_still_unique),
        }
    }

    fn settle(&mut self, is_removed: bool) {
        if let Some(pair) = self.pair().filter(|_| !is_removed) {
            self.set(&pair, true);
        }
        self.untried.pop();
        self.is_at_partner = false;
    }

    fn pair(&self) -> Option<[Cell; 2]> {
        self.untried.last().map(|&cell| [cell, self.symmetry.partner(self.puzzle.size(), cell)])
    }

    fn set(&mut self, cells: &[Cell], is_given: bool) {
        for &cell in cells {
            let digit = self.solution[cell].filter(|_| is_given);
            if let Some(changed) = self.puzzle[cell].xor(digit) {
                self.puzzle[cell] = digit;
                for house in self.puzzle.size().layout().houses_of(cell) {
                    self.givens_by_house[house.index()] = self.givens_by_house[house.index()] ^ changed;
                }
            }
        }
    }
}

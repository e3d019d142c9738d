//! Many puzzles asked at once, and their answers.

use ninefold_grid::{Candidates, Cell, Digit, Grid, Grids, Size};

use crate::{Outcome, Unfinished};

/// Puzzles of one size. Each may forbid one digit in one cell.
#[derive(Clone, Debug)]
pub struct Batch {
    puzzles: Grids,
    bans: Vec<Option<(Cell, Digit)>>,
    /// For the first puzzles, a grid that their solutions are likely to resemble.
    favourites: Grids,
}

impl Batch {
    /// No puzzles yet, and room for this many.
    pub fn with_capacity(size: Size, capacity: usize) -> Self {
        Self {
            puzzles: Grids::with_capacity(size, capacity),
            bans: Vec::with_capacity(capacity),
            favourites: Grids::with_capacity(size, capacity),
        }
    }

    /// Adds a puzzle of the batch's size.
    #[inline]
    pub fn push(&mut self, puzzle: &Grid, ban: Option<(Cell, Digit)>) {
        self.puzzles.push(puzzle.digits());
        self.bans.push(ban);
    }

    /// Asks for a solution that differs from a known one in this cell. Another solution usually
    /// shares most of its digits, so a solver may try those first. Only the count is answered.
    pub fn push_uniqueness_probe(&mut self, puzzle: &Grid, known: &Grid, cell: Cell) {
        if self.favourites.len() == self.bans.len() {
            self.favourites.push(known.digits());
        }
        self.push(puzzle, known[cell].map(|digit| (cell, digit)));
    }

    /// Whether it was filled by [`push_uniqueness_probe`](Self::push_uniqueness_probe).
    pub fn seeks_second_solutions(&self) -> bool {
        !self.favourites.is_empty()
    }

    #[inline]
    pub(crate) fn favourites(&self, index: usize) -> &[Option<Digit>] {
        if index < self.favourites.len() { self.favourites.digits(index) } else { &[] }
    }

    /// The givens of the puzzles.
    #[inline]
    pub fn puzzles(&self) -> &Grids {
        &self.puzzles
    }

    #[inline]
    pub(crate) fn ban(&self, index: usize) -> Option<(Cell, Digit)> {
        self.bans[index]
    }

    /// One puzzle, with its ban applied.
    pub fn candidates(&self, index: usize) -> Candidates {
        let mut candidates = Candidates::from(&self.puzzles.grid(index));
        if let Some((cell, digit)) = self.ban(index) {
            candidates[cell] -= digit;
        }
        candidates
    }
}

impl From<Grids> for Batch {
    fn from(puzzles: Grids) -> Self {
        Self {
            bans: vec![None; puzzles.len()],
            favourites: Grids::empty(puzzles.size(), 0),
            puzzles,
        }
    }
}

/// The answers to a batch, in its order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcomes {
    /// The number of solutions of each puzzle, up to the limit.
    pub counts: Vec<Result<u64, Unfinished>>,
    /// The puzzles that took a guess, where the solver was asked them one at a time.
    pub guessed: Vec<usize>,
    /// A solution of each puzzle that has one.
    pub solutions: Grids,
}

impl Outcomes {
    pub(crate) fn unsolved(size: Size, count: usize) -> Self {
        Self {
            counts: vec![Ok(0); count],
            guessed: Vec::new(),
            solutions: Grids::empty(size, count),
        }
    }

    pub(crate) fn set(&mut self, index: usize, outcome: &Outcome) {
        self.counts[index] = outcome.count();
        self.guessed.extend((outcome.guesses > 0).then_some(index));
        if let Some(solution) = &outcome.first {
            self.solutions.digits_mut(index).copy_from_slice(solution.digits());
        }
    }
}

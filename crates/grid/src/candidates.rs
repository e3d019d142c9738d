use std::ops::{Index, IndexMut};

use crate::{Cell, ClassicRules, DigitSet, Grid, Size};

/// The digits that each cell may still take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    size: Size,
    sets: Box<[DigitSet]>,
}

impl Candidates {
    /// The shape of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The candidates of every cell, row by row.
    #[inline]
    pub fn sets(&self) -> &[DigitSet] {
        &self.sets
    }

    /// The grid of the cells that have one candidate left.
    pub fn settled(&self) -> Grid {
        Grid::from_fn(self.size, |cell| self[cell].only())
    }

    /// Whether the grid is solved and uses candidates alone.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.size() == self.size
            && grid.is_solved()
            && grid.filled().all(|(cell, digit)| self[cell].contains(digit))
    }
}

/// A given has one candidate and a blank has them all: nothing is struck yet.
impl From<&Grid> for Candidates {
    fn from(grid: &Grid) -> Self {
        let size = grid.size();
        let sets = size.cells().map(|cell| grid[cell].map_or(size.digits(), DigitSet::from));
        Self { size, sets: sets.collect() }
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.sets[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.sets[cell.index()]
    }
}

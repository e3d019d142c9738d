use crate::{Cell, Digit, Grid, Layout};

/// A grid as rows, columns and boxes alone judge it.
///
/// It is a trait so that it must be imported: code that may meet a variant asks the puzzle's rules.
pub trait ClassicRules {
    /// Whether a peer of the cell holds this digit.
    fn sees(&self, cell: Cell, digit: Digit) -> bool;

    /// The cells whose digit also stands in one of their peers.
    fn conflicts(&self) -> impl Iterator<Item = Cell>;

    /// Whether the grid is full and has no conflict.
    fn is_solved(&self) -> bool;

    /// Whether the grid is solved and keeps every digit of the puzzle.
    fn solves(&self, puzzle: &Grid) -> bool;
}

impl ClassicRules for Grid {
    #[inline]
    fn sees(&self, cell: Cell, digit: Digit) -> bool {
        Layout::classic(self.size()).peers(cell).iter().any(|&peer| self[peer] == Some(digit))
    }

    fn conflicts(&self) -> impl Iterator<Item = Cell> {
        self.filled().filter(|&(cell, digit)| self.sees(cell, digit)).map(|(cell, _)| cell)
    }

    fn is_solved(&self) -> bool {
        Layout::classic(self.size()).houses().iter().all(|house| self.completes(house))
    }

    fn solves(&self, puzzle: &Grid) -> bool {
        self.size() == puzzle.size()
            && puzzle.filled().all(|(cell, digit)| self[cell] == Some(digit))
            && self.is_solved()
    }
}

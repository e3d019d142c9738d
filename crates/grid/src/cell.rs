use serde::{Deserialize, Serialize};

/// A place on the board. Cells come from a [`Size`](crate::Size), and belong to that size alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub(crate) const fn at_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// The cell's rank when the board is read row by row, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

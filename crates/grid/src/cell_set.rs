use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

const WORDS: usize = Size::SIXTEEN.area().div_ceil(64);

/// A set of cells, one bit each. It iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// The set with no cell.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The number of cells in the set.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no cell.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the set has this cell.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Whether every cell of this set is in the other.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether the sets share a cell.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first cell in the set.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell in the set, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(self) -> Cells {
        Cells { set: self, word: 0 }
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells {
    set: CellSet,
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while *self.set.0.get(self.word)? == 0 {
            self.word += 1;
        }
        let bits = &mut self.set.0[self.word];
        let cell = Cell::at_index(self.word * 64 + bits.trailing_zeros() as usize);
        *bits &= *bits - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.0[cell.index() / 64] = 1 << (cell.index() % 64);
        set
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell)
    }
}

set_operation!(CellSet, BitOr::bitor and BitOrAssign::bitor_assign, |a, b| a | b);
set_operation!(CellSet, BitAnd::bitand and BitAndAssign::bitand_assign, |a, b| a & b);
set_operation!(CellSet, Sub::sub and SubAssign::sub_assign, |a, b| a & !b);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Size};

/// Any cells of any board.
pub type CellSet = CellBits<{ Size::TWENTY_FIVE.area().div_ceil(64) }>;

/// Cells of a board up to 16×16. The searches of the coach use it, since it is far quicker.
pub type SmallCellSet = CellBits<{ Size::SIXTEEN.area().div_ceil(64) }>;

/// A set of cells, one bit each. It iterates in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CellBits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> CellBits<WORDS> {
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
    pub fn contains(&self, cell: Cell) -> bool {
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
    pub fn iter(self) -> Cells<WORDS> {
        Cells { set: self, word: 0 }
    }

    /// The same cells in a set of another width, which must have room for them.
    #[inline]
    fn resized<const OTHER: usize>(self) -> CellBits<OTHER> {
        debug_assert!(self.0.iter().skip(OTHER).all(|&word| word == 0));
        CellBits(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl CellSet {
    /// The same cells, of a board up to 16×16.
    #[inline]
    pub fn narrowed(self) -> SmallCellSet {
        self.resized()
    }
}

impl From<SmallCellSet> for CellSet {
    #[inline]
    fn from(cells: SmallCellSet) -> Self {
        cells.resized()
    }
}

/// The cells of a [`CellBits`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells<const WORDS: usize> {
    set: CellBits<WORDS>,
    word: usize,
}

impl<const WORDS: usize> Iterator for Cells<WORDS> {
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

impl<const WORDS: usize> IntoIterator for CellBits<WORDS> {
    type Item = Cell;
    type IntoIter = Cells<WORDS>;

    #[inline]
    fn into_iter(self) -> Cells<WORDS> {
        self.iter()
    }
}

impl<const WORDS: usize> From<Cell> for CellBits<WORDS> {
    #[inline]
    fn from(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.0[cell.index() / 64] = 1 << (cell.index() % 64);
        set
    }
}

impl<const WORDS: usize> FromIterator<Cell> for CellBits<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell)
    }
}

set_operation!(CellBits<WORDS>, BitOr::bitor and BitOrAssign::bitor_assign, |a, b| a | b);
set_operation!(CellBits<WORDS>, BitAnd::bitand and BitAndAssign::bitand_assign, |a, b| a & b);
set_operation!(CellBits<WORDS>, Sub::sub and SubAssign::sub_assign, |a, b| a & !b);

impl<const WORDS: usize> fmt::Debug for CellBits<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}
impl<const WORDS: usize> Default for CellBits<WORDS> {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> Serialize for CellBits<WORDS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}

impl<'de, const WORDS: usize> Deserialize<'de> for CellBits<WORDS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let words = Vec::<u64>::deserialize(deserializer)?.try_into();
        words.map(Self).map_err(|_| D::Error::custom("a set of another width"))
    }
}

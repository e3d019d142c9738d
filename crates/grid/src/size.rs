use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit, DigitSet};

/// The shape of a board, and of its usual boxes. Sizes sort by their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    side: u8,
    box_rows: u8,
    box_columns: u8,
}

impl Size {
    /// 4×4, with boxes of 2×2.
    pub const FOUR: Self = Self::of_boxes(2, 2);
    /// 6×6, with boxes of 2 rows and 3 columns.
    pub const SIX: Self = Self::of_boxes(2, 3);
    /// 8×8, with boxes of 2 rows and 4 columns.
    pub const EIGHT: Self = Self::of_boxes(2, 4);
    /// 9×9, with boxes of 3×3.
    pub const NINE: Self = Self::of_boxes(3, 3);
    /// 10×10, with boxes of 2 rows and 5 columns.
    pub const TEN: Self = Self::of_boxes(2, 5);
    /// 12×12, with boxes of 3 rows and 4 columns.
    pub const TWELVE: Self = Self::of_boxes(3, 4);
    /// 16×16, with boxes of 4×4.
    pub const SIXTEEN: Self = Self::of_boxes(4, 4);
    /// 25×25, with boxes of 5×5.
    pub const TWENTY_FIVE: Self = Self::of_boxes(5, 5);
    /// The sizes that classic puzzles come in, smallest first.
    pub const ALL: [Self; 8] = [
        Self::FOUR,
        Self::SIX,
        Self::EIGHT,
        Self::NINE,
        Self::TEN,
        Self::TWELVE,
        Self::SIXTEEN,
        Self::TWENTY_FIVE,
    ];
    /// Those on which puzzles are rated and explained, and which any solver can finish.
    pub const UP_TO_SIXTEEN: [Self; 7] = *Self::ALL.first_chunk().expect("there are more");

    const fn of_boxes(box_rows: u8, box_columns: u8) -> Self {
        Self { side: box_rows * box_columns, box_rows, box_columns }
    }

    /// Any side from 4 to 16, or 25. Its boxes are as near square as can be, and never taller than
    /// wide, so those of a prime side are its rows.
    pub fn with_any_side(side: usize) -> Option<Self> {
        let side = u8::try_from(side).ok().filter(|side| matches!(side, 4..=16 | 25))?;
        let box_rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        Some(Self::of_boxes(box_rows, side / box_rows))
    }

    /// The classic size with this many cells in a row.
    #[inline]
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The classic size with this many cells in all.
    #[inline]
    pub fn with_area(area: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == area)
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The rows and columns in which its digits are laid out, as notes or as keys. That is the shape
    /// of a box, unless a box is long and thin.
    pub const fn digit_layout(self) -> (usize, usize) {
        if self.box_columns() <= 2 * self.box_rows() + 1 {
            return (self.box_rows(), self.box_columns());
        }
        let columns = (self.side() - 1).isqrt() + 1;
        (self.side().div_ceil(columns), columns)
    }

    /// The width of a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of cells in a house, which is also the number of digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.side as usize
    }

    /// The number of cells on the board.
    #[inline]
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// Every digit that this size uses.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// The digit with this value, if this size uses it.
    #[inline]
    pub fn digit(self, value: u8) -> Option<Digit> {
        Digit::new(value).filter(|&digit| self.digits().contains(digit))
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.area()).map(Cell::at_index)
    }

    /// The cell in this row and column, both counted from 0.
    #[inline]
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side() && column < self.side())
            .then(|| Cell::at_index(row * self.side() + column))
    }

    /// The row and column of a cell, both counted from 0.
    #[inline]
    pub const fn row_and_column(self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.side(), cell.index() % self.side())
    }

    /// The rank of the usual box that a cell lies in, in reading order.
    #[inline]
    pub const fn box_of(self, cell: Cell) -> usize {
        let (row, column) = self.row_and_column(cell);
        row - row % self.box_rows() + column / self.box_columns()
    }

    /// The cell this far down and across from another, if it is on the board.
    #[inline]
    pub fn step(self, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
        let (row, column) = self.row_and_column(cell);
        self.cell(row.checked_add_signed(down)?, column.checked_add_signed(across)?)
    }

    /// The cells that share an edge with this one, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |step| self.step(cell, step))
    }

    /// Which way one cell lies from another: -1, 0 or 1 down, and the same across.
    pub fn direction(self, from: Cell, to: Cell) -> (isize, isize) {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize)
    }

    /// The cells from edge to edge that lie in this direction through a cell.
    pub fn line_through(self, cell: Cell, (down, across): (isize, isize)) -> Vec<Cell> {
        let side = self.side() as isize;
        (-side..side).filter_map(|far| self.step(cell, (down * far, across * far))).collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

use crate::{Digit, Grid, Size};

/// Grids of one size, end to end in one allocation, for work on millions of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grids {
    size: Size,
    len: usize,
    digits: Vec<Option<Digit>>,
}

impl Grids {
    /// No grids yet, and room for this many.
    pub fn with_capacity(size: Size, capacity: usize) -> Self {
        Self { size, len: 0, digits: Vec::with_capacity(capacity * size.area()) }
    }

    /// This many grids of blanks.
    pub fn empty(size: Size, count: usize) -> Self {
        Self { size, len: count, digits: vec![None; count * size.area()] }
    }

    /// The shape of each board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of grids.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no grid.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a grid from the content of its cells.
    ///
    /// # Panics
    /// If that is not as long as the board.
    #[inline]
    pub fn push(&mut self, digits: &[Option<Digit>]) {
        assert_eq!(digits.len(), self.size.area());
        self.digits.extend_from_slice(digits);
        self.len += 1;
    }

    /// The content of one grid's cells, row by row.
    #[inline]
    pub fn digits(&self, index: usize) -> &[Option<Digit>] {
        &self.digits[index * self.size.area()..][..self.size.area()]
    }

    /// The same, to write in.
    #[inline]
    pub fn digits_mut(&mut self, index: usize) -> &mut [Option<Digit>] {
        &mut self.digits[index * self.size.area()..][..self.size.area()]
    }

    /// A copy of one grid.
    pub fn grid(&self, index: usize) -> Grid {
        Grid::from_fn(self.size, |cell| self.digits(index)[cell.index()])
    }
}

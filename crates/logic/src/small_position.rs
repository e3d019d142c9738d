use std::ops::Deref;

use ninefold_grid::{Cell, Digit, DigitSet, House, SmallCellSet};

use crate::{Candidate, Position};

/// A position up to 16×16, whose sets of cells are the small ones. Those are far quicker, and the
/// searches for large patterns are made of little else.
#[derive(Clone)]
pub(crate) struct SmallPosition(Position);

impl SmallPosition {
    pub(crate) fn of(position: &Position) -> Self {
        Self(position.clone())
    }

    #[inline]
    pub(crate) fn cells_with(&self, digit: Digit) -> SmallCellSet {
        self.0.cells_with(digit).narrowed()
    }

    #[inline]
    pub(crate) fn places(&self, digit: Digit, house: &House) -> SmallCellSet {
        self.cells_with(digit) & house.small_set()
    }

    pub(crate) fn open_cells(&self) -> SmallCellSet {
        self.digits().blanks().collect()
    }

    /// The cells whose number of candidates passes a test.
    pub(crate) fn cells_by_count(&self, is_wanted: impl Fn(usize) -> bool) -> SmallCellSet {
        self.size().cells().filter(|&cell| is_wanted(self.candidates(cell).len())).collect()
    }

    pub(crate) fn candidates_in(
        &self,
        cells: impl Into<SmallCellSet>,
        digits: impl Into<DigitSet>,
    ) -> impl Iterator<Item = Candidate> {
        self.0.candidates_among(cells.into(), digits.into())
    }

    pub(crate) fn houses_holding(&self, cells: SmallCellSet) -> impl Iterator<Item = &House> {
        let houses = cells.first().into_iter().flat_map(|cell| self.layout().houses_of(cell));
        houses.filter(move |house| cells.is_within(house.small_set()))
    }

    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> SmallCellSet {
        self.0.peers(cell).narrowed()
    }

    #[inline]
    pub(crate) fn seeing_all(&self, digit: Digit, cells: SmallCellSet) -> SmallCellSet {
        cells.iter().fold(self.cells_with(digit), |seeing, cell| seeing & self.peers(cell))
    }
}

impl Deref for SmallPosition {
    type Target = Position;

    #[inline]
    fn deref(&self) -> &Position {
        &self.0
    }
}

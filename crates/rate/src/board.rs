//! Candidates, kept both by cell and by house so that every link is one look-up.

use ninefold_grid::{Cell, Grid, SmallCellSet};

use crate::bits::{Bits, MAX_SIDE, Sets};
use crate::changes::Changes;
use crate::geometry::{Geometry, MAX_HOUSES};
use crate::mark::{Mark, Scope, Unit};

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) geometry: &'static Geometry,
    digits: [Bits; MAX_SIDE * MAX_SIDE],
    places: [Sets; MAX_HOUSES],
    /// The places of each house that are not filled.
    open: [Bits; MAX_HOUSES],
    changes: Changes,
}

impl Board {
    pub(crate) fn new(puzzle: &Grid) -> Self {
        let geometry = Geometry::of(puzzle.size());
        let mut missing = [Bits::below(geometry.side); MAX_HOUSES];
        for (cell, digit) in puzzle.filled() {
            for seat in geometry.seats(cell) {
                missing[seat.house()] -= Bits::of(digit.index());
            }
        }
        let mut board = Self::bare(geometry);
        for cell in puzzle.blanks() {
            let [a, b, c] = geometry.seats(cell).map(|seat| missing[seat.house()]);
            let digits = a & b & c;
            board.digits[cell.index()] = digits;
            for seat in geometry.seats(cell) {
                let place = Bits::of(seat.place());
                board.open[seat.house()] |= place;
                for (digit, places) in board.places[seat.house()].iter_mut().enumerate() {
                    *places |= if digits.contains(digit) { place } else { Bits::EMPTY };
                }
            }
        }
        board
    }

    /// A board with no marks.
    #[inline]
    pub(crate) fn bare(geometry: &'static Geometry) -> Self {
        Self {
            geometry,
            digits: [Bits::EMPTY; _],
            places: [[Bits::EMPTY; _]; _],
            open: [Bits::EMPTY; _],
            changes: Changes::default(),
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, mark: Mark) {
        self.digits[mark.cell.index()] |= Bits::of(mark.digit());
        for seat in self.geometry.seats(mark.cell) {
            self.places[seat.house()][mark.digit()] |= Bits::of(seat.place());
        }
    }

    pub(crate) fn place(&mut self, mark: Mark) {
        let geometry = self.geometry;
        self.changes |= geometry.changes(mark.cell);
        self.changes |= Changes::of_digits(std::mem::take(&mut self.digits[mark.cell.index()]));
        for seat in geometry.seats(mark.cell) {
            let place = Bits::of(seat.place());
            self.open[seat.house()] -= place;
            self.places[seat.house()].iter_mut().for_each(|places| *places -= place);
        }
        for house in geometry.seats(mark.cell).iter().map(|seat| seat.house()) {
            for cell in geometry.cells(house, self.places(house, mark.digit())) {
                self.strike(Mark::new(cell, mark.digit()));
            }
        }
    }

    #[inline]
    pub(crate) fn strike(&mut self, mark: Mark) {
        self.changes |= self.geometry.changes(mark.cell);
        self.changes |= Changes::of_digits(Bits::of(mark.digit()));
        self.digits[mark.cell.index()] -= Bits::of(mark.digit());
        for seat in self.geometry.seats(mark.cell) {
            self.places[seat.house()][mark.digit()] -= Bits::of(seat.place());
        }
    }

    /// Adds what has changed since the last call to what each of some rules has yet to look at.
    #[inline]
    pub(crate) fn report_changes(&mut self, unseen: &mut [Changes]) {
        let changes = std::mem::take(&mut self.changes);
        unseen.iter_mut().for_each(|unseen| *unseen |= changes);
    }

    #[inline]
    pub(crate) fn has(&self, mark: Mark) -> bool {
        self.digits(mark.cell).contains(mark.digit())
    }

    /// Whether there was anything to strike.
    pub(crate) fn strike_all(&mut self, marks: &[Mark]) -> bool {
        marks.iter().for_each(|&mark| self.strike(mark));
        !marks.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.geometry.rows().all(|row| self.open(row).is_empty())
    }

    #[inline]
    pub(crate) fn digits(&self, cell: Cell) -> Bits {
        self.digits[cell.index()]
    }

    #[inline]
    pub(crate) fn places(&self, house: usize, digit: usize) -> Bits {
        self.places[house][digit]
    }

    #[inline]
    pub(crate) fn places_by_digit(&self, house: usize) -> &Sets {
        &self.places[house]
    }

    pub(crate) fn digits_by_cell(&self) -> &[Bits] {
        &self.digits[..self.geometry.size.area()]
    }

    pub(crate) fn digits_by_place(&self, house: usize) -> Sets {
        let mut sets = Sets::default();
        for (place, digits) in sets[..self.geometry.side].iter_mut().enumerate() {
            *digits = self.digits(self.geometry.cell(house, place));
        }
        sets
    }

    #[inline]
    pub(crate) fn open(&self, house: usize) -> Bits {
        self.open[house]
    }

    #[inline]
    pub(crate) fn cells_where(&self, test: impl Fn(Bits) -> bool) -> SmallCellSet {
        let mut found = SmallCellSet::EMPTY;
        let runs = self.geometry.all_cells.chunks(MAX_SIDE).zip(self.digits.as_chunks().0);
        for (cells, digits) in runs {
            let passing = Bits::passing(digits, &test) & Bits::below(cells.len());
            found |= self.geometry.set_of(passing.iter().map(|at| cells[at]));
        }
        found
    }

    /// The marks of these digits in these cells.
    pub(crate) fn marks_in(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        digits: Bits,
    ) -> impl Iterator<Item = Mark> {
        cells.into_iter().flat_map(move |cell| {
            (self.digits(cell) & digits).iter().map(move |digit| Mark::new(cell, digit))
        })
    }

    /// The digits left in a cell, or the places left in a house.
    #[inline]
    pub(crate) fn options(&self, unit: Unit) -> Bits {
        match unit {
            Unit::Cell(cell) => self.digits(cell),
            Unit::House { house, digit } => self.places(house.into(), digit.into()),
        }
    }

    #[inline]
    pub(crate) fn mark_at(&self, unit: Unit, option: usize) -> Mark {
        match unit {
            Unit::Cell(cell) => Mark::new(cell, option),
            Unit::House { house, digit } => {
                Mark::new(self.geometry.cell(house.into(), option), digit.into())
            }
        }
    }

    #[inline]
    pub(crate) fn marks_of(&self, unit: Unit) -> impl Iterator<Item = Mark> {
        self.options(unit).iter().map(move |option| self.mark_at(unit, option))
    }

    /// A mark's cell, box, row and column, each with the option that the mark is there.
    #[inline]
    pub(crate) fn units_of(&self, mark: Mark) -> [(Unit, usize); 4] {
        let seats = self.geometry.seats(mark.cell);
        let house =
            |slot: usize| (Unit::house(seats[slot].house(), mark.digit()), seats[slot].place());
        [(Unit::Cell(mark.cell), mark.digit()), house(0), house(1), house(2)]
    }

    /// Visits the units of a mark that are in scope, each with its other options. Written out, the
    /// cell and the houses each get code of their own, with no test of a unit's kind.
    #[inline(always)]
    pub(crate) fn for_each_unit(
        &self,
        mark: Mark,
        scope: Scope,
        mut visit: impl FnMut(Unit, Bits),
    ) {
        let digit = mark.digit();
        if scope.has_cell() {
            visit(Unit::Cell(mark.cell), self.digits(mark.cell).without(digit));
        }
        if scope.has_houses() {
            for seat in self.geometry.seats(mark.cell) {
                let others = self.places(seat.house(), digit).without(seat.place());
                visit(Unit::house(seat.house(), digit), others);
            }
        }
    }

    pub(crate) fn mark_limit(&self) -> usize {
        self.geometry.size.area() * MAX_SIDE
    }

    /// Less than [`Self::unit_limit`].
    #[inline]
    pub(crate) fn unit_index(&self, unit: Unit) -> usize {
        let side = self.geometry.side;
        match unit {
            Unit::Cell(cell) => cell.index(),
            Unit::House { house, digit } => (side + usize::from(house)) * side + usize::from(digit),
        }
    }

    pub(crate) fn unit_limit(&self) -> usize {
        4 * self.geometry.size.area()
    }
}

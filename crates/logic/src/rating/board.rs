//! Candidates, kept both by cell and by house so that every link is one look-up.

use ninefold_grid::{Cell, CellSet, Grid};

use super::bits::{Bits, MAX_SIDE};
use super::geometry::Geometry;

/// A candidate, with its digit counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub(super) cell: Cell,
    digit: u16,
}

impl Mark {
    pub(super) fn new(cell: Cell, digit: usize) -> Self {
        Self { cell, digit: digit as u16 }
    }

    pub(super) fn digit(self) -> usize {
        self.digit.into()
    }

    /// Less than [`Board::mark_limit`].
    pub(super) fn index(self) -> usize {
        self.cell.index() * MAX_SIDE + self.digit()
    }
}

/// Marks of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Cell(Cell),
    House { house: u8, digit: u8 },
}

impl Unit {
    pub(super) fn house(house: usize, digit: usize) -> Self {
        Self::House { house: house as u8, digit: digit as u8 }
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub(super) geometry: &'static Geometry,
    digits: [Bits; MAX_SIDE * MAX_SIDE],
    places: [[Bits; MAX_SIDE]; 3 * MAX_SIDE],
    /// The places of each house that are not filled.
    open: [Bits; 3 * MAX_SIDE],
}

impl Board {
    pub(super) fn new(puzzle: &Grid) -> Self {
        let geometry = Geometry::of(puzzle.size());
        let mut missing = [Bits::below(geometry.side); 3 * MAX_SIDE];
        for (cell, digit) in puzzle.filled() {
            for seat in geometry.seats(cell) {
                missing[seat.house()] = missing[seat.house()].without(digit.index());
            }
        }
        let mut board = Self {
            geometry,
            digits: [Bits::EMPTY; _],
            places: [[Bits::EMPTY; _]; _],
            open: [Bits::EMPTY; _],
        };
        for cell in puzzle.blanks() {
            let [a, b, c] = geometry.seats(cell).map(|seat| missing[seat.house()]);
            let digits = a & b & c;
            board.digits[cell.index()] = digits;
            for seat in geometry.seats(cell) {
                let (house, place) = (seat.house(), Bits::of(seat.place()));
                board.open[house] = board.open[house] | place;
                for digit in digits.iter() {
                    board.places[house][digit] = board.places[house][digit] | place;
                }
            }
        }
        board
    }

    pub(super) fn place(&mut self, mark: Mark) {
        for digit in self.digits(mark.cell).iter() {
            self.strike(Mark::new(mark.cell, digit));
        }
        for seat in self.geometry.seats(mark.cell) {
            self.open[seat.house()] = self.open[seat.house()].without(seat.place());
            let cells = self.geometry.cells(seat.house());
            for place in self.places(seat.house(), mark.digit()).iter() {
                self.strike(Mark::new(cells[place], mark.digit()));
            }
        }
    }

    pub(super) fn strike(&mut self, mark: Mark) {
        self.digits[mark.cell.index()] = self.digits(mark.cell).without(mark.digit());
        for seat in self.geometry.seats(mark.cell) {
            let places = &mut self.places[seat.house()][mark.digit()];
            *places = places.without(seat.place());
        }
    }

    /// Whether there was anything to strike.
    pub(super) fn strike_all(&mut self, marks: &[Mark]) -> bool {
        marks.iter().for_each(|&mark| self.strike(mark));
        !marks.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.geometry.rows().all(|row| self.open(row).is_empty())
    }

    pub(super) fn digits(&self, cell: Cell) -> Bits {
        self.digits[cell.index()]
    }

    pub(super) fn places(&self, house: usize, digit: usize) -> Bits {
        self.places[house][digit]
    }

    pub(super) fn places_by_digit(&self, house: usize) -> &[Bits] {
        &self.places[house][..self.geometry.side]
    }

    pub(super) fn digits_by_cell(&self) -> &[Bits] {
        &self.digits[..self.geometry.size.area()]
    }

    pub(super) fn digits_by_place(&self, house: usize) -> [Bits; MAX_SIDE] {
        let mut digits = [Bits::EMPTY; _];
        for (digits, &cell) in digits.iter_mut().zip(self.geometry.cells(house)) {
            *digits = self.digits(cell);
        }
        digits
    }

    pub(super) fn open(&self, house: usize) -> Bits {
        self.open[house]
    }

    pub(super) fn cells_where(&self, test: impl Fn(Bits) -> bool) -> CellSet {
        self.geometry.size.cells().filter(|&cell| test(self.digits(cell))).collect()
    }

    /// The marks of these digits in these cells.
    pub(super) fn marks_in(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        digits: Bits,
    ) -> impl Iterator<Item = Mark> {
        cells.into_iter().flat_map(move |cell| {
            (self.digits(cell) & digits).iter().map(move |digit| Mark::new(cell, digit))
        })
    }

    /// The digits left in a cell, or the places left in a house.
    pub(super) fn options(&self, unit: Unit) -> Bits {
        match unit {
            Unit::Cell(cell) => self.digits(cell),
            Unit::House { house, digit } => self.places(house.into(), digit.into()),
        }
    }

    pub(super) fn mark_at(&self, unit: Unit, option: usize) -> Mark {
        match unit {
            Unit::Cell(cell) => Mark::new(cell, option),
            Unit::House { house, digit } => {
                Mark::new(self.geometry.cells(house.into())[option], digit.into())
            }
        }
    }

    pub(super) fn marks_of(&self, unit: Unit) -> impl Iterator<Item = Mark> {
        self.options(unit).iter().map(move |option| self.mark_at(unit, option))
    }

    /// A mark's cell, box, row and column, each with the option that the mark is there.
    pub(super) fn units_of(&self, mark: Mark) -> [(Unit, usize); 4] {
        let seats = self.geometry.seats(mark.cell);
        let house =
            |slot: usize| (Unit::house(seats[slot].house(), mark.digit()), seats[slot].place());
        [(Unit::Cell(mark.cell), mark.digit()), house(0), house(1), house(2)]
    }

    pub(super) fn mark_limit(&self) -> usize {
        self.geometry.size.area() * MAX_SIDE
    }
}

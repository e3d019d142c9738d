use ninefold_grid::{
    Candidates, Cell, Digit, DigitSet, Grid, House, HouseKind, Layout, Size, SmallCellSet,
};
use ninefold_rules::Puzzle;
use serde::{Deserialize, Serialize};

use crate::{Candidate, Proved};

/// A puzzle part solved: its givens, the digits placed since, and the candidates of the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    givens: Grid,
    digits: Grid,
    /// The candidates twice over, since techniques ask both ways. A filled cell has none.
    by_cell: Vec<DigitSet>,
    by_digit: Vec<SmallCellSet>,
}

impl Position {
    /// The start of a puzzle, if steps can be proved in it: a classic one up to 16×16.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        puzzle.as_classic().filter(|givens| givens.size() <= Size::SIXTEEN).cloned().map(Self::new)
    }

    /// The start of such a puzzle. Each blank has every digit that no peer holds.
    pub fn new(givens: Grid) -> Self {
        let size = givens.size();
        let mut position = Self {
            digits: Grid::empty(size),
            by_cell: vec![size.digits(); size.area()],
            by_digit: vec![size.cells().collect(); size.side()],
            givens: givens.clone(),
        };
        givens.filled().for_each(|(cell, digit)| position.place(Candidate::new(cell, digit)));
        position
    }

    /// The puzzle that a solver is asked: a cell with one candidate is a given.
    pub fn of_candidates(candidates: &Candidates) -> Self {
        let mut position = Self::new(candidates.settled());
        for cell in position.open_cells() {
            for digit in position.candidates(cell) - candidates[cell] {
                position.strike(Candidate::new(cell, digit));
            }
        }
        position
    }

    /// Writes a digit, and strikes it from the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell] = Some(digit);
        for other in self.candidates(cell) {
            self.strike(Candidate::new(cell, other));
        }
        for peer in self.peers(cell) & self.cells_with(digit) {
            self.strike(Candidate::new(peer, digit));
        }
    }

    /// Removes a candidate.
    #[inline]
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] -= digit;
        self.by_digit[digit.index()] -= cell;
    }

    /// Makes the placements and eliminations that were proved for this position.
    pub fn apply(&mut self, proved: &Proved) {
        proved.eliminations.iter().for_each(|&candidate| self.strike(candidate));
        proved.placements.iter().for_each(|&candidate| self.place(candidate));
    }

    /// The same position, as a puzzle that starts here.
    pub fn with_entries_as_givens(self) -> Self {
        Self { givens: self.digits.clone(), ..self }
    }

    /// What each cell may hold, for a solver.
    pub fn to_candidates(&self) -> Candidates {
        let mut candidates = Candidates::from(&self.digits);
        self.open_cells().iter().for_each(|cell| candidates[cell] = self.candidates(cell));
        candidates
    }

    /// The shape of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The puzzle.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the digits placed.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The candidates of a cell.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// Whether a candidate is still there.
    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The cells that have a digit as a candidate.
    #[inline]
    pub fn cells_with(&self, digit: Digit) -> SmallCellSet {
        self.by_digit[digit.index()]
    }

    /// The same, within a house.
    #[inline]
    pub fn places(&self, digit: Digit, house: &House) -> SmallCellSet {
        self.cells_with(digit) & house.set()
    }

    /// The cells that are not filled.
    pub fn open_cells(&self) -> SmallCellSet {
        self.digits.blanks().collect()
    }

    /// The cells whose number of candidates passes a test.
    pub fn cells_by_count(&self, is_wanted: impl Fn(usize) -> bool) -> SmallCellSet {
        self.size().cells().filter(|&cell| is_wanted(self.candidates(cell).len())).collect()
    }

    /// The digits that a house lacks.
    #[inline]
    pub fn missing(&self, house: &House) -> DigitSet {
        self.size().digits() - self.digits.digits_in(house)
    }

    /// Every candidate of these digits in these cells.
    pub fn candidates_in(
        &self,
        cells: impl Into<SmallCellSet>,
        digits: impl Into<DigitSet>,
    ) -> impl Iterator<Item = Candidate> {
        let digits = digits.into();
        cells.into().iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// The table of houses and peers.
    #[inline]
    pub fn layout(&self) -> &'static Layout {
        Layout::classic(self.size())
    }

    /// The rows, then the columns, then the boxes.
    #[inline]
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = &'static House> + Clone + use<> {
        self.layout().houses().iter()
    }

    /// The houses of one kind.
    pub fn houses_of_kind(
        &self,
        kind: HouseKind,
    ) -> impl Iterator<Item = &'static House> + Clone + use<> {
        self.houses().filter(move |house| house.kind() == kind)
    }

    /// The houses that hold all of these cells.
    pub fn houses_holding(
        &self,
        cells: SmallCellSet,
    ) -> impl Iterator<Item = &'static House> + use<> {
        let layout = self.layout();
        cells
            .first()
            .into_iter()
            .flat_map(|cell| layout.houses_of(cell))
            .filter(move |house| cells.is_within(house.set()))
    }

    /// The other cells that share a house with this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> SmallCellSet {
        self.layout().peer_set(cell)
    }

    /// The cells that have this digit as a candidate and see all of these.
    #[inline]
    pub fn seeing_all(&self, digit: Digit, cells: SmallCellSet) -> SmallCellSet {
        cells.iter().fold(self.cells_with(digit), |seeing, cell| seeing & self.peers(cell))
    }
}

use ninefold_grid::{
    Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, HouseId, HouseKind, Layout, Size,
};
use ninefold_rules::{Primitive, Puzzle, Rules};
use serde::{Deserialize, Serialize};

use crate::{Candidate, Proved};

/// A puzzle part solved: its givens, the digits placed since, and the candidates of the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    puzzle: Puzzle,
    digits: Grid,
    /// The candidates twice over, since techniques ask both ways. A filled cell has none.
    by_cell: Vec<DigitSet>,
    by_digit: Vec<CellSet>,
}

impl Position {
    /// The start of a puzzle. Each blank has every digit that no peer holds, unless a clue about
    /// that cell alone, such as "odd", forbids it. All else that clues say takes a step.
    pub fn of(puzzle: Puzzle) -> Self {
        let (size, givens, rules) =
            (puzzle.size(), puzzle.givens().clone(), puzzle.rules().clone());
        let mut position = Self {
            digits: Grid::empty(size),
            by_cell: vec![size.digits(); size.area()],
            by_digit: vec![size.cells().collect(); size.side()],
            puzzle,
        };
        givens.filled().for_each(|(cell, digit)| position.place(Candidate::new(cell, digit)));
        for constraint in rules.constraints() {
            if let Primitive::Only(cell, digits) = constraint.primitive {
                let others = size.digits() - digits;
                others.iter().for_each(|digit| position.strike(Candidate::new(cell, digit)));
            }
        }
        position
    }

    /// The start of a classic puzzle.
    pub fn new(givens: Grid) -> Self {
        Self::of(Puzzle::classic(givens))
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
        Self { puzzle: self.puzzle.with_givens(self.digits.clone()), ..self }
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
        self.digits.size()
    }

    /// Its givens and its rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The digits that it started with.
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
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

    /// The same, or the digit of a filled cell.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.digits[cell].map_or(self.candidates(cell), DigitSet::from)
    }

    /// Whether a candidate is still there.
    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The cells that have a digit as a candidate.
    #[inline]
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// The same, within a house.
    #[inline]
    pub fn places(&self, digit: Digit, house: &House) -> CellSet {
        self.cells_with(digit) & house.set()
    }

    /// Each digit that has one place in a house, in that place.
    pub fn lone_places(&self, house: &House) -> impl Iterator<Item = Candidate> {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in house.cells() {
            twice |= once & self.candidates(cell);
            once |= self.candidates(cell);
        }
        (once - twice).iter().filter_map(move |digit| {
            house.cells().iter().map(|&cell| Candidate::new(cell, digit)).find(|&it| self.has(it))
        })
    }

    /// The cells that are not filled.
    pub fn open_cells(&self) -> CellSet {
        self.digits.blanks().collect()
    }

    /// The digits that a house lacks.
    #[inline]
    pub fn missing(&self, house: &House) -> DigitSet {
        self.size().digits() - self.digits.digits_in(house)
    }

    /// Every candidate of these digits in these cells.
    pub fn candidates_in(
        &self,
        cells: impl Into<CellSet>,
        digits: impl Into<DigitSet>,
    ) -> impl Iterator<Item = Candidate> {
        self.candidates_among(cells.into(), digits.into())
    }

    /// The same for any list of cells.
    pub fn candidates_among(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        cells.into_iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// The table of houses and peers.
    #[inline]
    pub fn layout(&self) -> &Layout {
        self.rules().layout()
    }

    /// The house that a proof names.
    #[inline]
    pub fn house(&self, id: HouseId) -> &House {
        &self.layout()[id]
    }

    /// The rows, then the columns, then the boxes, then any others.
    #[inline]
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = &House> + Clone {
        self.layout().houses().iter()
    }

    /// The houses of one kind.
    pub fn houses_of_kind(&self, kind: HouseKind) -> impl Iterator<Item = &House> + Clone {
        self.houses().filter(move |house| house.kind() == kind)
    }

    /// The houses that hold all of these cells.
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = &House> {
        let layout = self.layout();
        cells
            .first()
            .into_iter()
            .flat_map(|cell| layout.houses_of(cell))
            .filter(move |house| cells.is_within(house.set()))
    }

    /// The other cells that cannot repeat this one's digit.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.layout().peer_set(cell)
    }

    /// The cells that have this digit as a candidate and see all of these.
    #[inline]
    pub fn seeing_all(&self, digit: Digit, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells_with(digit), |seeing, cell| seeing & self.peers(cell))
    }
}

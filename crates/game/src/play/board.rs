use std::sync::OnceLock;

use ninefold_formats::Progress;
use ninefold_grid::{Cell, CellSet, Digit, DigitSet, Grid, Size};
use ninefold_logic::{Candidate, Position};
use ninefold_rules::{Breaches, Puzzle, Rules};

use super::sketch::Sketches;
use super::{COLOURS, Edit, Layer, Sketch};

/// A puzzle with all that the player has written on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    puzzle: Puzzle,
    digits: Grid,
    marks: Vec<Marks>,
    sketches: Sketches,
    judged: Judged,
}

/// What the rules make of the digits. A frame asks often, so it is kept until a digit changes.
#[derive(Clone, Debug, Default)]
struct Judged {
    breaches: OnceLock<Breaches>,
    allowed: OnceLock<Vec<DigitSet>>,
}

/// It follows from the rest of the board, so it tells no two boards apart.
impl PartialEq for Judged {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Judged {}

/// What a cell holds beside its digit. An entry covers its notes, and they show again when it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Notes that are partial on purpose.
    pub corner: DigitSet,
    /// Notes that, where there are any, claim to be all the cell's candidates.
    pub centre: DigitSet,
    /// The colours behind the cell.
    pub colours: DigitSet,
    /// Candidates that a hint has proved false.
    pub struck: DigitSet,
}

impl Board {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            marks: vec![Marks::default(); puzzle.size().area()],
            digits: puzzle.givens().clone(),
            puzzle,
            judged: Judged::default(),
            sketches: Sketches::default(),
        }
    }

    /// The givens and entries of a position, with no marks.
    pub(crate) fn of(position: &Position) -> Self {
        Self { digits: position.digits().clone(), ..Self::new(position.puzzle().clone()) }
    }

    /// The same with its candidates as centre notes.
    pub(crate) fn noted(position: &Position) -> Self {
        let mut board = Self::of(position);
        for cell in position.open_cells() {
            board.marks[cell.index()].centre = position.candidates(cell);
        }
        board
    }

    /// With the entries and the notes of a game from elsewhere.
    pub(crate) fn played(puzzle: Puzzle, progress: &Progress) -> Self {
        let mut board = Self::new(puzzle);
        for (cell, &notes) in board.size().cells().zip(&progress.notes) {
            if !board.is_given(cell) {
                (board.digits[cell], board.marks[cell.index()].centre) =
                    (progress.digits[cell], notes);
            }
        }
        board
    }

    /// The reverse. Other programs have one kind of note, which takes in both of ours.
    pub(crate) fn entries_and_notes(&self) -> Progress {
        let notes = |cell| match (self.digits[cell], self.marks(cell)) {
            (None, Marks { corner, centre, .. }) => corner | centre,
            (Some(_), _) => DigitSet::EMPTY,
        };
        let notes = self.size().cells().map(notes).collect();
        Progress { digits: self.digits.clone(), notes, elapsed: None }
    }

    /// The one cell of these, if there is just one and it is empty.
    pub(crate) fn lone_blank(&self, cells: CellSet) -> Option<Cell> {
        cells.only().filter(|&cell| self.digits[cell].is_none())
    }

    /// The shape of the board.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// Its givens and its rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The digits that it started with.
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The givens and the entries together.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// What a cell holds beside its digit.
    pub fn marks(&self, cell: Cell) -> Marks {
        self.marks[cell.index()]
    }

    /// What an empty cell may hold, as far as its centre notes and the digits on the board show.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let notes = self.marks(cell).centre;
        if notes.is_empty() { self.fitting(cell) } else { notes & self.fitting(cell) }
    }

    /// The digits of a cell that can be drawn on. What is drawn on any other is out of sight.
    pub fn drawable(&self, cell: Cell) -> DigitSet {
        let Marks { centre, corner, .. } = self.marks(cell);
        match self.digits[cell] {
            Some(_) => DigitSet::EMPTY,
            None if centre.is_empty() => self.fitting(cell) | corner,
            None => centre | corner,
        }
    }

    /// What is drawn and in sight.
    pub fn sketches(&self) -> impl Iterator<Item = (Candidate, Sketch)> {
        let shows = |it: Candidate| self.drawable(it.cell).contains(it.digit);
        self.sketches
            .iter()
            .filter(move |&(at, sketch)| shows(at) && sketch.far_end().is_none_or(shows))
    }

    pub(super) fn all_sketches(&self) -> Vec<(Candidate, Sketch)> {
        self.sketches.iter().collect()
    }

    /// Whether the cell's digit is part of the puzzle.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens()[cell].is_some()
    }

    /// The digits that clash, and the clues that are broken.
    pub fn breaches(&self) -> &Breaches {
        self.judged.breaches.get_or_init(|| self.rules().breaches(&self.digits))
    }

    /// Whether the cell's digit clashes with another, or is part of a broken clue.
    pub fn is_in_conflict(&self, cell: Cell) -> bool {
        self.breaches().cells.contains(cell)
    }

    /// How many more of this digit the board needs.
    pub fn still_needed(&self, digit: Digit) -> usize {
        self.size().side().saturating_sub(self.cells_holding(digit).len())
    }

    /// The entries that are in no conflict, and the blanks of the puzzle. It does not look at the
    /// solution, so it tells the player nothing that the board does not.
    pub fn progress(&self) -> (usize, usize) {
        let is_sound = |&cell: &Cell| self.digits[cell].is_some() && !self.is_in_conflict(cell);
        (self.givens().blanks().filter(is_sound).count(), self.givens().blanks().count())
    }

    pub(crate) fn cells_holding(&self, digit: Digit) -> CellSet {
        self.digits.filled().filter(|&(_, held)| held == digit).map(|(cell, _)| cell).collect()
    }

    /// The digits that no peer holds and no one clue forbids.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        let all =
            || self.size().cells().map(|cell| self.rules().allowed(&self.digits, cell)).collect();
        self.judged.allowed.get_or_init(all)[cell.index()]
    }

    /// Those of them that no hint has struck.
    pub(crate) fn fitting(&self, cell: Cell) -> DigitSet {
        self.allowed(cell) - self.marks(cell).struck
    }

    /// The entries that differ from the solution.
    pub(crate) fn mistakes(&self, solution: &Grid) -> CellSet {
        let wrong = self.digits.filled().filter(|&(cell, digit)| solution[cell] != Some(digit));
        wrong.map(|(cell, _)| cell).collect()
    }

    /// What is known to be true: the right entries, and the candidates that hints have left.
    pub(crate) fn sound_position(&self, solution: &Grid) -> Position {
        let mut position = Position::of(self.puzzle.clone());
        for cell in self.givens().blanks() {
            match self.digits[cell] {
                Some(digit) if solution[cell] == Some(digit) => {
                    position.place(Candidate::new(cell, digit));
                }
                // Only a file that was tampered with can have the true digit struck.
                _ => (self.marks(cell).struck.iter())
                    .filter(|&digit| solution[cell] != Some(digit))
                    .for_each(|digit| position.strike(Candidate::new(cell, digit))),
            }
        }
        position
    }

    pub(crate) fn content(&self, cell: Cell, layer: Layer) -> DigitSet {
        let marks = self.marks(cell);
        match layer {
            Layer::Digit => self.digits[cell].into_iter().collect(),
            Layer::Corner => marks.corner,
            Layer::Centre => marks.centre,
            Layer::Colour => marks.colours,
            Layer::Struck => marks.struck,
            Layer::Sketch(sketch) => self.sketches.digits(cell, sketch),
        }
    }

    /// A given takes nothing but colours.
    pub(crate) fn is_open_to(&self, cell: Cell, layer: Layer) -> bool {
        cell.index() < self.size().area() && (layer == Layer::Colour || !self.is_given(cell))
    }

    pub(crate) fn accepts(&self, edit: &Edit) -> bool {
        self.is_open_to(edit.cell, edit.layer)
            && edit.before == self.content(edit.cell, edit.layer)
            && edit.before != edit.after
            && (edit.after - self.size().digits()).is_empty()
            && match edit.layer {
                Layer::Digit => edit.after.len() <= 1,
                Layer::Colour => edit.after.iter().all(|colour| colour.index() < COLOURS),
                Layer::Sketch(Sketch::Link { to, .. }) => {
                    self.is_open_to(to.cell, edit.layer)
                        && self.size().digits().contains(to.digit)
                        && edit.after.iter().all(|digit| Candidate::new(edit.cell, digit) < to)
                }
                _ => true,
            }
    }

    pub(crate) fn apply(&mut self, edit: &Edit) {
        let marks = &mut self.marks[edit.cell.index()];
        match edit.layer {
            Layer::Digit => {
                (self.digits[edit.cell], self.judged) = (edit.after.only(), Judged::default())
            }
            Layer::Corner => marks.corner = edit.after,
            Layer::Centre => marks.centre = edit.after,
            Layer::Colour => marks.colours = edit.after,
            Layer::Struck => marks.struck = edit.after,
            Layer::Sketch(sketch) => self.sketches.set_digits(edit.cell, sketch, edit.after),
        }
    }
}

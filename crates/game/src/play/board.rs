use ninefold_grid::{Cell, Digit, DigitSet, Grid, Size};

use super::{Edit, Layer};

/// A puzzle with all that the player has written on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    givens: Grid,
    digits: Grid,
    notes: Vec<DigitSet>,
}

impl Board {
    pub(crate) fn new(givens: Grid) -> Self {
        Self { notes: vec![DigitSet::EMPTY; givens.size().area()], digits: givens.clone(), givens }
    }

    /// The shape of the board.
    pub fn size(&self) -> Size {
        self.givens.size()
    }

    /// The puzzle.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the entries together.
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The pencil marks of a cell. An entry covers them, and they show again when it goes.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes[cell.index()]
    }

    /// Whether the cell's digit is part of the puzzle.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens[cell].is_some()
    }

    /// Whether the cell's digit also stands in one of its houses.
    pub fn is_in_conflict(&self, cell: Cell) -> bool {
        self.digits[cell].is_some_and(|digit| self.digits.sees(cell, digit))
    }

    /// How many more of this digit the board needs.
    pub fn still_needed(&self, digit: Digit) -> usize {
        self.size()
            .side()
            .saturating_sub(self.digits.filled().filter(|&(_, other)| other == digit).count())
    }

    /// The entries that are in no conflict, and the blanks of the puzzle. It does not look at the
    /// solution, so it tells the player nothing that the board does not.
    pub fn progress(&self) -> (usize, usize) {
        let is_sound = |&cell: &Cell| self.digits[cell].is_some() && !self.is_in_conflict(cell);
        (self.givens.blanks().filter(is_sound).count(), self.givens.blanks().count())
    }

    /// The same, from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        let (done, blanks) = self.progress();
        done as f32 / blanks.max(1) as f32
    }

    pub(crate) fn content(&self, cell: Cell, layer: Layer) -> DigitSet {
        match layer {
            Layer::Digit => self.digits[cell].into_iter().collect(),
            Layer::Centre => self.notes(cell),
        }
    }

    /// The edit that leaves this content, unless it changes nothing or the cell is a given.
    pub(crate) fn edit_to(&self, cell: Cell, layer: Layer, after: DigitSet) -> Option<Edit> {
        let edit = Edit { cell, layer, before: self.content(cell, layer), after };
        Some(edit).filter(|edit| self.accepts(edit))
    }

    pub(crate) fn accepts(&self, edit: &Edit) -> bool {
        edit.cell.index() < self.size().area()
            && !self.is_given(edit.cell)
            && edit.before == self.content(edit.cell, edit.layer)
            && edit.before != edit.after
            && (edit.after - self.size().digits()).is_empty()
            && (edit.layer != Layer::Digit || edit.after.len() <= 1)
    }

    pub(crate) fn apply(&mut self, edit: &Edit) {
        match edit.layer {
            Layer::Digit => self.digits[edit.cell] = edit.after.only(),
            Layer::Centre => self.notes[edit.cell.index()] = edit.after,
        }
    }
}

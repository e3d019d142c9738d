//! What the editor holds, and the changes that can be made to it.

use std::sync::Arc;

use ninefold_grid::{CellSet, Digit, DigitSet, Grid};
use ninefold_rules::Puzzle;

use crate::{Board, Scan, Trouble};

/// A puzzle in the editor, with the player's entries and all that is known of where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub(crate) board: Board,
    /// What could not be read of a pasted or opened puzzle, until it is mended.
    pub(crate) trouble: Option<Trouble>,
    pub(crate) scan: Option<Arc<Scan>>,
    /// The cells of that picture that may have been misread, until the player has looked.
    pub(crate) unchecked: CellSet,
}

impl From<Board> for Draft {
    fn from(board: Board) -> Self {
        Self { board, trouble: None, scan: None, unchecked: CellSet::EMPTY }
    }
}

impl From<Puzzle> for Draft {
    fn from(puzzle: Puzzle) -> Self {
        Board::new(puzzle).into()
    }
}

impl Draft {
    pub(super) fn is_blank(&self) -> bool {
        self.board.digits().filled().next().is_none() && self.board.rules().clues().is_empty()
    }

    pub(super) fn filled(&self) -> CellSet {
        self.board.digits().filled().map(|(cell, _)| cell).collect()
    }

    pub(super) fn given(&self) -> CellSet {
        self.board.givens().filled().map(|(cell, _)| cell).collect()
    }

    /// Whether both were read from the same picture.
    pub(crate) fn shares_picture_with(&self, other: &Self) -> bool {
        let scans = self.scan.as_ref().zip(other.scan.as_ref());
        scans.is_some_and(|(own, theirs)| Arc::ptr_eq(&own.framing.image, &theirs.framing.image))
    }

    /// With this digit in some cells, or none, and givens in `given` alone.
    pub(super) fn written(&self, cells: CellSet, digit: Option<Digit>, given: CellSet) -> Self {
        let mut progress = self.board.entries_and_notes();
        for cell in cells {
            (progress.digits[cell], progress.notes[cell.index()]) = (digit, DigitSet::EMPTY);
        }
        let left = |it: Trouble| Trouble { cells: it.cells - cells, ..it };
        let trouble = self.trouble.clone().map(left).filter(|it| !it.cells.is_empty());
        let given = |cell| progress.digits[cell].filter(|_| given.contains(cell));
        let puzzle = self.board.puzzle().with_givens(Grid::from_fn(self.board.size(), given));
        let board = Board::played(puzzle, &progress);
        Self { board, trouble, ..self.checked(cells) }
    }

    /// With other clues.
    pub(super) fn under(&self, puzzle: Puzzle) -> Self {
        let board = Board::played(puzzle, &self.board.entries_and_notes());
        Self { board, trouble: None, ..self.clone() }
    }

    pub(super) fn checked(&self, cells: CellSet) -> Self {
        Self { unchecked: self.unchecked - cells, ..self.clone() }
    }
}

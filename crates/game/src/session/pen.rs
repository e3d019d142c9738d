//! Where the player is writing, and how.

use ninefold_grid::{Cell, CellSet, Digit, Size};

use crate::{Mode, Moment};

/// A way to move on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The chosen cells, and what a digit will do to them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pen {
    /// The chosen cells.
    pub selection: CellSet,
    /// The one among them that was chosen last, from which the arrows move.
    pub cursor: Option<Cell>,
    /// What a digit writes.
    pub mode: Mode,
    /// The digit that was picked up from the keypad.
    pub held: Option<Digit>,
    /// Whether Erase was picked up in its place.
    pub holds_eraser: bool,
    /// A typed 1 that may yet become 10 to 16: when it was typed, and what it writes.
    pub(super) leading_one: Option<(Moment, Mode)>,
    /// Whether typing in the editor brought the cursor here.
    pub(super) was_typed_to: bool,
}

impl Pen {
    pub(super) fn select(&mut self, cell: Option<Cell>) {
        (self.selection, self.cursor) = (cell.into_iter().collect(), cell);
        self.was_typed_to = false;
    }

    pub(super) fn select_many(&mut self, cells: CellSet) {
        self.selection = cells;
        self.cursor = self.cursor.filter(|&cursor| cells.contains(cursor)).or(cells.first());
    }

    pub(super) fn add(&mut self, cell: Cell) {
        self.selection |= cell;
        self.cursor = Some(cell);
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        if self.selection.contains(cell) {
            self.select_many(self.selection - cell)
        } else {
            self.add(cell)
        }
    }

    /// With no cell chosen, any direction leads to the first.
    pub(super) fn neighbour(&self, size: Size, direction: Direction) -> Option<Cell> {
        let Some(cell) = self.cursor else { return size.cell(0, 0) };
        let (row, column) = size.row_and_column(cell);
        let back = size.side() - 1;
        let (down, right) = match direction {
            Direction::Up => (back, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, back),
            Direction::Right => (0, 1),
        };
        size.cell((row + down) % size.side(), (column + right) % size.side())
    }

    /// The kind of note that a right-click makes.
    pub(super) fn note_mode(&self) -> Mode {
        if self.mode == Mode::Corner { Mode::Corner } else { Mode::Centre }
    }
}

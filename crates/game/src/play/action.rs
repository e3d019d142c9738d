use ninefold_grid::{Cell, CellSet, Digit, DigitSet, Grid, Size};
use ninefold_logic::{Candidate, Step};

use super::{Filter, Mode, Sketch};

/// Something done to a game. One that the rules do not allow does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Writes the digit in all these cells, or takes it out if they all have it already.
    Write(Mode, CellSet, Digit, Upkeep),
    /// Clears one layer of these cells: that of the mode, unless entries cover it or it is empty.
    Erase(Mode, CellSet),
    /// Gives every digit that fits to the cells with no centre marks, and trims the others' marks.
    FillNotes,
    /// Gives a cell every digit that fits, whatever its centre marks were.
    Refill(Cell),
    /// Makes the placements and eliminations of a hint.
    Follow(Box<Step>, Upkeep),
    /// Draws on these candidates, or rubs it out if they all have it already.
    Draw(Vec<Candidate>, Sketch),
    /// Rubs out all that is drawn on these digits of these cells.
    RubOut(CellSet, DigitSet),
    /// Chooses which cells are tinted. This is no move.
    Highlight(Option<Filter>),
    /// Marks the position, so that a line can be tried from it.
    Bookmark,
    /// Drops the bookmark, and keeps the moves made since.
    KeepLine,
    /// Takes all those moves back, as one move.
    BackToBookmark,
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Takes back moves until every entry agrees with this solution.
    Rewind(Grid),
    /// Stops the clock.
    Pause,
    /// Starts it again.
    Resume,
    /// Drops the limit once time is up.
    GoOnUntimed,
    /// Fills the board with this solution and ends the game.
    Reveal(Grid),
}

/// What an entry does to the notes round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    /// Nothing.
    ByHand,
    /// It takes its digit out of them.
    Automatic,
}

impl Action {
    pub(crate) fn rub_out_all(size: Size) -> Self {
        Self::RubOut(size.cells().collect(), size.digits())
    }

    /// Writes one entry, or erases it if it is there already.
    pub fn enter(cell: Cell, digit: Digit) -> Self {
        Self::Write(Mode::Digit, cell.into(), digit, Upkeep::ByHand)
    }
}

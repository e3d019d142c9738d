//! Where the player is writing, and how.

use ninefold_grid::{Cell, Digit, Size};
use ninefold_text::Words;

use crate::{Action, Game, Phase};

/// What a digit writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// An entry.
    #[default]
    Digit,
    /// A pencil mark.
    Note,
}

impl Mode {
    /// The mode that follows in the cycle.
    pub fn next(self) -> Self {
        match self {
            Self::Digit => Self::Note,
            Self::Note => Self::Digit,
        }
    }
}

/// A way to move on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The one thing most worth saying to the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// No cell is chosen.
    Choose,
    /// The rule of the game.
    Rule,
    /// What pencil marks are for.
    Notes,
    /// The chosen cell takes no pencil marks until its entry goes.
    Filled,
    /// The chosen cell cannot change.
    Given,
    /// Some digits clash.
    Conflict,
    /// The clock is stopped.
    Paused,
    /// The limit is reached.
    TimeUp,
    /// There is no more to play.
    Over,
}

impl Advice {
    /// One or two short sentences.
    pub fn text(self, words: &Words) -> &str {
        match self {
            Self::Choose => words.advice_choose(),
            Self::Rule => words.advice_digit(),
            Self::Notes => words.advice_note(),
            Self::Filled => words.advice_filled(),
            Self::Given => words.advice_given(),
            Self::Conflict => words.advice_conflict(),
            Self::Paused => words.advice_paused(),
            Self::TimeUp => words.advice_time_up(),
            Self::Over => words.advice_over(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pen {
    pub(super) cell: Option<Cell>,
    pub(super) mode: Mode,
}

impl Pen {
    /// With no cell chosen, any direction leads to the first.
    pub(super) fn neighbour(self, size: Size, direction: Direction) -> Option<Cell> {
        let Some(cell) = self.cell else { return size.cell(0, 0) };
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

    pub(super) fn write(self, digit: Digit, mode: Mode) -> Option<Action> {
        self.cell.map(|cell| match mode {
            Mode::Digit => Action::Enter(cell, digit),
            Mode::Note => Action::Note(cell, digit),
        })
    }

    pub(super) fn advice(self, game: &Game) -> Advice {
        match (game.phase(), self.cell) {
            (Phase::Won | Phase::Revealed, _) => Advice::Over,
            (Phase::Paused, _) => Advice::Paused,
            (Phase::TimeUp, _) => Advice::TimeUp,
            _ if game.board().digits().conflicts().next().is_some() => Advice::Conflict,
            (_, None) => Advice::Choose,
            (_, Some(cell)) if game.board().is_given(cell) => Advice::Given,
            _ if self.mode == Mode::Digit => Advice::Rule,
            (_, Some(cell)) if game.board().digits()[cell].is_some() => Advice::Filled,
            _ => Advice::Notes,
        }
    }
}

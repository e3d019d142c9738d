use std::path::PathBuf;

use ninefold_grid::{Cell, Digit};

use super::{Direction, Mode};
use crate::{Opened, Settings};

/// What a player can ask for, by whatever key, click or touch.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Chooses a cell, or none.
    Select(Option<Cell>),
    /// Chooses the next cell, going round at the edge.
    Move(Direction),
    /// Chooses what a digit writes.
    SetMode(Mode),
    /// Writes a digit in the chosen cell, as the mode says.
    Write(Digit),
    /// Writes a pencil mark in the chosen cell, whatever the mode.
    Note(Digit),
    /// Clears one layer of the chosen cell.
    Erase,
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Stops the clock and hides the board.
    Pause,
    /// Goes on.
    Resume,
    /// Drops the limit once time is up.
    GoOnUntimed,
    /// Makes a puzzle as the settings say.
    NewGame,
    /// Opens a save or a puzzle.
    Open(PathBuf),
    /// Plays what was already read from this source.
    Play(PathBuf, Opened),
    /// Takes up the earlier game of this name.
    TakeUp(String),
    /// Writes a copy of the game.
    SaveAs(PathBuf),
    /// Ends the session.
    Quit,
    /// Sets the chosen solver on the puzzle.
    StartRace,
    /// Calls it off.
    StopRace,
    /// Asks for the solution.
    ShowSolution,
    /// Changes the settings.
    Set(Settings),
    /// Says yes to the prompt.
    Confirm,
    /// Closes, declines or cancels the prompt.
    Dismiss,
}

impl Input {
    /// Whether it puts the game in hand away.
    pub(super) fn leaves_game(&self) -> bool {
        matches!(
            self,
            Self::NewGame | Self::Open(_) | Self::Play(..) | Self::TakeUp(_) | Self::Quit
        )
    }
}

use std::path::PathBuf;

use ninefold_grid::{Cell, Digit};

use super::{Direction, Mode};
use crate::{Opened, Settings, has_plugin_extension};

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
    /// Sets every solver on the puzzle, one after another.
    Compare,
    /// Calls that off, or puts its results away.
    StopComparing,
    /// Installs a plug-in, and chooses it.
    AddSolver(PathBuf),
    /// Asks to delete the plug-in in the file of this name.
    RemoveSolver(String),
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
    /// What dropping this file on the game means.
    pub fn dropped(path: PathBuf) -> Self {
        if has_plugin_extension(&path) { Self::AddSolver(path) } else { Self::Open(path) }
    }

    /// Whether it puts the game in hand away.
    pub(super) fn leaves_game(&self) -> bool {
        matches!(
            self,
            Self::NewGame | Self::Open(_) | Self::Play(..) | Self::TakeUp(_) | Self::Quit
        )
    }
}

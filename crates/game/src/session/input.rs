use std::path::PathBuf;

use ninefold_grid::{Cell, Digit, Grid, Size};
use ninefold_logic::Technique;

use super::{Direction, ExportOrder, Gesture, PrintOrder};
use crate::{Mode, Opened, Replay, Settings, Strength, has_plugin_extension};

/// What a player can ask for, by whatever key, click or touch.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Chooses a cell, or none.
    Select(Option<Cell>),
    /// Chooses the next cell, going round at the edge.
    Move(Direction),
    /// Does something to the cells, mostly with a pointer.
    Gesture(Gesture),
    /// Chooses what a digit writes.
    SetMode(Mode),
    /// Writes a digit in the chosen cells, in this mode. With none chosen, picks it up.
    WriteAs(Mode, Digit),
    /// The same as a note, whatever the mode.
    Note(Digit),
    /// A figure from 0 to 9 typed in this mode. Two may make one number.
    Figure(Mode, u8),
    /// A key of the keypad, which writes its digit or picks it up, as the settings say.
    Pick(Digit),
    /// Clears one layer of the chosen cells.
    Erase,
    /// The keypad's Erase, which erases or is picked up, as a digit is.
    PickEraser,
    /// Erases, but in the editor it takes back what was just typed.
    Backspace,
    /// Types a blank in the editor.
    Blank,
    /// Writes centre marks in every empty cell.
    FillNotes,
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Takes back moves until no entry is wrong.
    Rewind,
    /// Rewinds the game in hand, or reviews it if it is over.
    LookBack,
    /// Stops the clock and hides the board.
    Pause,
    /// Goes on.
    Resume,
    /// Drops the limit once time is up.
    GoOnUntimed,
    /// Asks for a hint, or for more of the one on show.
    Hint,
    /// Does what the hint has shown.
    ApplyHint,
    /// Gives the coach its first answer. In the editor, ends the row, or after the last one plays.
    Proceed,
    /// Follows a chain one link further.
    NextLink,
    /// Goes back one link.
    PreviousLink,
    /// Starts again the work that the coach has lost.
    Retry,
    /// Puts the hint away, or leaves the tutorial, the lesson or the review.
    CloseTalk,
    /// Teaches the rules.
    Tutorial,
    /// Shows the lesson on a technique.
    Learn(Technique),
    /// Sets a position in which to find a technique.
    Practise(Technique),
    /// Goes over the finished game of this name, or the one in hand.
    Review(Option<String>),
    /// Moves through the review.
    Replay(Replay),
    /// Makes a puzzle as the settings say.
    NewGame,
    /// Plays today's puzzle at the chosen level.
    Daily,
    /// Asks to play this puzzle again from its givens.
    Restart,
    /// Opens a save or a puzzle.
    Open(PathBuf),
    /// Plays what was already read from this source.
    Play(PathBuf, Opened),
    /// The same for what has no file's name: a command's argument, or its standard input.
    PlayUnnamed(Opened),
    /// Opens what was on the clipboard.
    Paste(String),
    /// Plays the puzzle that a link carries, unless it is in hand already.
    OpenLink(String),
    /// Asks the front end, which alone can reach the clipboard, to answer with [`Input::Paste`].
    AskForPaste,
    /// Lists the collection last opened again.
    ShowCollection,
    /// Puts that list away.
    CloseCollection,
    /// Plays the puzzle in this place of the collection.
    Choose(usize),
    /// Opens the editor, on this puzzle or on what was left in it.
    Edit(Option<Grid>),
    /// Gives the editor an empty board of this size.
    ClearEditor(Size),
    /// Adds a given that rules out some of the edited puzzle's solutions.
    AddGiven,
    /// Plays the edited puzzle.
    PlayEdited,
    /// Takes up the earlier game of this name.
    TakeUp(String),
    /// Brings the history up to date.
    RefreshHistory,
    /// Writes a copy of the game, or where the board holds no game, its puzzle.
    SaveAs(PathBuf),
    /// Writes the puzzle on the board in another format.
    Export(ExportOrder, PathBuf),
    /// Makes the same for the clipboard, which the front end takes from the session.
    Copy(ExportOrder),
    /// Writes a PDF.
    Print(PrintOrder, PathBuf),
    /// Ends the session.
    Quit,
    /// Sets a paced rival on the puzzle.
    Challenge(Strength),
    /// Sends the rival away.
    DismissRival,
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

    /// Whether the player may have to wait for it, and could ask again if its work were lost.
    pub(super) fn starts_task(&self) -> bool {
        matches!(
            self,
            Self::Export(..)
                | Self::Copy(_)
                | Self::Print(..)
                | Self::Challenge(_)
                | Self::ShowSolution
        ) || self.leaves_game()
    }

    /// Whether it puts the game in hand away.
    pub(super) fn leaves_game(&self) -> bool {
        matches!(
            self,
            Self::NewGame
                | Self::Daily
                | Self::Restart
                | Self::Open(_)
                | Self::Play(..)
                | Self::PlayUnnamed(_)
                | Self::Paste(_)
                | Self::OpenLink(_)
                | Self::Choose(_)
                | Self::PlayEdited
                | Self::TakeUp(_)
                | Self::Quit
        )
    }
}

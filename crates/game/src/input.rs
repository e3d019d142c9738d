//! What a player can ask for, by whatever key, click or touch.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ninefold_grid::{Cell, CellSet, Digit, Size};
use ninefold_logic::Technique;
use ninefold_picture::Corners;
use ninefold_rules::{Clue, Puzzle, Rule};

use crate::export::{ExportOptions, PrintOptions};
use crate::{
    Brush, Date, Draft, Experience, Filter, Kind, Mode, Opened, Settings, Status, Strength,
    Summary, Tool, has_plugin_extension,
};

/// What a player asks for. Its variant says which part of the session takes it.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// For the pen, which chooses cells and writes in them.
    Pen(PenInput),
    /// For the scene on show, and no other. A scene ignores those that mean nothing to it.
    Scene(SceneInput),
    /// Puts another scene in front of the game, which waits with its clock stopped.
    Study(StudyInput),
    /// Puts the game in hand away, so the player is asked first if it could not be saved.
    Leave(LeaveInput),
    /// Sends what is on the board to a file or the clipboard.
    Share(ShareInput),
    /// For the solvers and the rival.
    Solver(SolverInput),
    /// Answers the question of a first start.
    Answer(Experience),
    /// Deletes the stored game of this name.
    Delete(String),
    /// Brings back the one deleted last.
    Undelete,
    /// Gives the coach its first answer. In the editor, checks a cell in doubt, ends the row, or
    /// after the last one plays.
    Proceed,
    /// Puts the hint away, or leaves the scene in front of the game.
    CloseTalk,
    /// Asks the front end, which alone can reach the clipboard, to answer with [`LeaveInput::Paste`].
    AskForPaste,
    /// Asks it for a picture in the same way, to be answered with [`LeaveInput::Open`].
    AskForPicture,
    /// Asks where the board is in the editor's picture.
    AdjustCorners,
    /// Answers that question, and reads the board.
    ReadWithin(Corners),
    /// Lists the collection last opened again.
    ShowCollection,
    /// Puts that list away.
    CloseCollection,
    /// Brings the history up to date.
    RefreshHistory,
    /// Changes the settings.
    Set(Settings),
    /// Says yes to the prompt.
    Confirm,
    /// Closes, declines or cancels the prompt.
    Dismiss,
}

/// Choosing cells and writing in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PenInput {
    /// Chooses a cell, or none.
    Select(Option<Cell>),
    /// Chooses the next cell, going round at the edge.
    Move(Direction),
    /// Adds the next cell to those chosen.
    Stretch(Direction),
    /// Chooses every cell.
    SelectAll,
    /// Does something to a cell with a pointer.
    Gesture(Cell, Gesture),
    /// Chooses what a digit writes.
    SetMode(Mode),
    /// Takes up a tool, or puts it down.
    SetTool(Option<Tool>),
    /// Takes up Draw, with this brush.
    SetBrush(Brush),
    /// Chooses which cells are tinted.
    SetFilter(Option<Filter>),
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

/// What a pointer does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Chooses it, or writes the held digit in it.
    Press,
    /// Adds it to those chosen, as the pointer is dragged over it.
    Drag,
    /// Adds it to those chosen, or takes it out.
    Toggle,
    /// Chooses every cell with its digit, or writes its lone candidate.
    DoublePress,
    /// Makes a note of the held digit, or else of this one, whose place was pressed.
    NotePress(Digit),
    /// Draws on this candidate of it.
    CandidatePress(Digit),
}

/// What the scene on show may be asked.
#[derive(Clone, Debug, PartialEq)]
pub enum SceneInput {
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Takes back moves until no entry is wrong.
    Rewind,
    /// Writes centre marks in every empty cell.
    FillNotes,
    /// Marks the position, so that a line can be tried from it.
    Bookmark,
    /// Keeps that line.
    KeepLine,
    /// Takes it back.
    BackToBookmark,
    /// Rubs out all that is drawn.
    RubOutAll,
    /// Stops the clock and hides the board.
    Pause,
    /// Goes on.
    Resume,
    /// Drops the limit once time is up.
    GoOnUntimed,
    /// Asks for a hint, or for more of the one on show.
    Hint,
    /// Asks for a plan other than the one on show.
    AnotherHint,
    /// Asks for the way to this cell's digit.
    WhyThisCell(Cell),
    /// Asks for every step that is open.
    AllSteps,
    /// Shows the step in this place of that list, or none.
    ShowStep(Option<usize>),
    /// Shows a step's proof in place of its idea, or the other way round.
    ToggleProof,
    /// Does what the hint has shown.
    ApplyHint,
    /// Follows a proof one link further, or a list of steps one step.
    NextLink,
    /// Goes back one.
    PreviousLink,
    /// Starts again the work that was lost.
    Retry,
    /// Moves through the review.
    Replay(Replay),
    /// Gives the editor an empty board of this size.
    ClearEditor(Size),
    /// Gives it this puzzle.
    FillEditor(Box<Draft>),
    /// Makes it write the player's entries, or else givens.
    WriteEntries(bool),
    /// Makes the digits of these cells givens, or if they all are, entries.
    SwitchGiven(CellSet),
    /// Says that these cells of its picture were read right, and goes to the next in doubt.
    Check(CellSet),
    /// Adds this clue to it.
    AddClue(Clue),
    /// Takes this one out.
    RemoveClue(Clue),
    /// Adds a given that rules out some of the edited puzzle's solutions.
    AddGiven,
}

/// A way to move through a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replay {
    /// To the board as it was at this time.
    Seek(Duration),
    /// To the entry before.
    Back,
    /// To the entry after.
    Forward,
    /// To the empty puzzle.
    Start,
    /// To the finished board and the summary.
    End,
    /// Goes from entry to entry by itself, or stops doing so.
    PlayOrPause,
    /// To the entry of this rank.
    Entry(usize),
    /// To the puzzle's key step of this rank.
    KeyStep(usize),
    /// To the stall of this rank.
    Stall(usize),
}

/// The scenes that can stand in front of the game.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyInput {
    /// Teaches the rules.
    Tutorial,
    /// Teaches one rule of a variant.
    Rule(Rule),
    /// Shows the lesson on a technique.
    Learn(Technique),
    /// Sets a position in which to find a technique.
    Practise(Technique),
    /// Goes over the finished game of this name, or the one in hand.
    Review(Option<String>),
    /// Opens the editor, on this puzzle or on what was left in it.
    Edit(Option<Puzzle>),
}

/// The ways to leave the game in hand.
#[derive(Clone, Debug, PartialEq)]
pub enum LeaveInput {
    /// Makes a puzzle as the settings say.
    NewGame,
    /// Plays today's puzzle at the chosen level.
    Daily,
    /// The same for an earlier day.
    DailyOf(Date),
    /// Plays today's variant.
    DailyVariant,
    /// Plays that of a day up to today.
    DailyVariantOf(Date),
    /// Makes Beginner puzzles of this size from now on, and plays one.
    Beginner(Size),
    /// The same for a variant.
    BeginnerOf(Kind),
    /// Plays a puzzle that needs this technique.
    Needing(Technique),
    /// Asks to play this puzzle again from its givens.
    Restart,
    /// Opens a save or a puzzle.
    Open(PathBuf),
    /// Plays what was already read from this file.
    Play(PathBuf, Opened),
    /// The same for what has no file's name: a command's argument, or its standard input.
    PlayUnnamed(Opened),
    /// Opens what was on the clipboard.
    Paste(String),
    /// The same for a picture: rows of so many pixels, with four bytes each.
    PastePixels(usize, Arc<[u8]>),
    /// Plays the puzzle that a link carries, unless it is in hand already.
    OpenLink(String),
    /// Plays the puzzle in this place of the collection.
    Choose(usize),
    /// Plays the edited puzzle.
    PlayEdited,
    /// Takes up the earlier game of this name.
    TakeUp(String),
    /// Ends the session.
    Quit,
}

/// The ways in which what is on the board goes out.
#[derive(Clone, Debug, PartialEq)]
pub enum ShareInput {
    /// Writes a copy of the game, or where the board holds no game, its puzzle.
    SaveAs(PathBuf),
    /// Writes the puzzle in another format.
    Export(ExportOptions, PathBuf),
    /// Makes the same for the clipboard, which the front end takes from the session.
    Copy(ExportOptions),
    /// Writes a PDF.
    Print(PrintOptions, PathBuf),
    /// Draws one page of it, counted from 0, for [`Session::preview`](crate::Session::preview).
    Preview(PrintOptions, usize),
    /// Writes all that is stored to one file.
    BackUp(PathBuf),
}

/// What the computer may be asked to do with the puzzle in hand.
#[derive(Clone, Debug, PartialEq)]
pub enum SolverInput {
    /// Sets a paced rival on it.
    Challenge(Strength),
    /// Sends the rival away.
    DismissRival,
    /// Sets the chosen solver on it.
    StartRace,
    /// Calls that off.
    StopRace,
    /// Sets every solver on it, one after another.
    Compare,
    /// Calls that off, or puts its results away.
    StopComparing,
    /// Installs the plug-in in this file.
    AddSolver(PathBuf),
    /// Asks to delete the plug-in in this file of the data folder.
    RemoveSolver(String),
    /// Asks to fill the board and end the game.
    ShowSolution,
}

macro_rules! into_input {
    ($($variant:ident($kind:ty)),*) => {
        $(impl From<$kind> for Input {
            fn from(input: $kind) -> Self {
                Self::$variant(input)
            }
        })*
    };
}

into_input! {
    Pen(PenInput), Scene(SceneInput), Study(StudyInput), Leave(LeaveInput), Share(ShareInput),
    Solver(SolverInput)
}

impl Input {
    /// What dropping this file on the game means.
    pub fn dropped(path: PathBuf) -> Self {
        match has_plugin_extension(&path) {
            true => SolverInput::AddSolver(path).into(),
            false => LeaveInput::Open(path).into(),
        }
    }

    /// What choosing a stored game means: a finished one is reviewed, and any other taken up.
    pub fn chosen(game: &Summary) -> Self {
        match game.status {
            Status::Won | Status::Revealed => StudyInput::Review(Some(game.name.clone())).into(),
            Status::Untouched | Status::UnderWay => LeaveInput::TakeUp(game.name.clone()).into(),
        }
    }
}

//! What the player must see or answer before playing on.

use crate::{Cause, Framing, MergeTally, Notice, Summary};

/// What the session is asking or telling. Answer with Confirm or Dismiss.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    /// Something went wrong.
    Notice(Notice),
    /// Leave a game that could not be saved?
    LeaveUnsaved,
    /// Show the solution?
    ShowSolution,
    /// Start this puzzle again?
    Restart,
    /// Resume this game, or play the same puzzle as it has just come, with these moves or none?
    Resume(Box<Summary>, Option<Box<Summary>>),
    /// Replace the editor's puzzle, which has this many givens and clues?
    ReplaceDraft(usize, usize),
    /// Where is the board in this picture? A front end that cannot show it says that none was found.
    Corners(Framing),
    /// Delete the plug-in of this name? The cause is why it does not work, if it does not.
    RemoveSolver(String, Option<Cause>),
    /// Slow work, and its progress from 0 to 1.
    Waiting(WaitKind, f32),
    /// A backup has been merged in.
    Merged(MergeTally),
    /// The player has just won.
    Won,
    /// The limit is reached. Only a new game or going on untimed ends this one.
    TimeUp,
}

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitKind {
    /// A new puzzle.
    Making,
    /// The reading of a long file, or proof that its puzzle has one solution, and the rating.
    Checking,
    /// The reading of a picture.
    Scanning,
    /// The solution.
    Solving,
    /// The moves of a paced rival.
    Pacing,
    /// A PDF.
    Printing,
    /// A picture of the board.
    Drawing,
    /// A backup to be written or merged in.
    Copying,
}

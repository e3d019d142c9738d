//! Asking the system for a file. The window asks, and whatever hosts it answers.

use std::path::PathBuf;

use ninefold_game::{Input, save};
use ninefold_text::Words;

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    /// To open a save or a puzzle.
    Open,
    /// To save the game.
    Save,
    /// To install a plug-in.
    AddSolver,
}

/// A wish for the system's file dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    /// What the file is for.
    pub purpose: FilePurpose,
    /// Where to start looking.
    pub folder: PathBuf,
    /// The name to suggest for a save.
    pub name: String,
}

/// How the system's file dialog ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer {
    /// The player chose this file.
    Chosen(PathBuf),
    /// The player chose none.
    Cancelled,
    /// The system has no such dialog, so the window shows its own.
    NoDialog,
}

impl FilePurpose {
    pub(crate) fn title(self, words: &Words) -> &str {
        match self {
            Self::Open => words.open_title(),
            Self::Save => words.save_title(),
            Self::AddSolver => words.add_solver_title(),
        }
    }

    pub(crate) fn input(self, path: PathBuf) -> Input {
        match self {
            Self::Open => Input::Open(path),
            Self::Save => Input::SaveAs(path),
            Self::AddSolver => Input::AddSolver(path),
        }
    }
}

/// The path with the ending that a save has, added if it is missing.
pub(crate) fn as_save(path: PathBuf) -> PathBuf {
    if save::has_extension(&path) { path } else { path.with_added_extension(save::EXTENSION) }
}

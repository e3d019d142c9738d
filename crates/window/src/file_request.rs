//! Asking the system for a file. The window asks, and whatever hosts it answers.

use std::path::{Path, PathBuf};

use ninefold_game::export::{ExportOptions, PrintOptions};
use ninefold_game::{Input, LeaveInput, SceneKind, Session, ShareInput, SolverInput, backup, save};
use ninefold_text::Words;

/// What a file is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    /// To open a save or a puzzle.
    Open,
    /// To read a picture.
    Picture,
    /// The same for one that the camera is to take.
    Photo,
    /// To save the game.
    Save,
    /// To write a backup.
    BackUp,
    /// To merge one in.
    Merge,
    /// To install a plug-in.
    AddSolver,
    /// To write the puzzle in another format.
    Export(ExportOptions),
    /// To write a PDF.
    Print(PrintOptions),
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

impl FileRequest {
    /// Suggests a name, and the folder of the last file that was used.
    pub(crate) fn new(purpose: FilePurpose, session: &Session, last_file: Option<&Path>) -> Self {
        let last_folder = last_file.and_then(Path::parent).map(Path::to_owned);
        let last_name = session.last_copy().and_then(|path| path.file_name()?.to_str());
        let is_review = matches!(session.scene(), SceneKind::Review(_));
        let name = match (&purpose, last_name) {
            (FilePurpose::Save, Some(name)) if !is_review => name.to_owned(),
            (FilePurpose::Print(options), _) if !options.sections.is_empty() => {
                "sudoku-worksheets.pdf".to_owned()
            }
            (FilePurpose::BackUp, _) => {
                format!("sudoku-{}.{}", session.today(), backup::EXTENSION)
            }
            _ => {
                let side = session.board().size().side();
                format!("sudoku-{side}x{side}.{}", purpose.extension().unwrap_or_default())
            }
        };
        Self {
            purpose,
            folder: last_folder
                .filter(|folder| folder.is_dir())
                .or_else(std::env::home_dir)
                .unwrap_or_default(),
            name,
        }
    }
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
    pub(crate) fn title<'w>(&self, words: &'w Words) -> &'w str {
        match self {
            Self::Open => words.open_title(),
            Self::Picture | Self::Photo => words.from_picture_title(),
            Self::Save => words.save_title(),
            Self::BackUp => words.back_up_title(),
            Self::Merge => words.merge_backup(),
            Self::AddSolver => words.add_solver_title(),
            Self::Export(_) => words.export(),
            Self::Print(_) => words.print(),
        }
    }

    pub(crate) fn input(self, path: PathBuf) -> Input {
        match self {
            Self::BackUp => ShareInput::BackUp(path).into(),
            Self::Open | Self::Picture | Self::Photo | Self::Merge => LeaveInput::Open(path).into(),
            Self::Save => ShareInput::SaveAs(path).into(),
            Self::AddSolver => SolverInput::AddSolver(path).into(),
            Self::Export(options) => ShareInput::Export(options, path).into(),
            Self::Print(options) => ShareInput::Print(options, path).into(),
        }
    }

    /// The ending of the file, if it is one to be written.
    pub(crate) fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Picture | Self::Photo | Self::Merge | Self::AddSolver => None,
            Self::BackUp => Some(backup::EXTENSION),
            Self::Save => Some(save::EXTENSION),
            Self::Export(options) => Some(options.kind.extension()),
            Self::Print(_) => Some("pdf"),
        }
    }
}

/// The path with this ending, added if it is missing.
pub(crate) fn ending_in(path: PathBuf, extension: &str) -> PathBuf {
    let has_it = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    if has_it { path } else { path.with_added_extension(extension) }
}

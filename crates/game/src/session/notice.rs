use std::path::PathBuf;

use ninefold_grid::Grid;
use ninefold_text::Words;

use crate::Cause;

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file that the player chose does not open.
    CannotOpen(PathBuf, Cause),
    /// The puzzle from this source has no solution or several, which the editor can show.
    Improper(PathBuf, Cause, Grid),
    /// An export or a PDF was not written.
    CannotExport(PathBuf, Cause),
    /// The game last in hand does not open.
    CannotResume(PathBuf, Cause),
    /// The game was not written here.
    CannotSave(PathBuf, Cause),
    /// The settings do not open.
    CannotReadSettings(PathBuf, Cause),
    /// The settings were not written.
    CannotSaveSettings(PathBuf, Cause),
    /// The progress in Learn does not open.
    CannotReadLearning(PathBuf, Cause),
    /// The progress in Learn was not written.
    CannotSaveLearning(PathBuf, Cause),
    /// This file gives no solver.
    CannotUsePlugin(PathBuf, Cause),
    /// This plug-in is still there.
    CannotRemovePlugin(PathBuf, Cause),
    /// The solver of this name gave no answer that we could use.
    SolverFailed(String, Cause),
    /// Work that needs no solver of the player's choice ended with no result.
    WorkLost,
}

impl Notice {
    /// What went wrong, where, and why.
    pub fn text(&self, words: &Words) -> String {
        let why = |cause: &Cause| cause.sentence(words);
        match self {
            Self::CannotOpen(path, cause) | Self::Improper(path, cause, _) => {
                words.cannot_open(path.to_string_lossy(), why(cause))
            }
            Self::CannotExport(path, cause) => {
                words.cannot_export(path.to_string_lossy(), why(cause))
            }
            Self::CannotResume(path, cause) => {
                words.cannot_resume(path.to_string_lossy(), why(cause))
            }
            Self::CannotSave(path, cause) => words.cannot_save(path.to_string_lossy(), why(cause)),
            Self::CannotReadSettings(path, cause) => {
                words.cannot_read_settings(path.to_string_lossy(), why(cause))
            }
            Self::CannotSaveSettings(path, cause) => {
                words.cannot_save_settings(path.to_string_lossy(), why(cause))
            }
            Self::CannotReadLearning(path, cause) => {
                words.cannot_read_learning(path.to_string_lossy(), why(cause))
            }
            Self::CannotSaveLearning(path, cause) => {
                words.cannot_save_learning(path.to_string_lossy(), why(cause))
            }
            Self::CannotUsePlugin(path, cause) => {
                words.cannot_use_plugin(path.to_string_lossy(), why(cause))
            }
            Self::CannotRemovePlugin(path, cause) => {
                words.cannot_remove_plugin(path.to_string_lossy(), why(cause))
            }
            Self::SolverFailed(name, cause) => words.solver_failed(name, why(cause)),
            Self::WorkLost => words.work_lost().to_owned(),
        }
    }
}

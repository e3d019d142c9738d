use std::path::{Path, PathBuf};

use ninefold_rules::Puzzle;
use ninefold_text::Words;

use crate::Cause;

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file that the player chose does not open.
    CannotOpen(PathBuf, Cause),
    /// The puzzle from this source has no solution or several, which the editor can show.
    Improper(PathBuf, Cause, Puzzle),
    /// An export or a PDF was not written.
    CannotExport(PathBuf, Cause),
    /// A copy of the game was not written here.
    CannotSave(PathBuf, Cause),
    /// The game last in hand does not open. With its file, where it has one.
    CannotResume(Option<PathBuf>, Cause),
    /// Something stored does not open. With its file, where that would help.
    CannotRead(Stored, Option<PathBuf>, Cause),
    /// Something was not stored. With the data folder, where there is one.
    CannotStore(Stored, Option<PathBuf>, Cause),
    /// A stored game is still there.
    CannotDelete(Cause),
    /// This file gives no solver.
    CannotUsePlugin(PathBuf, Cause),
    /// This plug-in is still there.
    CannotRemovePlugin(PathBuf, Cause),
    /// The solver of this name gave no answer that we could use.
    SolverFailed(String, Cause),
    /// Work ended with no result, through no fault of a solver.
    WorkLost,
    /// A page could not fetch what it reads pictures with.
    NoPictureReader,
}

/// What the game keeps for the player by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    /// A game.
    Game,
    /// The preferences, and the choices for the next game.
    Settings,
    /// The progress in Learn.
    Learning,
    /// The puzzle in the editor.
    Draft,
}

impl Stored {
    fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Settings => "settings",
            Self::Learning => "learning",
            Self::Draft => "draft",
        }
    }
}

impl Notice {
    /// What went wrong, where, and why.
    pub fn text(&self, words: &Words) -> String {
        let why = |cause: &Cause| cause.sentence(words);
        let shown = |path: &Path| path.to_string_lossy().into_owned();
        let file = |path: &Option<PathBuf>| path.as_deref().map(|it| words.its_file(shown(it)));
        let and = |text: String, line: Option<String>| match line {
            Some(line) => format!("{text}\n{line}"),
            None => text,
        };
        match self {
            Self::CannotOpen(path, cause) | Self::Improper(path, cause, _) => {
                words.cannot_open(shown(path), why(cause))
            }
            Self::CannotExport(path, cause) => words.cannot_export(shown(path), why(cause)),
            Self::CannotSave(path, cause) => words.cannot_save(shown(path), why(cause)),
            Self::CannotResume(path, cause) => and(words.cannot_resume(why(cause)), file(path)),
            Self::CannotRead(item, path, cause) => {
                and(words.cannot_read(item.name(), why(cause)), file(path))
            }
            Self::CannotStore(item, folder, cause) => {
                let folder = folder.as_deref().map(|it| words.data_folder(shown(it)));
                and(words.cannot_store(item.name(), why(cause)), folder)
            }
            Self::CannotDelete(cause) => words.cannot_delete(why(cause)),
            Self::CannotUsePlugin(path, cause) => words.cannot_use_plugin(shown(path), why(cause)),
            Self::CannotRemovePlugin(path, cause) => {
                words.cannot_remove_plugin(shown(path), why(cause))
            }
            Self::SolverFailed(name, cause) => words.solver_failed(name, why(cause)),
            Self::NoPictureReader => words.scan_not_fetched().to_owned(),
            Self::WorkLost => words.work_lost().to_owned(),
        }
    }
}

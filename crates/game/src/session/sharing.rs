//! Puzzles that go out: to the clipboard, to files and to paper.

use std::path::PathBuf;

use ninefold_formats::Progress;
use ninefold_generate::Seed;
use rand::RngExt;

use super::{Notice, Scene, Session, Task};
use crate::export::{Export, Exported, PrintLayout, export};
use crate::store::write_export;
use crate::{Cause, Game};

/// A format, and whether the player's entries and notes go along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportOrder {
    /// The format.
    pub kind: Export,
    /// Whether entries and notes go along, where the format has room for them.
    pub with_progress: bool,
}

/// What to print, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PrintOrder {
    /// How many new puzzles to make, as for the next game. With `None`, the one on the board.
    pub booklet: Option<usize>,
    /// The paper, and what goes on it.
    pub layout: PrintLayout,
}

impl Session {
    /// The puzzle on the board in another format.
    pub fn exported(&self, order: ExportOrder) -> Result<Vec<u8>, Cause> {
        let with_progress = order.with_progress || order.kind == Export::PencilMarks;
        export(order.kind, &[self.on_the_board(with_progress)], self.words(), self.symbols())
    }

    fn on_the_board(&self, with_progress: bool) -> Exported {
        let (board, candidates) = (self.board(), self.picture().candidates);
        let game: Option<&Game> = match self.scene() {
            Scene::Play => Some(&self.game),
            Scene::Review(review) => Some(review.game()),
            _ => None,
        };
        let notes = |cell| match &candidates {
            _ if board.digits()[cell].is_some() => Default::default(),
            Some(position) => position.candidates(cell),
            None => board.marks(cell).centre,
        };
        let progress = with_progress.then(|| Progress {
            digits: board.digits().clone(),
            notes: board.size().cells().map(notes).collect(),
            elapsed: game.map(|game| game.elapsed(self.now)),
        });
        Exported {
            givens: board.givens().clone(),
            progress,
            title: game.and_then(|game| game.title.clone()),
            difficulty: game.and_then(|game| game.particulars().difficulty),
        }
    }

    pub(super) fn export_to(&mut self, order: ExportOrder, path: PathBuf) {
        let content = self.exported(order);
        self.deliver(path, content);
    }

    pub(super) fn print(&mut self, order: PrintOrder, path: PathBuf) {
        let (runner, now) = (self.runner.as_ref(), self.now);
        self.task = Some(match order.booklet {
            None => Task::print(
                runner,
                self.on_the_board(false),
                (order.layout, self.voice(), path),
                now,
            ),
            Some(count) => {
                let (recipe, seed) = (self.settings.recipe(), Seed::new(self.random.random()));
                let paper = (order.layout, self.voice_at(recipe.size), path);
                Task::print_new(runner, (recipe, seed, count), self.solver(), paper, now)
            }
        });
    }

    pub(super) fn deliver(&mut self, path: PathBuf, content: Result<Vec<u8>, Cause>) {
        match content.and_then(|content| write_export(&path, &content)) {
            Ok(()) => self.last_written = Some((path, self.now)),
            Err(cause) => self.notices.push_back(Notice::CannotExport(path, cause)),
        }
    }
}

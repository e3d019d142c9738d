//! Puzzles that go out: to the clipboard, to files and to paper.

use std::path::PathBuf;

use ninefold_formats::Progress;
use ninefold_generate::Seed;
use ninefold_grid::DigitSet;
use rand::RngExt;

use super::{Notice, Scene, Session, Task};
use crate::export::{Draw, Export, Exported, Print, PrintLayout, Subject, export};
use crate::making::Make;
use crate::store::write_export;
use crate::{Cause, Marks};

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

pub(super) enum Destination {
    File(PathBuf),
    Clipboard(Export),
}

impl Session {
    /// What [`Input::Copy`](crate::Input::Copy) has made since the last call.
    pub fn take_copied(&mut self) -> Option<(Export, Vec<u8>)> {
        self.copied.take()
    }

    /// The format that Save writes where the board holds a puzzle but no game. Otherwise it is a save.
    pub fn save_format(&self) -> Option<ExportOrder> {
        let kind = match self.scene() {
            Scene::Play | Scene::Review(_) => return None,
            Scene::Editor | Scene::Tutorial => Export::Grid,
            Scene::Lesson(_) => Export::PencilMarks,
        };
        Some(ExportOrder { kind, with_progress: kind.holds_progress() })
    }

    /// Text is made at once, and a picture in the background.
    pub(super) fn export(&mut self, order: ExportOrder, destination: Destination) {
        let puzzle = self.on_the_board(order.with_progress);
        let voice = self.voice();
        let kind = order.kind;
        if kind.format().is_some() {
            self.deliver(destination, export(kind, &[puzzle], voice.words, voice.symbols));
        } else {
            let draw = Draw { kind, puzzle, voice };
            self.task = Some(Task::draw(self.runner.as_ref(), draw, destination, self.now));
        }
    }

    fn on_the_board(&self, with_progress: bool) -> Exported {
        let board = self.board();
        let (game, elapsed) = match self.scene() {
            Scene::Play => (Some(&self.game), Some(self.game.elapsed(self.now))),
            Scene::Review(review) => (Some(review.game()), Some(review.time())),
            _ => (None, None),
        };
        // A hint draws candidates too, but they are not the player's notes.
        let of_lesson = self.picture().candidates.filter(|_| game.is_none());
        let notes = |cell| match (&of_lesson, board.marks(cell)) {
            _ if board.digits()[cell].is_some() => DigitSet::EMPTY,
            (Some(position), _) => position.candidates(cell),
            (None, Marks { corner, centre, .. }) => corner | centre,
        };
        let progress = with_progress.then(|| Progress {
            digits: board.digits().clone(),
            notes: board.size().cells().map(notes).collect(),
            elapsed,
        });
        Exported {
            givens: board.givens().clone(),
            progress,
            title: game.and_then(|game| game.title.clone()),
            difficulty: game.and_then(|game| game.particulars().difficulty),
        }
    }

    pub(super) fn print(&mut self, order: PrintOrder, path: PathBuf) {
        let (subject, voice) = match order.booklet {
            None => (Subject::This(self.on_the_board(false)), self.voice()),
            Some(count) => {
                let (recipe, seed) = (self.settings.recipe(), Seed::new(self.random.random()));
                let make = Make { recipe, seed, solver: self.solver() };
                (Subject::New(make, count), self.voice_at(recipe.size))
            }
        };
        let print = Print { subject, layout: order.layout, voice };
        self.task =
            Some(Task::print(self.runner.as_ref(), print, Destination::File(path), self.now));
    }

    pub(super) fn deliver(&mut self, destination: Destination, content: Result<Vec<u8>, Cause>) {
        match destination {
            // Only formats that suit the board are offered, so there is no failure to tell of.
            Destination::Clipboard(kind) => self.copied = content.ok().map(|it| (kind, it)),
            Destination::File(path) => {
                match content.and_then(|it| write_export(self.files.as_ref(), &path, &it)) {
                    Ok(()) => self.last_written = Some((path, self.now)),
                    Err(cause) => self.notices.push_back(Notice::CannotExport(path, cause)),
                }
            }
        }
    }
}

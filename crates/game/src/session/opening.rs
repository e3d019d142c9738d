//! Puzzles that come from outside: files, links and the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_formats::Entry;
use ninefold_grid::Grid;

use super::{Notice, Session, Task};
use crate::{Cause, Difficulty, Game, Opened, title};

/// More than this takes too long to read between two frames.
const READ_AT_ONCE: u64 = 256 << 10;

/// Where a puzzle came from.
pub(super) enum Source {
    File(PathBuf),
    /// Text that was typed or pasted, and what the player would call it.
    Text(&'static str),
    /// A link, and the same.
    Link(&'static str),
    /// Our copy of the collection of this name.
    StoredCollection(String),
}

impl Source {
    pub(super) fn name(&self) -> PathBuf {
        match self {
            Self::File(path) => path.clone(),
            Self::Text(name) | Self::Link(name) => name.into(),
            Self::StoredCollection(name) => name.into(),
        }
    }
}

impl Session {
    pub(super) fn open(&mut self, path: PathBuf) {
        let (length, files) = (self.files.length(&path).unwrap_or(0), Arc::clone(&self.files));
        self.read(Source::File(path.clone()), length, move || {
            Opened::from_bytes(&path, &files.read(&path)?)
        });
    }

    pub(super) fn open_link(&mut self, link: &str) {
        let source = Source::Link(self.words().the_link());
        match Opened::from_bytes(&source.name(), link.as_bytes()) {
            Ok(Opened::Puzzle(entry))
                if entry.puzzle.as_ref() == Ok(self.game.board().givens()) =>
            {
                self.turn_to_game();
            }
            opened => self.take_in(source, opened),
        }
    }

    pub(super) fn paste(&mut self, text: String) {
        let name = self.words().pasted_text();
        self.read(Source::Text(name), text.len() as u64, move || {
            Opened::from_bytes(name.as_ref(), text.as_bytes())
        });
    }

    fn read(
        &mut self,
        source: Source,
        length: u64,
        read: impl FnOnce() -> Result<Opened, Cause> + Send + 'static,
    ) {
        if length > READ_AT_ONCE {
            self.task = Some(Task::read(self.runner.as_ref(), source, read, self.now));
        } else {
            self.take_in(source, read());
        }
    }

    pub(super) fn take_in(&mut self, source: Source, opened: Result<Opened, Cause>) {
        match opened {
            Ok(Opened::Saved(game)) if game.phase().is_over() => self.show_finished(*game),
            Ok(Opened::Saved(game)) => self.task = Some(Task::saved(game, self.now)),
            Ok(Opened::Puzzle(entry)) => self.play_entry(source, *entry),
            Ok(Opened::Collection(entries, content)) => {
                self.take_collection(&source.name(), entries, content);
            }
            Err(cause) => self.notices.push_back(Notice::CannotOpen(source.name(), cause)),
        }
    }

    /// While the editor is open, a puzzle goes into it, whatever its solutions. A link is for playing.
    pub(super) fn play_entry(&mut self, source: Source, entry: Entry) {
        match entry.puzzle.clone() {
            Ok(puzzle) if self.editor().is_some() && !matches!(source, Source::Link(_)) => {
                self.offer_to_editor(puzzle);
            }
            Ok(puzzle) => {
                self.task =
                    Some(Task::check(self.runner.as_ref(), source, puzzle, entry, self.now));
            }
            Err(flaw) => self.take_in(source, Err(Cause::Flaw(entry.line, flaw))),
        }
    }

    /// A checked puzzle, with what its file knew of it.
    pub(super) fn play_checked(
        &mut self,
        source: &Source,
        puzzle: Grid,
        difficulty: Difficulty,
        entry: Entry,
    ) {
        let fresh = self.fresh_game(puzzle, difficulty);
        let mut game = match entry.progress {
            Some(progress) => Game::carried_on(fresh, &progress, self.now),
            None => fresh,
        };
        game.title = entry.title.as_deref().and_then(title::tidy);
        game.particulars.is_only_copy = matches!(source, Source::Text(_) | Source::Link(_));
        game.cover(true, self.now);
        self.arrive(game);
    }
}

//! Puzzles that come from outside: files, the clipboard and collections.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_formats::Entry;
use ninefold_grid::Grid;

use super::{Notice, Session, Task};
use crate::{Cause, Collection, Difficulty, Game, Opened, title};

/// More than this takes too long to read between two frames.
const READ_AT_ONCE: u64 = 256 << 10;
/// So much of a file's name leaves room in a header for the puzzle's number.
const NAME_IN_TITLE: usize = 15;

impl Session {
    pub(super) fn open(&mut self, path: PathBuf) {
        let (length, files) = (self.files.length(&path).unwrap_or(0), Arc::clone(&self.files));
        self.read(path, length, move |path| Opened::from_bytes(path, &files.read(path)?));
    }

    pub(super) fn open_link(&mut self, link: String) {
        let source = PathBuf::from(self.words().the_link());
        match Opened::from_bytes(&source, link.as_bytes()) {
            Ok(Opened::Puzzle(entry))
                if entry.puzzle.as_ref() == Ok(self.game.board().givens()) => {}
            opened => self.take_in(source, opened),
        }
    }

    pub(super) fn paste(&mut self, text: String) {
        let source = PathBuf::from(self.words().pasted_text());
        self.read(source, text.len() as u64, move |it| Opened::from_bytes(it, text.as_bytes()));
    }

    fn read(
        &mut self,
        source: PathBuf,
        length: u64,
        read: impl FnOnce(&Path) -> Result<Opened, Cause> + Send + 'static,
    ) {
        if length > READ_AT_ONCE {
            self.task = Some(Task::read(self.runner.as_ref(), source, read, self.now));
        } else {
            let opened = read(&source);
            self.take_in(source, opened);
        }
    }

    pub(super) fn take_in(&mut self, source: PathBuf, opened: Result<Opened, Cause>) {
        match opened {
            Ok(opened) => self.play(source, opened),
            Err(cause) => self.notices.push_back(Notice::CannotOpen(source, cause)),
        }
    }

    pub(super) fn play(&mut self, source: PathBuf, opened: Opened) {
        match opened {
            Opened::Saved(game) if game.phase().is_over() => self.show_finished(*game),
            Opened::Saved(game) => self.play_new(*game),
            Opened::Puzzle(entry) => self.play_entry(source, *entry),
            Opened::Collection(entries) => {
                self.collection = Some(Collection::new(source, entries));
                self.show_collection();
            }
        }
    }

    /// While the editor is open, a puzzle goes into it, whatever its solutions.
    fn play_entry(&mut self, source: PathBuf, entry: Entry) {
        match entry.puzzle.clone() {
            Ok(puzzle) if self.editor().is_some() => {
                self.close_collection();
                self.put_in_editor(puzzle);
            }
            Ok(puzzle) => {
                self.task =
                    Some(Task::check(self.runner.as_ref(), source, puzzle, entry, self.now));
            }
            Err(flaw) => {
                self.notices.push_back(Notice::CannotOpen(source, Cause::Flaw(entry.line, flaw)));
            }
        }
    }

    /// A checked puzzle, with what its file knew of it.
    pub(super) fn play_checked(&mut self, puzzle: Grid, difficulty: Difficulty, entry: Entry) {
        let fresh = self.fresh_game(puzzle, difficulty);
        let mut game = match entry.progress {
            Some(progress) => Game::carried_on(fresh, &progress, self.now),
            None => fresh,
        };
        game.title = entry.title.as_deref().and_then(title::tidy);
        self.play_afresh(game);
        if self.draft.as_ref() == Some(self.game.board().givens()) {
            self.set_draft(None);
        }
    }

    /// The collection last opened.
    pub fn collection(&self) -> Option<&Collection> {
        self.collection.as_ref()
    }

    /// The same, while its list is on show.
    pub fn open_collection(&self) -> Option<&Collection> {
        self.collection().filter(|collection| collection.is_open())
    }

    /// Whether the game in hand was chosen from it.
    pub fn plays_from_collection(&self) -> bool {
        let chosen = self.collection().and_then(|it| it.entries().get(it.last_chosen()?));
        chosen.is_some_and(|entry| entry.puzzle.as_ref() == Ok(self.game.board().givens()))
    }

    pub(super) fn close_collection(&mut self) {
        self.collection.iter_mut().for_each(Collection::close);
    }

    pub(super) fn show_collection(&mut self) {
        if let Some(collection) = &mut self.collection {
            collection.open();
            self.question = None;
        }
    }

    /// The list stays until the puzzle is on the board, since it may yet be refused.
    pub(super) fn choose_from_collection(&mut self, place: usize) {
        let words = self.words();
        let Some(collection) = &mut self.collection else { return };
        let source = collection.source().to_owned();
        if let Some(mut entry) = collection.choose(place) {
            let name = source.file_stem().unwrap_or_default().to_string_lossy();
            let name = title::shortened(&name, NAME_IN_TITLE);
            entry.title.get_or_insert_with(|| words.numbered_in(name, place + 1));
            self.play_entry(source, entry);
        }
    }
}

//! Puzzles that come from outside: files, the clipboard, collections and the editor.

use std::path::PathBuf;

use ninefold_formats::Entry;
use ninefold_grid::{Grid, Size};

use super::{Notice, Session, Study, Task};
use crate::editor::Editor;
use crate::{Cause, Collection, Difficulty, Game, Opened};

impl Session {
    pub(super) fn open(&mut self, path: PathBuf) {
        let opened = Opened::from_file(&path);
        self.take_in(path, opened);
    }

    pub(super) fn paste(&mut self, text: &str) {
        let source = PathBuf::from(self.words().pasted_text());
        let opened = Opened::from_bytes(&source, text.as_bytes());
        self.take_in(source, opened);
    }

    fn take_in(&mut self, source: PathBuf, opened: Result<Opened, Cause>) {
        match opened {
            Ok(opened) => self.play(source, opened),
            Err(cause) => self.notices.push_back(Notice::CannotOpen(source, cause)),
        }
    }

    pub(super) fn play(&mut self, source: PathBuf, opened: Opened) {
        match opened {
            Opened::Saved(mut game) => {
                // A win from a file may be anybody's, so it sets no best time.
                game.particulars.is_repeat |= game.phase().is_over();
                self.play_new(*game);
            }
            Opened::Puzzle(entry) => self.play_entry(source, *entry),
            Opened::Collection(entries) => {
                self.collection = Some(Collection::new(source, entries));
                self.show_collection();
            }
        }
    }

    /// While the editor is open, a puzzle goes into it, whatever its solutions.
    fn play_entry(&mut self, source: PathBuf, entry: Entry) {
        match (self.studies.last_mut(), &entry.puzzle) {
            (Some(Study::Editor(editor)), Ok(puzzle)) => {
                editor.replace(puzzle.clone());
                self.pen.select(None);
            }
            _ => self.task = Some(Task::check(self.runner.as_ref(), source, entry, self.now)),
        }
    }

    /// A checked puzzle, with what its file knew of it.
    pub(super) fn play_checked(&mut self, puzzle: Grid, difficulty: Difficulty, entry: Entry) {
        let fresh = self.fresh_game(puzzle, difficulty);
        let mut game = match entry.progress {
            Some(progress) => Game::carried_on(fresh, &progress, self.now),
            None => fresh,
        };
        game.title = entry.title;
        self.play_afresh(game);
        self.draft.take_if(|draft| draft == self.game.board().givens());
    }

    /// The collection last opened.
    pub fn collection(&self) -> Option<&Collection> {
        self.collection.as_ref()
    }

    /// The same, while its list is on show.
    pub fn open_collection(&self) -> Option<&Collection> {
        self.collection().filter(|collection| collection.is_open())
    }

    pub(super) fn show_collection(&mut self) {
        if let Some(collection) = &mut self.collection {
            collection.open(self.runner.as_ref());
            self.question = None;
        }
    }

    pub(super) fn choose_from_collection(&mut self, place: usize) {
        let words = self.words();
        let Some(collection) = &mut self.collection else { return };
        let source = collection.source().to_owned();
        if let Some(mut entry) = collection.choose(place) {
            let name = source.file_stem().unwrap_or_default().to_string_lossy();
            entry.title.get_or_insert_with(|| words.numbered_in(name, place + 1));
            self.play_entry(source, entry);
        }
    }

    /// Opens the editor on this puzzle, or else on what was last left in it.
    pub(super) fn edit(&mut self, puzzle: Option<Grid>) {
        self.notices.pop_front_if(|notice| matches!(notice, Notice::Improper(..)));
        self.keep_draft();
        let mut editor =
            Editor::new(self.draft.take().unwrap_or_else(|| Grid::empty(self.settings.size)));
        puzzle.into_iter().for_each(|puzzle| editor.replace(puzzle));
        let first_blank = editor.board().givens().blanks().next();
        self.study(Study::Editor(Box::new(editor)));
        self.pen.select(first_blank);
    }

    /// Leaving the editor must not cost what was typed.
    pub(super) fn keep_draft(&mut self) {
        if let Some(Study::Editor(editor)) = self.studies.last() {
            self.draft =
                Some(editor.board().givens().clone()).filter(|it| it.filled().next().is_some());
        }
    }

    pub(super) fn clear_editor(&mut self, size: Size) {
        if let Some(Study::Editor(editor)) = self.studies.last_mut() {
            editor.replace(Grid::empty(size));
            self.pen.select(size.cell(0, 0));
        }
    }

    pub(super) fn add_given(&mut self) {
        if let Some(Study::Editor(editor)) = self.studies.last_mut()
            && let Some(cell) = editor.add_given()
        {
            self.pen.select(Some(cell));
        }
    }

    pub(super) fn play_edited(&mut self) {
        if let Some(Study::Editor(editor)) = self.studies.last() {
            let source = PathBuf::from(self.words().typed_puzzle());
            let entry = Entry::from(editor.board().givens().clone());
            self.task = Some(Task::check(self.runner.as_ref(), source, entry, self.now));
        }
    }
}

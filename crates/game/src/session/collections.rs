//! The collection last opened, which outlasts the program.

use std::path::Path;

use ninefold_formats::Entry;

use super::opening::Source;
use super::{Notice, Session, Task};
use crate::store::{Bookmark, COLLECTION};
use crate::{Cause, Collection, Opened, title};

/// So much of a file's name leaves room in a header for the puzzle's number.
const NAME_IN_TITLE: usize = 15;

impl Session {
    /// The name of the collection last opened, which [`Input::ShowCollection`](crate::Input) lists.
    pub fn collection_name(&self) -> Option<&str> {
        self.bookmark.as_ref().map(|bookmark| bookmark.name.as_str())
    }

    /// That collection, once it has been read in this run.
    pub fn collection(&self) -> Option<&Collection> {
        self.collection.as_ref()
    }

    /// The same, while its list is on show.
    pub fn open_collection(&self) -> Option<&Collection> {
        self.collection().filter(|collection| collection.is_open())
    }

    /// Whether the game in hand was chosen from it.
    pub fn plays_from_collection(&self) -> bool {
        let chosen = self.bookmark.as_ref().and_then(|bookmark| bookmark.givens.as_deref());
        chosen == Some(&self.game.board().givens().to_string())
    }

    pub(super) fn take_collection(&mut self, source: &Path, entries: Vec<Entry>, content: Vec<u8>) {
        self.shelf.write_collection(content);
        (self.collection, self.bookmark) = (Some(Collection::new(source.into(), entries)), None);
        self.show_collection();
    }

    pub(super) fn restore_collection(&mut self, name: String, opened: Result<Opened, Cause>) {
        if let Ok(Opened::Collection(entries, _)) = opened {
            let collection = self.collection.insert(Collection::new(name.into(), entries));
            let number = self.bookmark.as_ref().and_then(|bookmark| bookmark.number);
            number.and_then(|number| collection.choose(number.checked_sub(1)?));
            self.show_collection();
        } else {
            let cause = opened.err().unwrap_or(Cause::Damaged);
            self.notices.push_back(Notice::CannotOpen(name.into(), cause));
            if let Some(bookmark) = self.bookmark.take() {
                self.shelf.write_bookmark(&Bookmark { open: false, ..bookmark });
            }
        }
    }

    /// A long collection would hold up every start, so it is read only when its list is wanted.
    pub(super) fn show_collection(&mut self) {
        if let Some(collection) = &mut self.collection {
            collection.open();
        } else if let Some(bookmark) = &self.bookmark {
            let (source, storage) =
                (Source::StoredCollection(bookmark.name.clone()), self.shelf.storage());
            let read = move || Opened::from_bytes(COLLECTION.as_ref(), &storage.read(COLLECTION)?);
            self.task = Some(Task::read(self.runner.as_ref(), source, read, self.now));
        } else {
            return;
        }
        self.question = None;
    }

    pub(super) fn close_collection(&mut self) {
        self.collection.iter_mut().for_each(Collection::close);
    }

    pub(super) fn keep_bookmark(&mut self) {
        let now = self.collection.as_ref().map(Collection::bookmark);
        let Some(now) = now.filter(|now| self.bookmark.as_ref() != Some(now)) else { return };
        // The stored copy may be of a collection that another running copy has opened since.
        let is_ours = self.bookmark.is_none() || {
            self.shelf.finish_writing();
            self.shelf.read_bookmark().is_none_or(|stored| stored.name == now.name)
        };
        if is_ours {
            self.shelf.write_bookmark(&now);
        }
        self.bookmark = Some(now);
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
            self.play_entry(Source::File(source), entry);
        }
    }
}

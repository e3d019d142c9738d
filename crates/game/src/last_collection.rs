//! The collection last opened, which outlasts the program.

use std::path::PathBuf;

use ninefold_formats::Entry;

use crate::context::Context;
use crate::effect::{Effect, Source};
use crate::store::{Bookmark, COLLECTION};
use crate::{Cause, Collection, Notice, Opened, opening, title};

/// So much of a file's name leaves room in a header for the puzzle's number.
const NAME_IN_TITLE: usize = 15;

pub(crate) struct LastCollection {
    /// Once it has been read in this run.
    pub(crate) list: Option<Collection>,
    pub(crate) bookmark: Option<Bookmark>,
}

impl LastCollection {
    pub(crate) fn replace(&mut self, source: PathBuf, entries: Vec<Entry>) {
        self.list.insert(Collection::new(source, entries)).open();
        self.bookmark = None;
    }

    /// Takes in our own copy, as [`Self::show`] had it read.
    pub(crate) fn restore(
        &mut self,
        name: String,
        opened: Result<Opened, Cause>,
        context: &mut Context,
    ) -> Effect {
        let Ok(Opened::Collection(entries, _)) = opened else {
            if let Some(bookmark) = self.bookmark.take() {
                context.store.write_bookmark(&Bookmark { open: false, ..bookmark });
            }
            let cause = opened.err().unwrap_or(Cause::Damaged);
            return Effect::Tell(Notice::CannotOpen(name.into(), cause));
        };
        let list = self.list.insert(Collection::new(name.into(), entries));
        let number = self.bookmark.as_ref().and_then(|bookmark| bookmark.number);
        number.and_then(|number| list.choose(number.checked_sub(1)?));
        self.show(context)
    }

    /// A long collection would hold up every start, so it is read only when its list is wanted.
    pub(crate) fn show(&mut self, context: &Context) -> Effect {
        match (&mut self.list, &self.bookmark) {
            (Some(list), _) => list.open(),
            (None, Some(Bookmark { name, .. })) => {
                let storage = context.store.storage();
                let read =
                    move || Opened::from_bytes(COLLECTION.as_ref(), &storage.read(COLLECTION)?);
                return opening::read(
                    Source::StoredCollection(name.clone()),
                    u64::MAX,
                    context,
                    read,
                );
            }
            (None, None) => {}
        }
        Effect::None
    }

    pub(crate) fn close(&mut self) {
        self.list.iter_mut().for_each(Collection::close);
    }

    /// The list stays until the puzzle is on the board, since it may yet be refused.
    pub(crate) fn choose(&mut self, place: usize, context: &Context) -> Option<Effect> {
        let list = self.list.as_mut()?;
        let (mut entry, source) = (list.choose(place)?, list.source().to_owned());
        let name = source.file_stem().unwrap_or_default().to_string_lossy();
        let name = title::shortened(&name, NAME_IN_TITLE);
        entry.title.get_or_insert_with(|| context.words().numbered_in(name, place + 1));
        Some(Effect::Read(Source::File(source), Ok(Opened::Puzzle(Box::new(entry)))))
    }

    /// Goes on grading, and keeps the stored bookmark up to date.
    pub(crate) fn poll(&mut self, context: &mut Context) {
        let Some(list) = &mut self.list else { return };
        list.poll(context.runner());
        let now = list.bookmark();
        if self.bookmark.as_ref() == Some(&now) {
            return;
        }
        // The stored copy may be of a collection that another running copy has opened since.
        let is_ours = self.bookmark.is_none() || {
            context.store.finish_writing();
            context.store.read_bookmark().is_none_or(|stored| stored.name == now.name)
        };
        if is_ours {
            context.store.write_bookmark(&now);
        }
        self.bookmark = Some(now);
    }
}

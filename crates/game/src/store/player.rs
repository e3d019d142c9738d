//! The player's games and settings in storage.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::game_in_hand::GameInHand;
use super::names::{daily_name, game_names, is_game_name};
use super::writer::{Receipt, Writer};
use super::{Bookmark, Storage, collection_file, draft_file, learning_file, save, settings_file};
use crate::daily::Daily;
use crate::{Board, Cause, Date, Game, Learning, Moment, Notice, Settings, Stored};

const SETTINGS: &str = "settings.json";
const LEARNING: &str = "learning.json";
/// Names the game last in hand. File times would mislead once the system time is set back.
const LAST_GAME: &str = "last-game.txt";
const DRAFT: &str = "draft.txt";
const BOOKMARK: &str = "collection.json";
pub(crate) const COLLECTION: &str = "collection.txt";

/// Those that a backup holds, beside the games and the plug-ins.
pub(crate) const SINGLE_ITEMS: [&str; 5] = [SETTINGS, LEARNING, DRAFT, COLLECTION, BOOKMARK];

pub(crate) struct Store {
    storage: Arc<dyn Storage>,
    writer: Writer,
    settings: Settings,
    learning: Learning,
    /// What was left in the editor.
    draft: Option<Board>,
    in_hand: Option<GameInHand>,
    /// For the names of games.
    random: Pcg64Mcg,
    /// What did not open, and so is never replaced.
    unreadable: Vec<Stored>,
    /// What failed at its last write. The player is told once, not at every move.
    failing: Vec<Stored>,
    notices: Vec<Notice>,
}

impl Store {
    pub(crate) fn open(storage: Arc<dyn Storage>, seed: u64) -> Self {
        let draft = draft_file::decode(&storage.read(DRAFT).unwrap_or_default());
        let mut store = Self {
            writer: Writer::new(Arc::clone(&storage)),
            storage,
            settings: Settings::default(),
            learning: Learning::default(),
            draft,
            in_hand: None,
            random: Pcg64Mcg::seed_from_u64(seed),
            unreadable: Vec::new(),
            failing: Vec::new(),
            notices: Vec::new(),
        };
        store.settings = store.read_or_default(Stored::Settings, SETTINGS, settings_file::decode);
        store.learning = store.read_or_default(Stored::Learning, LEARNING, learning_file::decode);
        store
    }

    pub(crate) fn storage(&self) -> Arc<dyn Storage> {
        Arc::clone(&self.storage)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        // An editor or a newer version may have changed the file since it was read.
        self.read_or_default(Stored::Settings, SETTINGS, settings_file::decode);
        if !self.unreadable.contains(&Stored::Settings) {
            self.writer.write(SETTINGS, settings_file::encode(&self.settings));
        }
    }

    pub(crate) fn learning(&self) -> &Learning {
        &self.learning
    }

    /// Makes a change on top of whatever another running copy has recorded.
    pub(crate) fn change_learning(&mut self, change: impl FnOnce(&mut Learning)) {
        let stored = self.read_or_default(Stored::Learning, LEARNING, learning_file::decode);
        self.learning.merge(stored);
        change(&mut self.learning);
        if !self.unreadable.contains(&Stored::Learning) {
            self.writer.write(LEARNING, learning_file::encode(self.learning.clone()));
        }
    }

    pub(crate) fn draft(&self) -> Option<&Board> {
        self.draft.as_ref()
    }

    pub(crate) fn set_draft(&mut self, draft: Option<&Board>) {
        if draft != self.draft() {
            self.writer.write(DRAFT, draft.map(draft_file::encode).unwrap_or_default());
            self.draft = draft.cloned();
        }
    }

    /// Keeps a copy of a collection, since a browser cannot open the player's file again.
    pub(crate) fn write_collection(&mut self, content: Vec<u8>) {
        self.writer.write(COLLECTION, content);
    }

    pub(crate) fn read_bookmark(&self) -> Option<Bookmark> {
        self.storage.stamp(COLLECTION)?;
        collection_file::decode(&self.storage.read(BOOKMARK).ok()?)
    }

    pub(crate) fn write_bookmark(&mut self, bookmark: &Bookmark) {
        self.writer.write(BOOKMARK, collection_file::encode(bookmark.clone()));
    }

    /// Takes in those of a backup. Where only one can be kept, that is the player's own. Says whether
    /// that has left out a draft.
    pub(crate) fn merge(&mut self, items: &BTreeMap<String, Vec<u8>>) -> bool {
        if let Some(Ok(theirs)) = items.get(SETTINGS).map(|it| settings_file::decode(it)) {
            self.change_settings(|mine| *mine = settings_file::fill_in(mine, &theirs));
        }
        if let Some(Ok(theirs)) = items.get(LEARNING).map(|it| learning_file::decode(it)) {
            self.change_learning(|mine| mine.merge(theirs));
        }
        for name in [COLLECTION, BOOKMARK]
            .into_iter()
            .filter(|_| self.storage.stamp(BOOKMARK).is_none())
            .collect::<Vec<_>>()
        {
            items
                .get(name)
                .into_iter()
                .for_each(|content| self.writer.write(name, content.clone()));
        }
        let draft = items.get(DRAFT).and_then(|it| draft_file::decode(it));
        if self.draft.is_none() {
            self.set_draft(draft.as_ref());
        }
        self.finish_writing();
        draft.is_some() && draft != self.draft
    }

    fn read_or_default<T: Default>(
        &mut self,
        item: Stored,
        name: &str,
        decode: fn(&[u8]) -> Result<T, Cause>,
    ) -> T {
        let read = self.storage.read(name).map_err(Cause::from);
        read.and_then(|bytes| decode(&bytes)).unwrap_or_else(|cause| {
            if cause.is_absence() {
                self.unreadable.retain(|&other| other != item);
            } else if !self.unreadable.contains(&item) {
                self.unreadable.push(item);
                self.notices.push(Notice::CannotRead(item, self.storage.locate(name), cause));
            }
            T::default()
        })
    }

    /// Takes up the game that was last in hand, unless another running copy has it.
    pub(crate) fn take_last(&mut self) -> Option<Game> {
        let storage = self.storage.as_ref();
        let pointer = String::from_utf8(storage.read(LAST_GAME).unwrap_or_default()).ok();
        // Listing thousands of games would hold up the start, so that is the last resort.
        let name = pointer
            .map(|pointer| pointer.trim_ascii().to_owned())
            .filter(|name| is_game_name(name) && storage.stamp(name).is_some())
            .or_else(|| game_names(storage).into_iter().next())?;
        match self.take(&name) {
            Ok(game) => Some(game),
            Err(Cause::InUse) => None,
            Err(cause) => {
                self.notices.push(Notice::CannotResume(self.storage.locate(&name), cause));
                None
            }
        }
    }

    /// Takes up a stored game in place of the one in hand.
    pub(crate) fn take(&mut self, name: &str) -> Result<Game, Cause> {
        let claimed = GameInHand::claim(self.storage.as_ref(), name)?;
        let game = self.read_game(name)?;
        self.hold(claimed);
        self.mark_as_last();
        Ok(game)
    }

    /// Gives a game a file of its own, in place of the one in hand.
    pub(crate) fn take_new(&mut self, game: &Game, now: Moment) {
        let claimed = GameInHand::new(self.storage.as_ref(), game, &mut self.random);
        let name = claimed.name.clone();
        self.hold(claimed);
        self.writer.write(&name, save::encode(game, now));
        self.mark_as_last();
    }

    /// Leaves no game in hand.
    pub(crate) fn put_down(&mut self) {
        self.finish_writing();
        self.in_hand = None;
    }

    fn hold(&mut self, claimed: GameInHand) {
        // The old claim must outlast the old game's last write.
        self.finish_writing();
        self.in_hand = Some(claimed);
    }

    /// A game whose file has gone to another running copy moves to a new one, so both keep their moves.
    pub(crate) fn write_game(&mut self, game: &Game, now: Moment) {
        let Some(in_hand) = &mut self.in_hand else { return };
        if in_hand.renew(self.storage.as_ref(), game) {
            self.writer.write(&in_hand.name, save::encode(game, now));
        } else {
            self.take_new(game, now);
        }
    }

    pub(crate) fn mark_as_last(&mut self) {
        if let Some(GameInHand { name, .. }) = &self.in_hand {
            self.writer.write(LAST_GAME, format!("{name}\n"));
        }
    }

    pub(crate) fn has_no_other_game(&self) -> bool {
        game_names(self.storage.as_ref()).iter().all(|name| self.held() == Some(name))
    }

    /// The name of the game in hand.
    pub(crate) fn held(&self) -> Option<&str> {
        self.in_hand.as_ref().map(|game| game.name.as_str())
    }

    /// What to tell the player of a stored game that does not open.
    pub(crate) fn refusal(&self, name: &str, cause: Cause) -> Notice {
        let file = self.storage.locate(name).filter(|_| cause != Cause::InUse);
        Notice::CannotRead(Stored::Game, file, cause)
    }

    /// Whether the last write of the game in hand failed.
    pub(crate) fn is_failing(&self) -> bool {
        self.in_hand.is_some() && self.failing.contains(&Stored::Game)
    }

    /// Waits until all that was written is on the disk, or has failed.
    pub(crate) fn finish_writing(&mut self) {
        let receipts = self.writer.finish();
        self.file_receipts(receipts);
    }

    /// What the player has not yet been told.
    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        let receipts = self.writer.poll();
        self.file_receipts(receipts);
        std::mem::take(&mut self.notices)
    }

    fn file_receipts(&mut self, receipts: Vec<Receipt>) {
        for Receipt { name, result } in receipts {
            let item = match name.as_str() {
                SETTINGS => Stored::Settings,
                LEARNING => Stored::Learning,
                DRAFT => Stored::Draft,
                // Losing these costs the player no work.
                LAST_GAME | BOOKMARK | COLLECTION => continue,
                _ => Stored::Game,
            };
            match result {
                Ok(()) => self.failing.retain(|&other| other != item),
                Err(_) if self.failing.contains(&item) => {}
                Err(cause) => {
                    self.notices.push(Notice::CannotStore(item, self.storage.locate(""), cause));
                    self.failing.push(item);
                }
            }
        }
    }

    /// The name of the first game played on a daily puzzle, if it opens.
    pub(crate) fn find_daily(&self, day: Date, daily: Daily) -> Option<String> {
        Some(daily_name(day, daily)).filter(|name| self.read_game(name).is_ok())
    }

    pub(crate) fn read_game(&self, name: &str) -> Result<Game, Cause> {
        save::decode(&self.storage.read(name)?)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish_writing();
    }
}

//! The player's games and settings in storage.
//!
//! Each game has a file of its own, claimed while it is in hand. So a new game never replaces an
//! old one, and two running copies never write to the same file.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_grid::Grid;
use rand::Rng;

use super::names::{any_name, daily_name, game_names, is_game_name};
use super::writer::{Receipt, Writer};
use super::{Claim, Storage, learning_file, save, settings_file};
use crate::{Cause, Date, Game, Learning, Level, Moment, Notice, Particulars, Settings};

const SETTINGS: &str = "settings.json";
const LEARNING: &str = "learning.json";
/// Names the game last in hand. File times would mislead once the system time is set back.
const LAST_GAME: &str = "last-game.txt";
const DRAFT: &str = "draft.txt";

pub(crate) struct Shelf {
    storage: Arc<dyn Storage>,
    writer: Writer,
    in_hand: Option<(String, Claim)>,
    /// The files that did not open, and so are never replaced.
    unreadable: Vec<&'static str>,
    /// The items whose last write failed. The player is told once, not at every move.
    failing: Vec<String>,
    notices: Vec<Notice>,
}

impl Shelf {
    pub(crate) fn new(storage: Arc<dyn Storage>) -> Self {
        let writer = Writer::new(Arc::clone(&storage));
        Self {
            storage,
            writer,
            in_hand: None,
            unreadable: Vec::new(),
            failing: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub(crate) fn storage(&self) -> Arc<dyn Storage> {
        Arc::clone(&self.storage)
    }

    pub(crate) fn read_settings(&mut self) -> Settings {
        self.read_or_default(SETTINGS, settings_file::decode, Notice::CannotReadSettings)
    }

    pub(crate) fn write_settings(&mut self, settings: &Settings) {
        // An editor or a newer version may have changed the file since it was read.
        self.read_settings();
        if !self.unreadable.contains(&SETTINGS) {
            self.writer.write(SETTINGS, settings_file::encode(settings));
        }
    }

    pub(crate) fn read_learning(&mut self) -> Learning {
        self.read_or_default(LEARNING, learning_file::decode, Notice::CannotReadLearning)
    }

    /// Makes a change on top of whatever another running copy has recorded.
    pub(crate) fn record_learning(
        &mut self,
        learning: &mut Learning,
        change: impl FnOnce(&mut Learning),
    ) {
        learning.merge(self.read_learning());
        change(learning);
        if !self.unreadable.contains(&LEARNING) {
            self.writer.write(LEARNING, learning_file::encode(learning.clone()));
        }
    }

    /// What was left in the editor.
    pub(crate) fn read_draft(&self) -> Option<Grid> {
        String::from_utf8(self.storage.read(DRAFT).ok()?).ok()?.trim().parse().ok()
    }

    pub(crate) fn write_draft(&mut self, draft: Option<&Grid>) {
        self.writer.write(DRAFT, draft.map(|puzzle| format!("{puzzle}\n")).unwrap_or_default());
    }

    fn read_or_default<T: Default>(
        &mut self,
        name: &'static str,
        decode: fn(&[u8]) -> Result<T, Cause>,
        notice: fn(PathBuf, Cause) -> Notice,
    ) -> T {
        let read = self.storage.read(name).map_err(Cause::from);
        read.and_then(|bytes| decode(&bytes)).unwrap_or_else(|cause| {
            if cause.is_absence() {
                self.unreadable.retain(|&other| other != name);
            } else if !self.unreadable.contains(&name) {
                self.unreadable.push(name);
                self.notices.push(notice(self.storage.locate(name), cause));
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
        let claim = self.storage.claim(name).ok_or(Cause::InUse)?;
        let game = self.read_game(name)?;
        self.hold(name.to_owned(), claim);
        self.mark_as_last();
        Ok(game)
    }

    /// Gives a game a file of its own, in place of the one in hand.
    pub(crate) fn take_new(&mut self, game: &Game, now: Moment, random: &mut impl Rng) {
        let Particulars { daily, difficulty, .. } = *game.particulars();
        let daily = daily.zip(difficulty).map(|(day, it)| daily_name(day, it.level));
        let by_chance = std::iter::repeat_with(|| any_name(game.board().size(), random));
        for name in daily.into_iter().chain(by_chance) {
            if let Some(claim) =
                self.storage.claim(&name).filter(|_| self.storage.stamp(&name).is_none())
            {
                self.hold(name, claim);
                break;
            }
        }
        self.write_game(game, now);
        self.mark_as_last();
    }

    /// Leaves no game in hand.
    pub(crate) fn put_down(&mut self) {
        self.finish_writing();
        self.in_hand = None;
    }

    fn hold(&mut self, name: String, claim: Claim) {
        // The old claim must outlast the old game's last write.
        self.finish_writing();
        // A disk that failed the old game is no news when it fails the new one.
        self.failing.iter_mut().filter(|it| is_game_name(it)).for_each(|it| it.clone_from(&name));
        self.in_hand = Some((name, claim));
    }

    pub(crate) fn write_game(&mut self, game: &Game, now: Moment) {
        if let Some((name, _)) = &self.in_hand {
            self.writer.write(name, save::encode(game, now));
        }
    }

    pub(crate) fn mark_as_last(&mut self) {
        if let Some((name, _)) = &self.in_hand {
            self.writer.write(LAST_GAME, format!("{name}\n"));
        }
    }

    /// The name of the game in hand.
    pub(crate) fn held(&self) -> Option<&str> {
        self.in_hand.as_ref().map(|(name, _)| name.as_str())
    }

    pub(crate) fn locate(&self, name: &str) -> PathBuf {
        self.storage.locate(name)
    }

    /// Whether the last write of the game in hand failed.
    pub(crate) fn is_failing(&self) -> bool {
        self.failing.iter().any(|name| self.holds(name))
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
        for Receipt { name, result } in
            receipts.into_iter().filter(|receipt| ![LAST_GAME, DRAFT].contains(&&*receipt.name))
        {
            match result {
                Ok(()) => self.failing.retain(|item| *item != name),
                Err(_) if self.failing.contains(&name) => {}
                Err(cause) => {
                    let notice = match name.as_str() {
                        SETTINGS => Notice::CannotSaveSettings,
                        LEARNING => Notice::CannotSaveLearning,
                        _ => Notice::CannotSave,
                    };
                    self.notices.push(notice(self.locate(&name), cause));
                    self.failing.push(name);
                }
            }
        }
    }

    fn holds(&self, name: &str) -> bool {
        self.held() == Some(name)
    }

    /// The name of the first game played on a daily puzzle, if it opens.
    pub(crate) fn find_daily(&self, day: Date, level: Level) -> Option<String> {
        Some(daily_name(day, level)).filter(|name| self.read_game(name).is_ok())
    }

    pub(crate) fn read_game(&self, name: &str) -> Result<Game, Cause> {
        save::decode(&self.storage.read(name)?)
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.finish_writing();
    }
}

//! The player's games and settings in storage.
//!
//! Each game has a file of its own, claimed while it is in hand. So a new game never replaces an
//! old one, and two running copies never write to the same file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ninefold_grid::Size;
use rand::{Rng, RngExt};

use super::writer::{Receipt, Writer};
use super::{Claim, Storage, save, settings_file};
use crate::{Cause, Difficulty, Game, Moment, Notice, Settings};

const GAMES: &str = "games";
const SETTINGS: &str = "settings.json";
/// Names the game last in hand. File times would mislead once the system time is set back.
const LAST_GAME: &str = "last-game.txt";

/// A game left unfinished.
#[derive(Clone, Debug, PartialEq)]
pub struct EarlierGame {
    /// Its name in storage.
    pub name: String,
    /// The shape of its board.
    pub size: Size,
    /// How hard it is, if that is known.
    pub difficulty: Option<Difficulty>,
    /// How much is filled, from 0 to 1.
    pub fraction_done: f32,
    /// The time played.
    pub elapsed: Duration,
}

pub(crate) struct Shelf {
    storage: Arc<dyn Storage>,
    writer: Writer,
    in_hand: Option<(String, Claim)>,
    may_write_settings: bool,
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
            may_write_settings: true,
            failing: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub(crate) fn read_settings(&mut self) -> Settings {
        let read = self.storage.read(SETTINGS).map_err(Cause::from);
        read.and_then(|bytes| settings_file::decode(&bytes)).unwrap_or_else(|cause| {
            if !cause.is_absence() {
                self.may_write_settings = false;
                self.notices.push(Notice::CannotReadSettings(self.storage.locate(SETTINGS), cause));
            }
            Settings::default()
        })
    }

    pub(crate) fn write_settings(&mut self, settings: &Settings) {
        if self.may_write_settings {
            // An editor or a newer version may have changed the file since it was read.
            self.read_settings();
        }
        if self.may_write_settings {
            self.writer.write(SETTINGS, settings_file::encode(settings));
        }
    }

    /// Takes up the game that was last in hand, unless another running copy has it.
    pub(crate) fn take_last(&mut self) -> Option<Game> {
        let pointer = self.storage.read(LAST_GAME).unwrap_or_default();
        let games = self.game_names();
        let name =
            games.iter().find(|name| name.as_bytes() == pointer.trim_ascii()).or(games.first())?;
        match self.take(name) {
            Ok(game) => Some(game),
            Err(Cause::InUse) => None,
            Err(cause) => {
                self.notices.push(Notice::CannotResume(self.storage.locate(name), cause));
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
        let side = game.board().size().side();
        loop {
            let name = format!(
                "{GAMES}/{side}x{side}-{:012x}.{}",
                random.random::<u64>() >> 16,
                save::EXTENSION
            );
            if let Some(claim) =
                self.storage.claim(&name).filter(|_| self.storage.read(&name).is_err())
            {
                self.hold(name, claim);
                break;
            }
        }
        self.write_game(game, now);
        self.mark_as_last();
    }

    fn hold(&mut self, name: String, claim: Claim) {
        // The old claim must outlast the old game's last write.
        self.finish_writing();
        // A disk that failed the old game is no news when it fails the new one.
        if let Some((old, _)) = self.in_hand.replace((name.clone(), claim)) {
            self.failing
                .iter_mut()
                .filter(|item| **item == old)
                .for_each(|item| item.clone_from(&name));
        }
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

    /// The other games that were begun and not finished, the last played first.
    pub(crate) fn earlier_games(&self) -> Vec<EarlierGame> {
        let describe = |name: String| {
            let game = self.read_game(&name).ok().filter(Game::is_under_way)?;
            let (size, fraction_done) = (game.board().size(), game.board().fraction_done());
            Some(EarlierGame {
                name,
                size,
                difficulty: game.difficulty(),
                fraction_done,
                elapsed: game.elapsed(Moment::ORIGIN),
            })
        };
        self.game_names()
            .into_iter()
            .filter(|name| !self.holds(name))
            .filter_map(describe)
            .collect()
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
            receipts.into_iter().filter(|receipt| receipt.name != LAST_GAME)
        {
            match result {
                Ok(()) => self.failing.retain(|item| *item != name),
                Err(_) if self.failing.contains(&name) => {}
                Err(cause) => {
                    let notice = if name == SETTINGS {
                        Notice::CannotSaveSettings
                    } else {
                        Notice::CannotSave
                    };
                    self.notices.push(notice(self.locate(&name), cause));
                    self.failing.push(name);
                }
            }
        }
    }

    fn holds(&self, name: &str) -> bool {
        self.in_hand.as_ref().is_some_and(|(held, _)| held == name)
    }

    fn game_names(&self) -> Vec<String> {
        self.storage
            .list(GAMES)
            .into_iter()
            .filter(|name| save::has_extension(Path::new(name)))
            .collect()
    }

    fn read_game(&self, name: &str) -> Result<Game, Cause> {
        save::decode(&self.storage.read(name)?)
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.finish_writing();
    }
}

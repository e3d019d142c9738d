use std::sync::Arc;

use jiff::civil::Date;
use ninefold_rules::Rules;
use ninefold_text::{Language, Words};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::store::Store;
use crate::voice::Voice;
use crate::{Event, Files, History, Moment, Platform, Runner, Settings, Technique};

/// What every part of a session may use: the time, chance, background work, and what is stored.
pub(crate) struct Context {
    pub(crate) now: Moment,
    pub(crate) store: Store,
    pub(crate) history: History,
    pub(crate) files: Arc<dyn Files>,
    /// What has happened on the board since the front end last asked.
    pub(crate) events: Vec<Event>,
    runner: Box<dyn Runner>,
    random: Pcg64Mcg,
    calendar: Box<dyn Fn() -> Date>,
    system_language: Language,
}

impl Context {
    pub(crate) fn new(platform: Platform, now: Moment) -> Self {
        let Platform { storage, files, runner, seed, language, calendar } = platform;
        Self {
            now,
            store: Store::open(storage, seed),
            history: History::default(),
            files,
            events: Vec::new(),
            runner,
            random: Pcg64Mcg::seed_from_u64(seed),
            calendar,
            system_language: language,
        }
    }

    pub(crate) fn runner(&self) -> &dyn Runner {
        self.runner.as_ref()
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.random.random()
    }

    pub(crate) fn today(&self) -> Date {
        (self.calendar)()
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub(crate) fn words(&self) -> &'static Words {
        self.settings().language.unwrap_or(self.system_language).words()
    }

    pub(crate) fn voice(&self, rules: &Rules) -> Voice {
        Voice { words: self.words(), symbols: self.settings().symbols(rules) }
    }

    /// Remembers that the player was stuck for want of a technique.
    pub(crate) fn note_need(&mut self, technique: Technique) {
        if !self.store.learning().needs().any(|it| it == technique) {
            self.store.change_learning(|learning| learning.note_need(technique));
        }
    }

    pub(crate) fn refresh_history(&mut self) {
        self.history.refresh(self.runner.as_ref(), self.store.storage());
    }
}

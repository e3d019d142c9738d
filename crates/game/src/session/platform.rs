use std::sync::Arc;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use ninefold_text::Language;

use crate::{DataFolder, Runner, Storage, Threads};

/// What a session needs from the world outside.
pub struct Platform {
    /// Keeps games and settings.
    pub storage: Arc<dyn Storage>,
    /// Runs slow work.
    pub runner: Box<dyn Runner>,
    /// The source of all chance.
    pub seed: u64,
    /// The system's language.
    pub language: Language,
    /// Tells the date where the player is.
    pub calendar: Box<dyn Fn() -> Date>,
}

impl Platform {
    /// The user's data folder, threads, and a fresh seed.
    pub fn desktop() -> Self {
        Self {
            storage: Arc::new(DataFolder::of_user()),
            runner: Box::new(Threads),
            seed: rand::random(),
            language: Language::of_system(),
            calendar: Box::new(|| ZonedDateTime::now().date()),
        }
    }
}

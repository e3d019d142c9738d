use std::sync::Arc;

use jiff::civil::Date;
use ninefold_text::Language;

use crate::{Files, Runner, Storage};

/// What a session needs from the world outside.
pub struct Platform {
    /// Keeps games and settings.
    pub storage: Arc<dyn Storage>,
    /// The files that the player opens and saves.
    pub files: Arc<dyn Files>,
    /// Runs slow work.
    pub runner: Box<dyn Runner>,
    /// The source of all chance.
    pub seed: u64,
    /// The system's language.
    pub language: Language,
    /// Tells the date where the player is.
    pub calendar: Box<dyn Fn() -> Date>,
}

#[cfg(not(target_family = "wasm"))]
impl Platform {
    /// The user's data folder, threads, and a fresh seed.
    pub fn desktop() -> Self {
        Self {
            storage: Arc::new(crate::DataFolder::of_user()),
            files: Arc::new(crate::FileSystem),
            runner: Box::new(crate::Threads),
            seed: rand::random(),
            language: Language::of_system(),
            calendar: Box::new(|| jiff::ZonedDateTime::now().date()),
        }
    }
}

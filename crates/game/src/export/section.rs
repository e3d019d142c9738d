use ninefold_generate::{Method, Recipe, Symmetry};
use ninefold_grid::Size;
use serde::{Deserialize, Serialize};

use crate::Level;

/// Some new puzzles of one kind. It starts on a page of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Section {
    /// The shape of their boards.
    pub size: Size,
    /// Their level, or the nearest that the size has.
    pub level: Level,
    /// How many there are.
    pub count: usize,
}

impl Section {
    /// How one of its puzzles is made.
    pub fn recipe(self) -> Recipe {
        let method = Method::Level(self.level.min(Level::hardest_at(self.size)));
        Recipe { size: self.size, method, symmetry: Symmetry::Rotational }
    }

    /// One step harder, to follow it in a set that rises.
    #[must_use]
    pub fn next(self) -> Self {
        let larger = [Size::SIX, Size::NINE].into_iter().find(|&size| size > self.size);
        let harder = Level::hardest_at(self.size).and_easier().find(|&level| level > self.level);
        match (larger.filter(|_| self.level > Level::Beginner), harder) {
            (Some(size), _) => Self { size, level: Level::Beginner, ..self },
            (None, level) => Self { level: level.unwrap_or(self.level), ..self },
        }
    }
}

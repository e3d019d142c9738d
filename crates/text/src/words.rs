use ninefold_grid::Size;
use ninefold_logic::{Position, Step, Technique};

use crate::bundle::Bundle;
use crate::telling::{self, Phrases};
use crate::{Focus, Language, Symbols, Telling};

/// The sentences of one language.
pub struct Words {
    bundle: Bundle,
    techniques: Bundle,
    phrases: Phrases,
}

impl Words {
    pub(crate) const fn new(language: Language) -> Self {
        Self {
            bundle: Bundle { language, table: &GAME },
            techniques: Bundle { language, table: &TECHNIQUES },
            phrases: Phrases::new(language),
        }
    }

    /// The language that they are in.
    pub fn language(&self) -> Language {
        self.bundle.language
    }

    /// What players call a technique.
    pub fn technique_name(&self, technique: Technique) -> String {
        self.techniques.find(technique.name()).unwrap_or_default().to_owned()
    }

    /// How a technique works and why, in a sentence or two.
    pub fn technique_idea(&self, technique: Technique) -> String {
        self.techniques.find(&format!("{}-idea", technique.name())).unwrap_or_default().to_owned()
    }

    /// A step in words and in a picture, given the position before it.
    pub fn tell(&self, position: &Position, step: &Step, symbols: Symbols) -> Telling {
        telling::tell(&self.phrases, position, step, symbols)
    }

    /// The words alone, with no mention of a picture, and with digits as files have them.
    pub fn step(&self, position: &Position, step: &Step) -> Vec<String> {
        let lines = telling::tell_unseen(&self.phrases, position, step);
        lines.into_iter().map(|line| line.text).collect()
    }

    /// A sentence that sends the eye to a part of the board.
    pub fn point_at(&self, size: Size, focus: &Focus, symbols: Symbols) -> String {
        telling::point(&self.phrases, size, focus, symbols)
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

use fluent_bundle::FluentValue;
use ninefold_logic::{Position, Step, Technique};

use crate::Language;
use crate::bundle::Bundle;
use crate::telling::{self, Phrases};

/// The sentences of one language.
pub struct Words {
    language: Language,
    bundle: Bundle,
    /// Messages without arguments are formatted once, since a window asks for them every frame.
    fixed: Vec<String>,
    techniques: Bundle,
    phrases: Phrases,
}

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        let sources = language.sources();
        let bundle = Bundle::new(language, sources.game);
        Self {
            language,
            fixed: bundle.format_all(FIXED_MESSAGES),
            bundle,
            techniques: Bundle::new(language, sources.techniques),
            phrases: Phrases::new(Bundle::new(language, sources.logic)),
        }
    }

    /// The language that they are in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// What players call a technique.
    pub fn technique_name(&self, technique: Technique) -> String {
        self.techniques.format(technique.name(), [])
    }

    /// How a technique works and why, in a sentence or two.
    pub fn technique_idea(&self, technique: Technique) -> String {
        self.techniques.format(&format!("{}-idea", technique.name()), [])
    }

    /// The lines that tell a step, given the position before it. The last is the conclusion, and
    /// what holds only under a supposition is indented by two spaces a level.
    pub fn step(&self, position: &Position, step: &Step) -> Vec<String> {
        telling::tell(&self.phrases, position, step)
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

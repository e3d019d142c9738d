use ninefold_grid::{House, Size};
use ninefold_logic::{Position, Step, Technique};
use ninefold_plan::Single;

use crate::bundle::Bundle;
use crate::telling::{self, Phrases};
use crate::{Language, Sentence, Symbols, Telling};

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

    /// The words alone, with cells by name and with digits as files have them.
    pub fn step(&self, position: &Position, step: &Step) -> Vec<String> {
        let Telling { conclusion, idea, proof, .. } = self.tell(position, step, Symbols::Letters);
        let heading = (!proof.is_empty()).then(|| self.phrases.the_proof().to_owned());
        let proof = proof.into_iter().map(|line| format!("  {}", line.text));
        [conclusion]
            .into_iter()
            .chain(idea)
            .map(|sentence| sentence.named)
            .chain(heading)
            .chain(proof)
            .collect()
    }

    /// A step's conclusion, short enough for a list.
    pub fn brief(&self, size: Size, step: &Step, symbols: Symbols) -> String {
        telling::brief(&self.phrases, size, step, symbols)
    }

    /// Says which digit a step brings into sight.
    pub fn sequel(&self, size: Size, step: &Step, single: Single, symbols: Symbols) -> Sentence {
        telling::sequel(&self.phrases, size, step, single, symbols)
    }

    /// Says that something is in this house.
    pub fn area_clue(&self, size: Size, house: &House) -> Sentence {
        telling::area_clue(&self.phrases, size, house)
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

use ninefold_text::{Language, Symbols, Words};
use serde::{Deserialize, Serialize};

/// The language and the symbols that things are said in.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "(Language, Symbols)", into = "(Language, Symbols)")]
pub(crate) struct Voice {
    pub(crate) words: &'static Words,
    pub(crate) symbols: Symbols,
}

impl PartialEq for Voice {
    fn eq(&self, other: &Self) -> bool {
        (self.words.language(), self.symbols) == (other.words.language(), other.symbols)
    }
}

impl From<(Language, Symbols)> for Voice {
    fn from((language, symbols): (Language, Symbols)) -> Self {
        Self { words: language.words(), symbols }
    }
}

impl From<Voice> for (Language, Symbols) {
    fn from(voice: Voice) -> Self {
        (voice.words.language(), voice.symbols)
    }
}

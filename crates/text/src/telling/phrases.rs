use crate::bundle::Bundle;
use crate::{Language, Words};

/// The parts that steps are told with.
pub(crate) struct Phrases {
    bundle: Bundle,
}

impl Phrases {
    pub(crate) const fn new(language: Language) -> Self {
        Self { bundle: Bundle { language, table: &LOGIC } }
    }

    /// The other sentences of its language.
    pub(crate) fn words(&self) -> &'static Words {
        self.bundle.language.words()
    }
}

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

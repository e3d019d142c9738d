use crate::Language;
use crate::bundle::Bundle;

/// The parts that steps are told with.
pub(crate) struct Phrases {
    bundle: Bundle,
}

impl Phrases {
    pub(crate) const fn new(language: Language) -> Self {
        Self { bundle: Bundle { language, table: &LOGIC } }
    }
}

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

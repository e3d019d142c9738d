use fluent_bundle::FluentValue;

use crate::bundle::Bundle;

/// The pieces that the sentences of a step are made from.
pub(crate) struct Phrases {
    bundle: Bundle,
    fixed: Vec<String>,
}

impl Phrases {
    pub(crate) fn new(bundle: Bundle) -> Self {
        Self { fixed: bundle.format_all(FIXED_MESSAGES), bundle }
    }
}

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Language;

/// The sentences of one language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Messages without arguments are formatted once, since a window asks for them every frame.
    fixed: Vec<String>,
}

impl Words {
    pub(crate) fn new(language: Language, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned()).expect("the build parsed it");
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that isolate right-to-left text have no glyph, and neither language needs them.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let mut words = Self { language, bundle, fixed: Vec::new() };
        words.fixed = FIXED_MESSAGES.iter().map(|id| words.format(id, [])).collect();
        words
    }

    /// The language that they are in.
    pub fn language(&self) -> Language {
        self.language
    }

    fn format<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue<'_>); N]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("the build found every message in every language");
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Language;

/// The messages of one Fluent file.
pub(crate) struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    pub(crate) fn new(language: Language, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned()).expect("the build parsed it");
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that isolate right-to-left text have no glyph, and neither language needs them.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    pub(crate) fn format<const N: usize>(
        &self,
        id: &str,
        arguments: [(&str, FluentValue<'_>); N],
    ) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("every message is there in every language");
        let mut errors = Vec::new();
        let text = self
            .0
            .format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    /// Messages that take no arguments.
    pub(crate) fn format_all(&self, ids: &[&str]) -> Vec<String> {
        ids.iter().map(|id| self.format(id, [])).collect()
    }
}

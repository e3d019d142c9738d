//! The fonts installed on this machine, for characters that ours lack.

use std::collections::HashMap;
use std::rc::Rc;

use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, GenericFamily, Language,
    QueryFamily, QueryFont, QueryStatus, Script, SourceCache,
};
use unicode_script::UnicodeScript;

use super::{Face, Weight};

pub(super) struct SystemFonts {
    collection: Collection,
    sources: SourceCache,
    /// By file and index, so that a document embeds each once.
    faces: HashMap<(u64, u32), Option<Rc<Face>>>,
}

impl SystemFonts {
    pub(super) fn new() -> Self {
        let mut collection =
            Collection::new(CollectionOptions { shared: false, system_fonts: true });
        // The first answer for Han is kept, and one asked for with no language is often Japanese.
        let _ = collection.fallback_families(simplified_chinese());
        Self { collection, sources: SourceCache::default(), faces: HashMap::new() }
    }

    /// The system's own choice for their script, or else any font that has these characters.
    pub(super) fn find(&mut self, characters: &[char], weight: Weight) -> Option<Rc<Face>> {
        let fallback = fallback_for(*characters.first()?);
        let mut names: Vec<String> = self.collection.family_names().map(Into::into).collect();
        names.sort();
        let mut any = vec![QueryFamily::Generic(GenericFamily::SansSerif)];
        any.extend(names.iter().map(|name| QueryFamily::Named(name)));
        // A query tries its families before its fallback, so the first has none.
        [&[], &any[..]].into_iter().find_map(|it| self.search(it, fallback, characters, weight))
    }

    fn search(
        &mut self,
        families: &[QueryFamily<'_>],
        fallback: FallbackKey,
        characters: &[char],
        weight: Weight,
    ) -> Option<Rc<Face>> {
        let weight = if weight == Weight::Bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        let mut query = self.collection.query(&mut self.sources);
        query.set_families(families.iter().copied());
        query.set_fallbacks(fallback);
        query.set_attributes(Attributes { weight, ..Attributes::default() });
        let mut found = None;
        query.matches_with(|font| {
            if font.charmap().is_some_and(|map| map.map(characters[0]).is_some()) {
                let face = self.faces.entry((font.blob.id(), font.index));
                let face = face.or_insert_with(|| load(font)).clone();
                found = face.filter(|face| characters.iter().all(|&it| face.draws(it)));
            }
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}

fn load(font: &QueryFont) -> Option<Rc<Face>> {
    Face::new(font.blob.clone().into_raw_parts().0, font.index).map(Rc::new)
}

/// Punctuation has no script of its own, and what ours lack is mostly Chinese.
fn fallback_for(character: char) -> FallbackKey {
    use unicode_script::Script::{Common, Han};
    match (character.script(), Script::parse(character.script().short_name())) {
        (Common | Han, _) | (_, Err(_)) => simplified_chinese(),
        (_, Ok(script)) => FallbackKey::new(script, None),
    }
}

fn simplified_chinese() -> FallbackKey {
    FallbackKey::new(Script::from_bytes(*b"Hani"), Language::parse("zh-CN").ok().as_ref())
}

use std::collections::BTreeSet;

use ninefold_logic::Technique;
use ninefold_text::Language;

#[test]
fn every_technique_has_a_name_and_an_idea_of_its_own_in_every_language() {
    let mut seen = BTreeSet::new();
    for words in Language::ALL.map(Language::words) {
        let mut names = BTreeSet::new();
        for &technique in Technique::ALL {
            let (name, idea) = (words.technique_name(technique), words.technique_idea(technique));
            assert!(!name.is_empty() && names.insert(name), "{technique:?}");
            assert!(idea.ends_with(['.', '。']) && seen.insert(idea), "{technique:?}");
        }
    }
}

use std::collections::{BTreeMap, BTreeSet};

use ninefold_course::Chapter;
use ninefold_logic::Technique;
use ninefold_rules::Rule;

/// Finding a technique this often in practice, with no help and no wrong try, masters it.
pub const FINDS_FOR_MASTERY: u32 = 3;

/// An older need has most likely been met since.
const NEEDS_KEPT: usize = 8;

/// How far the player has come in Learn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learning {
    /// Whether the tutorial was played to its end.
    pub knows_rules: bool,
    /// The ids of the rules whose tutorials were played to their end.
    pub(crate) rules: BTreeSet<String>,
    /// By name, so that the techniques of a later version are kept.
    pub(crate) finds: BTreeMap<String, u32>,
    /// The techniques of the latest hints and stalls, oldest first.
    pub(crate) needs: Vec<String>,
}

impl Learning {
    /// Whether the tutorial on a rule was played to its end.
    pub fn knows(&self, rule: Rule) -> bool {
        self.rules.contains(rule.family().id())
    }

    pub(crate) fn learn_rule(&mut self, rule: Rule) {
        self.rules.insert(rule.family().id().to_owned());
    }

    /// How often the player has found a technique unaided.
    pub fn finds(&self, technique: Technique) -> u32 {
        self.finds.get(technique.name()).copied().unwrap_or(0)
    }

    /// Whether that is often enough.
    pub fn has_mastered(&self, technique: Technique) -> bool {
        self.finds(technique) >= FINDS_FOR_MASTERY
    }

    /// The techniques mastered, in the order of the path.
    pub fn mastered(&self) -> impl Iterator<Item = Technique> {
        path().filter(|&technique| self.has_mastered(technique))
    }

    /// The first technique on the path that the player has lately needed and not yet mastered.
    pub fn needed(&self) -> Option<Technique> {
        path().find(|&technique| {
            self.needs().any(|it| it == technique) && !self.has_mastered(technique)
        })
    }

    /// That one, or else the first on the path that is not yet mastered.
    pub fn next_to_learn(&self) -> Option<Technique> {
        self.needed().or_else(|| path().find(|&technique| !self.has_mastered(technique)))
    }

    pub(crate) fn needs(&self) -> impl Iterator<Item = Technique> {
        self.needs.iter().filter_map(|name| Technique::find(name))
    }

    pub(crate) fn note_need(&mut self, technique: Technique) {
        self.needs.retain(|name| name != technique.name());
        self.needs.push(technique.name().to_owned());
        self.needs.drain(..self.needs.len().saturating_sub(NEEDS_KEPT));
    }

    pub(crate) fn count_find(&mut self, technique: Technique) {
        let count = self.finds(technique).saturating_add(1);
        self.finds.insert(technique.name().to_owned(), count);
    }

    /// Takes in what another running copy has recorded.
    pub(crate) fn merge(&mut self, other: Self) {
        self.knows_rules |= other.knows_rules;
        self.rules.extend(other.rules);
        let theirs = other.needs.into_iter().filter(|name| !self.needs.contains(name));
        self.needs =
            Vec::from_iter(theirs).into_iter().chain(std::mem::take(&mut self.needs)).collect();
        self.needs.drain(..self.needs.len().saturating_sub(NEEDS_KEPT));
        for (technique, count) in other.finds {
            let own = self.finds.entry(technique).or_default();
            *own = count.max(*own);
        }
    }
}

pub(crate) fn path() -> impl Iterator<Item = Technique> {
    Chapter::ALL.iter().flat_map(|chapter| chapter.techniques()).copied()
}

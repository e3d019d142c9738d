use std::collections::BTreeMap;

use ninefold_course::Chapter;
use ninefold_logic::Technique;

/// Finding a technique this often in practice, with no help and no wrong try, masters it.
pub const FINDS_FOR_MASTERY: u32 = 3;

/// How far the player has come in Learn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learning {
    /// Whether the tutorial was played to its end.
    pub knows_rules: bool,
    /// By name, so that the techniques of a later version are kept.
    pub(crate) finds: BTreeMap<String, u32>,
}

impl Learning {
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

    /// The first technique on the path that is not yet mastered.
    pub fn next_to_learn(&self) -> Option<Technique> {
        path().find(|&technique| !self.has_mastered(technique))
    }

    pub(crate) fn count_find(&mut self, technique: Technique) {
        let count = self.finds(technique).saturating_add(1);
        self.finds.insert(technique.name().to_owned(), count);
    }

    /// Takes in what another running copy has recorded.
    pub(crate) fn merge(&mut self, other: Self) {
        self.knows_rules |= other.knows_rules;
        for (technique, count) in other.finds {
            let own = self.finds.entry(technique).or_default();
            *own = count.max(*own);
        }
    }
}

pub(crate) fn path() -> impl Iterator<Item = Technique> {
    Chapter::ALL.iter().flat_map(|chapter| chapter.techniques()).copied()
}

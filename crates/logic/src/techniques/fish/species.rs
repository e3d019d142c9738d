//! What tells one named fish from another.

use ninefold_grid::HouseKind;

use crate::Technique;

/// The kind of line in the bases and the kind in the covers, for any fish but a mutant.
pub(super) const DIRECTIONS: [(HouseKind, HouseKind); 2] =
    [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FishKind {
    /// Rows against columns.
    Basic,
    /// The same, with boxes on either side.
    Franken,
    /// Any other mix of houses.
    Mutant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fins {
    Finless,
    Finned,
    /// Finned, and some base has only one place besides. Only basic fish are told apart by this.
    Sashimi,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Species {
    /// The number of bases, and of covers.
    pub(super) size: usize,
    pub(super) shape: FishKind,
    pub(super) fins: Fins,
}

impl Species {
    pub(super) fn of(technique: Technique) -> Option<Self> {
        use Fins::{Finless, Finned, Sashimi};
        use FishKind::{Basic, Franken, Mutant};
        let (size, shape, fins) = match technique {
            Technique::XWing => (2, Basic, Finless),
            Technique::Swordfish => (3, Basic, Finless),
            Technique::Jellyfish => (4, Basic, Finless),
            Technique::FinnedXWing => (2, Basic, Finned),
            Technique::FinnedSwordfish => (3, Basic, Finned),
            Technique::FinnedJellyfish => (4, Basic, Finned),
            Technique::SashimiXWing => (2, Basic, Sashimi),
            Technique::SashimiSwordfish => (3, Basic, Sashimi),
            Technique::SashimiJellyfish => (4, Basic, Sashimi),
            Technique::FrankenSwordfish => (3, Franken, Finless),
            Technique::FrankenJellyfish => (4, Franken, Finless),
            Technique::FinnedFrankenXWing => (2, Franken, Finned),
            Technique::FinnedFrankenSwordfish => (3, Franken, Finned),
            Technique::FinnedFrankenJellyfish => (4, Franken, Finned),
            Technique::MutantSwordfish => (3, Mutant, Finless),
            Technique::MutantJellyfish => (4, Mutant, Finless),
            Technique::FinnedMutantSwordfish => (3, Mutant, Finned),
            Technique::FinnedMutantJellyfish => (4, Mutant, Finned),
            Technique::FinnedMutantSquirmbag => (5, Mutant, Finned),
            Technique::FinnedMutantWhale => (6, Mutant, Finned),
            _ => return None,
        };
        Some(Self { size, shape, fins })
    }
}

//! The level of a variant, by the hardest step that it needs.

use ninefold_grid::Size;
use ninefold_logic::{Cancelled, Position, Technique};
use ninefold_plan::exhaust;

use crate::Level;

impl Level {
    /// The hardest technique that a variant of this level needs.
    pub fn hardest_in_variants(self) -> Technique {
        match self {
            Self::Beginner | Self::Easy => Technique::SandwichFilling,
            Self::Medium => Technique::RequiredDigit,
            Self::Hard => Technique::HiddenTriple,
            Self::Expert => Technique::Bug3,
            Self::Master => Technique::DynamicForcingChain,
            Self::Extreme => Technique::HARDEST,
        }
    }
}

/// Beginner differs from Easy by its givens alone.
pub(super) fn fewest_givens(level: Level, size: Size) -> usize {
    match level {
        Level::Beginner => size.area() * 2 / 5,
        Level::Easy => size.area() / 4,
        _ => 0,
    }
}

/// Takes every step of a level and of those below it, and says whether that finishes the puzzle.
pub(super) fn solve_at(
    level: Level,
    position: &mut Position,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<bool, Cancelled> {
    let (hardest, plain) = (level.hardest_in_variants(), Level::Hard.hardest_in_variants());
    let between = |from, to| Technique::usual().filter(move |&it| from < it && it <= to);
    // Within a level the order is free, and the last of Master finds most of what the others do.
    let strongest = (level == Level::Master).then_some(hardest);
    let all = between(Technique::NakedSingle, plain.min(hardest))
        .chain(strongest)
        .chain(between(plain, hardest));
    exhaust(position, all, is_cancelled)
}

/// The level of a variant that has one solution, from its start. Any beyond `ceiling` is called
/// Extreme, and the position is then left where that level stalls.
pub(crate) fn level_of(
    position: &mut Position,
    ceiling: Level,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Level, Cancelled> {
    let has_many_givens =
        position.givens().filled().count() >= fewest_givens(Level::Beginner, position.size());
    for level in ceiling.max(Level::Easy).and_easier().skip(1) {
        if solve_at(level, position, is_cancelled)? {
            return Ok(if level == Level::Easy && has_many_givens {
                Level::Beginner
            } else {
                level
            });
        }
    }
    Ok(Level::Extreme)
}

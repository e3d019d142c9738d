//! Whole puzzles that need a technique.

use ninefold_generate::Shuffle;
use ninefold_grid::ClassicRules;
use ninefold_logic::{Cancelled, Position, Reach, Technique, Uniqueness, next_step_up_to};
use ninefold_rules::Puzzle;

use crate::exercise::lines_of;
use crate::variants;

/// Whether [`puzzle`] has one. For the others an easier step nearly always comes first, or the
/// puzzles are so hard that finding one takes seconds.
pub fn has_puzzle(technique: Technique) -> bool {
    use Technique as T;
    const WITH_NONE: [Technique; 13] = [
        T::MultiColours,
        T::DiscontinuousLoop,
        T::AlignedPairExclusion,
        T::Fireworks,
        T::FinnedFrankenXWing,
        T::FrankenSwordfish,
        T::FrankenJellyfish,
        T::AlsXyWing,
        T::AlsChain,
        T::AlignedTripleExclusion,
        T::Nishio,
        T::DynamicForcingChainPlus,
        T::NestedForcingChain,
    ];
    technique.reach() != Reach::OnRequest && !WITH_NONE.contains(&technique)
}

/// A 9×9 puzzle in which the coach comes to this technique before any harder. If there is one that
/// needs nothing harder afterwards either, it is such a one. The seed picks it and shuffles it.
pub fn puzzle(
    technique: Technique,
    seed: u64,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Puzzle>, Cancelled> {
    if technique.reach() == Reach::Variants {
        return Ok(variants::puzzle(technique, seed));
    }
    let mut positions: Vec<Position> =
        lines_of(technique).filter_map(|line| line.parse().ok()).collect();
    let first = seed.checked_rem(positions.len() as u64).unwrap_or(0);
    positions.rotate_left(first as usize);
    let mut harder = None;
    for position in positions {
        let puzzle = Shuffle::new(position.size(), seed).grid(position.givens());
        let (mut here, mut is_needed) = (Position::new(puzzle.clone()), false);
        let ceiling = technique.max(Technique::NakedSingle);
        while let Some(step) = next_step_up_to(&here, ceiling, Uniqueness::Known, is_cancelled)? {
            is_needed |= step.technique == technique;
            here.apply(&step);
        }
        // A puzzle that needs one of the rarest is hard throughout, so there is no better to wait for.
        if is_needed && (here.digits().is_solved() || technique > Technique::GroupedAic) {
            return Ok(Some(Puzzle::classic(puzzle)));
        }
        harder = harder.or(is_needed.then_some(puzzle));
    }
    Ok(harder.map(Puzzle::classic))
}

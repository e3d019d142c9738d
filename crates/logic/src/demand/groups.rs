//! Cells that all differ, and so hold a set of digits.

use ninefold_grid::{Cell, CellSet, DigitSet, Size};

use crate::Position;

/// The most cells that can all differ in a puzzle with clues.
pub(super) const MOST_CELLS: usize = Size::SIXTEEN.side();

/// Cuts some cells into a few groups, each of cells that all see each other.
pub(super) fn cliques(position: &Position, mut left: CellSet, largest: usize) -> Vec<Vec<Cell>> {
    let mut cliques = Vec::new();
    while !left.is_empty() {
        let (mut clique, mut able) = (Vec::new(), left);
        let sees = |cell: Cell, others: CellSet| {
            others.iter().filter(|&other| position.layout().are_peers(cell, other)).count()
        };
        // The cell that sees the most of the others is the likeliest to be in a large group.
        while clique.len() < largest.min(MOST_CELLS)
            && let Some(cell) = able.iter().max_by_key(|&cell| sees(cell, able))
        {
            clique.push(cell);
            (left, able) = (left - cell, able & position.peers(cell));
        }
        clique.sort_unstable();
        cliques.push(clique);
    }
    cliques
}

/// Narrows some cells to what they may hold if each gets one of these digits, as far as singles
/// show. Says whether they can.
pub(super) fn share_out(digits: DigitSet, options: &mut [DigitSet]) -> bool {
    let is_single = |set: DigitSet| set.bits() & set.bits().wrapping_sub(1) == 0;
    loop {
        let [mut once, mut twice, mut settled] = [DigitSet::EMPTY; 3];
        for option in options.iter_mut() {
            *option &= digits;
            if is_single(*option) {
                if (*option - settled).is_empty() {
                    return false;
                }
                settled |= *option;
            }
            twice |= once & *option;
            once |= *option;
        }
        let mut has_changed = false;
        for option in options.iter_mut().filter(|it| !is_single(**it)) {
            let hidden = *option - twice;
            let kept = if hidden.is_empty() { *option - settled } else { hidden };
            if !is_single(hidden) {
                return false;
            }
            has_changed |= std::mem::replace(option, kept) != kept;
        }
        if once != digits || !has_changed {
            return once == digits;
        }
    }
}

/// Keeps what some one of the sets allows. Gives the digits that all those which fit have, unless
/// none fits.
pub(super) fn keep_sets(
    sets: impl Iterator<Item = DigitSet>,
    options: &mut [DigitSet],
) -> Option<DigitSet> {
    let union = options.iter().fold(DigitSet::EMPTY, |all, &option| all | option);
    let ([mut kept, mut trial], mut required) = ([[DigitSet::EMPTY; MOST_CELLS]; 2], None);
    for set in sets.filter(|&set| (set - union).is_empty()) {
        let has_news = required.is_none_or(|digits: DigitSet| !(digits - set).is_empty())
            || options.iter().zip(kept).any(|(&option, kept)| !((option & set) - kept).is_empty());
        let trial = &mut trial[..options.len()];
        trial.copy_from_slice(options);
        if has_news && share_out(set, trial) {
            kept.iter_mut().zip(trial).for_each(|(kept, fitted)| *kept |= *fitted);
            required = Some(required.unwrap_or(set) & set);
        }
    }
    options.iter_mut().zip(kept).for_each(|(option, kept)| *option = kept);
    required
}

//! Cells that lie strictly between two others.

use crate::board::{Board, Narrowed};
use crate::mask::{least, most, up_to};
use crate::places::Place;

/// Tries each end as the lower one, and keeps what either way allows.
pub(super) fn narrow<const W: usize>(cells: &[Place], board: &mut Board<'_, W>) -> Narrowed {
    let (ends, inner) = cells.split_at(2);
    let (mut for_ends, mut for_inner) = ([0; 2], 0);
    for (low, high) in [(0, 1), (1, 0)] {
        let (lows, highs) = (board.mask(ends[low]), board.mask(ends[high]));
        let room = up_to(most(highs) - 1) & !up_to(least(lows));
        let masks = inner.iter().map(|&cell| board.mask(cell) & room);
        let (ceiling, floor) = masks.fold((i32::MAX, 0), |(ceiling, floor), mask| {
            (ceiling.min(most(mask)), floor.max(least(mask)))
        });
        if ceiling > 0 {
            for_ends[low] |= lows & up_to(ceiling - 1);
            for_ends[high] |= highs & !up_to(floor);
            for_inner |= room;
        }
    }
    ends.iter().zip(for_ends).try_for_each(|(&end, allowed)| board.keep(end, allowed))?;
    inner.iter().try_for_each(|&cell| board.keep(cell, for_inner))
}

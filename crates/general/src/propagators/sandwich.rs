//! The total between the lowest and the highest digit of a house.

use crate::board::{Board, Narrowed};
use crate::combinations::Combinations;
use crate::mask::{MAX_SIDE, Mask, is_single, of_value};
use crate::places::Place;

/// Tries each two places for those digits with each filling, and keeps what any of them allows.
pub(super) fn narrow<const W: usize>(
    cells: &[Place],
    total: i32,
    board: &mut Board<'_, W>,
    table: &Combinations,
) -> Narrowed {
    let side = cells.len();
    let crusts = 1 | of_value(side as i32);
    let (mut masks, mut allowed) = ([0; MAX_SIDE], [0; MAX_SIDE]);
    masks.iter_mut().zip(cells).for_each(|(mask, &cell)| *mask = board.mask(cell));
    let masks = &masks[..side];
    for first in (0..side).filter(|&at| masks[at] & crusts != 0) {
        for last in (first + 1..side).filter(|&at| masks[at] & crusts != 0) {
            if (masks[first] | masks[last]) & crusts != crusts {
                continue;
            }
            let inside = masks[first + 1..last].iter();
            let outside = masks[..first].iter().chain(&masks[last + 1..]);
            let (mut fillings, mut others, mut is_possible) = (0, 0, false);
            for filling in table.between(last - first - 1, total, total).iter() {
                let rest = board.all & !filling & !crusts;
                if filling & crusts == 0
                    && can_hold(inside.clone(), filling)
                    && can_hold(outside.clone(), rest)
                {
                    (fillings, others, is_possible) = (fillings | filling, others | rest, true);
                }
            }
            if is_possible {
                let beside =
                    |other: Mask| if is_single(other & crusts) { crusts & !other } else { crusts };
                allowed[..first].iter_mut().for_each(|it| *it |= others);
                allowed[first] |= beside(masks[last]);
                allowed[first + 1..last].iter_mut().for_each(|it| *it |= fillings);
                allowed[last] |= beside(masks[first]);
                allowed[last + 1..].iter_mut().for_each(|it| *it |= others);
            }
        }
    }
    cells.iter().zip(allowed).try_for_each(|(&cell, allowed)| board.keep(cell, allowed))
}

/// Whether each cell has one of these digits, and each digit a cell.
fn can_hold<'a>(mut masks: impl Iterator<Item = &'a Mask>, digits: Mask) -> bool {
    masks.try_fold(digits, |left, mask| (mask & digits != 0).then_some(left & !mask)) == Some(0)
}

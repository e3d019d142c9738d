//! Cells that all differ, and hold one of some sets of digits: a cage, or a run.
//!
//! Each set has a lane of a vector, and is tried with one round of naked and hidden singles.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use crate::board::{Board, Narrowed};
use crate::combinations::{LANES, Sets};
use crate::mask::{MAX_SIDE, Mask, singles};
use crate::places::{Place, Places};

/// Each set has as many digits as there are cells.
#[inline(always)]
pub(super) fn hold_one_of<S: Simd, const W: usize>(
    simd: S,
    cells: &[Place],
    sets: Sets<'_>,
    board: &mut Board<'_, W>,
) -> Narrowed {
    let zero = u16x16::splat(simd, 0);
    let (mut allowed, mut optional) = ([0; MAX_SIDE], 0);
    for (sets, count) in sets.chunks() {
        let sets = u16x16::load_array_ref(simd, sets);
        let is_padding = u16x16::load_array(simd, RANKS).simd_ge(count);
        let (mut settled, mut failed) = (zero, is_padding.to_vector().cast_unsigned());
        for &cell in cells {
            let within = sets & board.mask(cell);
            let single = within & where_single(within);
            failed |= settled & single;
            settled |= single;
        }
        let (mut once, mut twice) = (zero, zero);
        for &cell in cells {
            let within = unsettled(sets & board.mask(cell), settled);
            failed |= where_empty(within);
            twice |= once & within;
            once |= within;
        }
        let possible = where_empty(failed | (once ^ sets));
        for (&cell, allowed) in cells.iter().zip(&mut allowed) {
            let within = unsettled(sets & board.mask(cell), settled);
            let hidden = within & !twice;
            *allowed |= union((hidden | within & where_empty(hidden)) & possible);
        }
        optional |= union(!sets & possible);
    }
    let mut places = Places::EMPTY;
    for (&cell, allowed) in cells.iter().zip(allowed) {
        board.keep(cell, allowed)?;
        places = places | board.site(cell).own;
    }
    for digit in singles(!optional) {
        board.confine(places, digit)?;
    }
    Ok(())
}

const RANKS: [u16; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[inline(always)]
fn where_empty<S: Simd>(masks: u16x16<S>) -> u16x16<S> {
    masks.simd_eq(0).to_vector().cast_unsigned()
}

#[inline(always)]
fn where_single<S: Simd>(masks: u16x16<S>) -> u16x16<S> {
    where_empty(masks & (masks - 1))
}

/// A cell without the digits that others have settled on.
#[inline(always)]
fn unsettled<S: Simd>(masks: u16x16<S>, settled: u16x16<S>) -> u16x16<S> {
    masks & (!settled | where_single(masks))
}

#[inline(always)]
fn union<S: Simd>(masks: u16x16<S>) -> Mask {
    let (low, high) = masks.split();
    let [one, other] = (low | high).bitcast::<fearless_simd::u64x2<S>>().to_array();
    let half = (one | other) | (one | other) >> 32;
    (half | half >> 16) as Mask
}

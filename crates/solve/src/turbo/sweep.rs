//! Singles and locked candidates, in every lane, with no branch.
//!
//! A band or a stack is a *chute*: `L` lines crossing `L` boxes, in segments of `K` cells.
//!
//! ```text
//!          box 0   box 1   box 2
//! line 0 [   S   |   l   |   l   ]    The segment S has line-mates l and box-mates b.
//! line 1 [   b   |       |       ]    A digit missing from all of either kind must be in S,
//! line 2 [   b   |       |       ]    and so in none of the other kind.
//! ```

use fearless_simd::prelude::*;

use super::board::Masks;
use super::vector::{Vector, load, ones, unrolled, where_empty, without_lowest};

/// Applies the rules to one chute, whose cells lie at `line * line_step + place * place_step`.
/// Gives the sum of its cells' [`reading`]s before it began.
#[inline(always)]
pub(super) fn sweep_chute<S: Simd, const L: usize, const K: usize>(
    simd: S,
    cells: &mut [Masks],
    line_step: usize,
    place_step: usize,
) -> Vector<S> {
    let none = Vector::splat(simd, 0);
    let index =
        |line: usize, r#box: usize, at: usize| line * line_step + (r#box * K + at) * place_step;
    let mut gauge = none;

    let (mut any, mut twice, mut must) = ([[none; L]; L], [[none; L]; L], [[none; L]; L]);
    unrolled!(for line in 0..L {
        unrolled!(for r#box in 0..L {
            unrolled!(for at in 0..K {
                let masks = load(simd, &cells[index(line, r#box, at)]);
                let is_settled = where_empty(without_lowest(masks));
                gauge += reading::<S, L, K>(masks);
                must[line][r#box] |= masks & is_settled;
                twice[line][r#box] |= any[line][r#box] & masks;
                any[line][r#box] |= masks;
            });
        });
    });

    unrolled!(for line in 0..L {
        unrolled!(for r#box in 0..L {
            let (in_line, in_box) = mates(none, &any, line, r#box);
            let here = any[line][r#box];
            must[line][r#box] |= here & !(in_line & in_box);
            if counts_digits::<L, K>() {
                must[line][r#box] |= here & ones(here.count_ones().simd_eq(K as u16));
            }
        });
    });

    unrolled!(for line in 0..L {
        unrolled!(for r#box in 0..L {
            let (in_line, in_box) = mates(none, &must, line, r#box);
            let needed = must[line][r#box];
            let mut struck = in_line | in_box;
            if counts_digits::<L, K>() {
                let count = needed.count_ones();
                struck |= !needed & ones(count.simd_eq(K as u16)) | ones(count.simd_gt(K as u16));
            }
            let has_one_place = needed & !twice[line][r#box];
            unrolled!(for at in 0..K {
                let cell = &mut cells[index(line, r#box, at)];
                let masks = load(simd, cell) & !struck;
                let hidden_single = masks & has_one_place;
                hidden_single.simd_eq(0).select(masks, hidden_single).store_array(&mut cell.0);
            });
        });
    });
    gauge
}

/// A cell's part in a sum that stands still when the search has stalled.
///
/// On a small board that is just its mask, which is cheapest and notices every change. On a large
/// one the masks would overflow, so it is 1 for a settled cell.
#[inline(always)]
pub(super) fn reading<S: Simd, const L: usize, const K: usize>(masks: Vector<S>) -> Vector<S> {
    if is_large::<L, K>() { where_empty(without_lowest(masks)) & 1 } else { masks }
}

/// The sum of the readings of a solved board. With no empty cell, and a place for every digit in
/// every house, no other board has it.
pub(super) const fn solved_reading<const L: usize, const K: usize>() -> u16 {
    let side = (L * K) as u16;
    if is_large::<L, K>() { side * side } else { side * ((1 << side) - 1) }
}

const fn is_large<const L: usize, const K: usize>() -> bool {
    L * K > 9
}

/// A segment holds exactly `K` digits, which finds subsets. On large boards that halves the
/// guesses. On 9×9 it saves less than it costs.
const fn counts_digits<const L: usize, const K: usize>() -> bool {
    is_large::<L, K>()
}

/// The union of a segment's line-mates, and that of its box-mates.
#[inline(always)]
fn mates<S: Simd, const L: usize>(
    none: Vector<S>,
    segments: &[[Vector<S>; L]; L],
    line: usize,
    r#box: usize,
) -> (Vector<S>, Vector<S>) {
    let (mut in_line, mut in_box) = (none, none);
    for offset in 1..L {
        in_line |= segments[line][(r#box + offset) % L];
        in_box |= segments[(line + offset) % L][r#box];
    }
    (in_line, in_box)
}

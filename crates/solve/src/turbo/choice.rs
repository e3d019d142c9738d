//! Where a stalled lane guesses.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::board::{Board, LANES, Position};
use super::vector::{Vector, without_lowest};

/// With no more open cells than this, a careful choice costs more than it saves, and the first
/// cell with two candidates will do.
const SMALL_SEARCH: u32 = 42;
/// The same in a search for a second solution, which seldom has to try both ways.
const SMALL_PROBE: u32 = 60;

/// One bit for each cell of the largest board.
type SmallCellSet = [u64; 4];

/// Copies a lane's position out, and gives the cell to guess in.
pub(super) fn copy_and_choose<const R: usize, const C: usize, const AREA: usize>(
    level: Level,
    board: &Board<AREA>,
    lane: usize,
    position: &mut Position<AREA>,
    seeks_second_solution: bool,
) -> usize {
    let first_pair_limit = if seeks_second_solution { SMALL_PROBE } else { SMALL_SEARCH };
    dispatch!(level, simd => {
        board.copy_out(lane, position);
        best_pair::<_, R, C, AREA>(simd, position, first_pair_limit)
            .unwrap_or_else(|| cell_with_fewest_candidates(position))
    })
}

/// The cell with two candidates whose settling touches most: an open peer counts two, and three
/// if it also has two candidates, since it may then be settled in turn.
#[inline(always)]
fn best_pair<S: Simd, const R: usize, const C: usize, const AREA: usize>(
    simd: S,
    position: &Position<AREA>,
    first_pair_limit: u32,
) -> Option<usize> {
    let (mut open, mut pairs) = (SmallCellSet::default(), SmallCellSet::default());
    for first in (0..AREA).step_by(LANES) {
        // The last vector overlaps the one before, rather than run past the end.
        let start = first.min(AREA - LANES);
        let rest = without_lowest(Vector::from_slice(simd, &position[start..][..LANES]));
        let (is_open, has_at_most_two) = (!rest.simd_eq(0), without_lowest(rest).simd_eq(0));
        open[first / 64] |= is_open.to_bitmask() >> (first - start) << (first % 64);
        pairs[first / 64] |=
            (is_open & has_at_most_two).to_bitmask() >> (first - start) << (first % 64);
    }
    let open_cells: u32 = open.iter().map(|word| word.count_ones()).sum();
    if open_cells <= first_pair_limit {
        let word = pairs.iter().position(|&word| word != 0)?;
        return Some(word * 64 + pairs[word].trailing_zeros() as usize);
    }
    let (peers, words) = (&const { peers_by_cell::<R, C, AREA>() }, AREA.div_ceil(64));
    // The score sits above the cell's index, so that one `max` keeps both.
    let mut best = 0;
    for word in 0..words {
        let mut left = pairs[word];
        while left != 0 {
            let cell = word * 64 + left.trailing_zeros() as usize;
            left &= left - 1;
            let mut score = 1;
            for at in 0..words {
                score += 2 * (peers[cell][at] & open[at]).count_ones()
                    + (peers[cell][at] & pairs[at]).count_ones();
            }
            best = best.max((score as usize) << 8 | cell);
        }
    }
    (best != 0).then_some(best & 0xFF)
}

/// For a position in which no cell has just two, as is usual on a sparse board. The count sits
/// above the cell's index, so that the compiler can take the least of many at a time.
#[inline(always)]
fn cell_with_fewest_candidates<const AREA: usize>(position: &Position<AREA>) -> usize {
    let mut least = u16::MAX;
    for (cell, mask) in position.iter().enumerate() {
        // A settled cell wraps round to the highest count.
        least = least.min((mask.count_ones() as u16).wrapping_sub(2) << 8 | cell as u16);
    }
    usize::from(least & 0xFF)
}

/// The mask of a cell's digit in the solved grid whose rows are rotations of one another.
pub(super) fn rotated_digit<const R: usize, const C: usize>(cell: usize) -> u16 {
    let (row, column) = (cell / (R * C), cell % (R * C));
    1 << ((row % R * C + row / R + column) % (R * C))
}

const fn peers_by_cell<const R: usize, const C: usize, const AREA: usize>() -> [SmallCellSet; AREA]
{
    let (side, mut peers) = (R * C, [[0; 4]; AREA]);
    let mut pair = 0;
    while pair < AREA * AREA {
        let (one, other) = (pair / AREA, pair % AREA);
        let shares_line = one / side == other / side || one % side == other % side;
        let shares_box = one / side / R == other / side / R && one % side / C == other % side / C;
        if one != other && (shares_line || shares_box) {
            peers[one][other / 64] |= 1 << (other % 64);
        }
        pair += 1;
    }
    peers
}

//! Where a stalled lane guesses.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::board::{Board, LANES, Position};
use super::failures::Failures;
use super::vector::{Vector, without_lowest};

/// With no more open cells than this, a careful choice costs more than it saves, and the first
/// cell with two candidates will do.
const SMALL_SEARCH: u32 = 42;
/// The same in a search for a second solution, which seldom has to try both ways.
const SMALL_PROBE: u32 = 60;

/// One bit for each cell of the largest board.
type SmallCellSet = [u64; 4];

/// What a search is for, which decides how it guesses.
#[derive(Clone, Copy)]
pub(super) enum Aim<'a, const AREA: usize> {
    /// To come to a solution. Seeds rely on the order of this search.
    First,
    /// To come to one beside a known one. The same holds.
    Second,
    /// To rule out every branch, which repays more care. On a large board it learns from its failures.
    Every(Option<&'a Failures<AREA>>),
}

/// Copies a lane's position out, and gives the cell to guess in.
pub(super) fn copy_and_choose<const R: usize, const C: usize, const AREA: usize>(
    level: Level,
    board: &Board<AREA>,
    lane: usize,
    position: &mut Position<AREA>,
    aim: Aim<'_, AREA>,
) -> usize {
    dispatch!(level, simd => {
        board.copy_out(lane, position);
        choose::<_, R, C, AREA>(simd, position, aim)
    })
}

#[inline(always)]
fn choose<S: Simd, const R: usize, const C: usize, const AREA: usize>(
    simd: S,
    position: &Position<AREA>,
    aim: Aim<'_, AREA>,
) -> usize {
    if let Aim::Every(Some(failures)) = aim
        && R * C > 9
        && let Some(cell) = failures.likeliest_to_fail(simd, position)
    {
        return cell;
    }
    match best_pair::<_, R, C, AREA>(simd, position, aim) {
        Some(cell) => cell,
        None => cell_with_fewest_candidates(position),
    }
}

/// The cell with two candidates whose settling touches most.
#[inline(always)]
fn best_pair<S: Simd, const R: usize, const C: usize, const AREA: usize>(
    simd: S,
    position: &Position<AREA>,
    aim: Aim<'_, AREA>,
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
    if open_cells <= if matches!(aim, Aim::Second) { SMALL_PROBE } else { SMALL_SEARCH } {
        let word = pairs.iter().position(|&word| word != 0)?;
        return Some(word * 64 + pairs[word].trailing_zeros() as usize);
    }
    let (peers, words) = (&const { peers_by_cell::<R, C, AREA>() }, AREA.div_ceil(64));
    // A peer that also has two candidates counts for more, since it may be settled in turn.
    let count = |cell: usize, among: &[u64], weights: [u32; 2]| {
        let mut score = 0;
        for at in 0..words {
            let touched = peers[cell][at] & among[at];
            score +=
                weights[0] * touched.count_ones() + weights[1] * (touched & pairs[at]).count_ones();
        }
        score
    };
    match (aim, position.as_slice().try_into()) {
        (Aim::Every(_), Ok(position)) => {
            let places = places_of_digits(simd, position);
            highest(&pairs[..words], |cell| {
                let digits = [position[cell].trailing_zeros(), position[cell].ilog2()];
                let [low, high] = digits.map(|digit| &places[digit as usize % places.len()]);
                count(cell, &[low[0] | high[0], low[1] | high[1]], [1, 2])
            })
        }
        _ => highest(&pairs[..words], |cell| count(cell, &open, [2, 1])),
    }
}

/// The cells of a 9×9 that have each digit, and room to spare a check of the index.
#[inline(always)]
fn places_of_digits<S: Simd>(simd: S, position: &[u16; 81]) -> [[u64; 2]; 16] {
    let mut places = [[0; 2]; 16];
    // The last part overlaps the one before, rather than run past the end.
    for (start, word, up, down) in [(0, 0, 0, 0), (32, 0, 32, 0), (49, 1, 0, 15)] {
        let low = Vector::from_slice(simd, &position[start..][..LANES]);
        let high = Vector::from_slice(simd, &position[start + LANES..][..LANES]);
        // One instruction gathers the top bits of bytes, so each digit is brought there in turn.
        let mut bytes = (low >> 1).narrow(high >> 1).cast_signed();
        for digit in (0..9).rev() {
            if digit == 0 {
                bytes = (low << 7).narrow(high << 7).cast_signed();
            }
            places[digit][word] |= bytes.simd_lt(0).to_bitmask() << up >> down;
            bytes += bytes;
        }
    }
    places
}

/// The last of the cells with the highest score.
#[inline(always)]
fn highest(cells: &[u64], score: impl Fn(usize) -> u32) -> Option<usize> {
    // The score sits above the cell's index, so that one `max` keeps both.
    let mut best = 0;
    for (word, &(mut left)) in cells.iter().enumerate() {
        while left != 0 {
            let cell = word * 64 + left.trailing_zeros() as usize;
            left &= left - 1;
            best = best.max((score(cell) as usize + 1) << 8 | cell);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_digit_has_its_own_places() {
        let position = std::array::from_fn(|cell| (cell * 197 % 512) as u16);
        let places = dispatch!(Level::new(), simd => places_of_digits(simd, &position));
        for (cell, digit) in (0..81).flat_map(|cell| (0..9).map(move |digit| (cell, digit))) {
            assert_eq!(
                places[digit][cell / 64] >> (cell % 64) & 1,
                u64::from(position[cell] >> digit & 1)
            );
        }
    }
}

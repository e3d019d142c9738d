//! Where a search on a large board has lately failed, which is where it should guess.
//!
//! Backtracking otherwise proves the same dead end again under thousands of unrelated guesses.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::board::{Board, LANES, LaneSet, Position};
use super::vector::{Vector, load, without_lowest};

/// What a dead end adds to the cell of its last guess, and to each cell that it left empty.
const GUESS_BLAME: u16 = 64;
const EMPTY_BLAME: u16 = 24;
/// All blame is halved after so many dead ends.
const HALF_LIFE: u16 = 256;
/// A cell with no more blame than this is no better than any other.
const LEAST_BLAME: u16 = 24;

pub(super) struct Failures<const AREA: usize> {
    weights: [u16; AREA],
    count: u16,
}

impl<const AREA: usize> Failures<AREA> {
    pub(super) fn new() -> Self {
        Self { weights: [0; AREA], count: 0 }
    }

    /// Blames the cell of a lane's last guess.
    pub(super) fn blame_guess(&mut self, cell: usize) {
        self.weights[cell] = self.weights[cell].saturating_add(GUESS_BLAME);
        self.count += 1;
        if self.count == HALF_LIFE {
            self.count = 0;
            self.weights.iter_mut().for_each(|weight| *weight /= 2);
        }
    }

    /// Blames the cells that these lanes have left with no candidate.
    pub(super) fn blame_empty_cells(&mut self, level: Level, board: &Board<AREA>, dead: LaneSet) {
        dispatch!(level, simd => {
            let others = Vector::from_fn(simd, |lane| !dead >> lane & 1);
            for (weight, cell) in self.weights.iter_mut().zip(&board.0) {
                let is_empty = (load(simd, cell) | others).simd_eq(0).any_true();
                *weight = weight.saturating_add(u16::from(is_empty) * EMPTY_BLAME);
            }
        });
    }

    /// The open cell with the most blame, which is halved for each candidate beyond two, up to six.
    #[inline(always)]
    pub(super) fn likeliest_to_fail<S: Simd>(
        &self,
        simd: S,
        position: &Position<AREA>,
    ) -> Option<usize> {
        let none = Vector::splat(simd, 0);
        let (mut best, mut firsts) = (none, none);
        for first in (0..AREA / LANES).map(|it| it * LANES) {
            let mut rest = without_lowest(Vector::from_slice(simd, &position[first..][..LANES]));
            let mut blame = rest
                .simd_eq(0)
                .select(none, Vector::from_slice(simd, &self.weights[first..][..LANES]));
            for _ in 0..4 {
                rest = without_lowest(rest);
                blame = rest.simd_eq(0).select(blame, blame >> 1);
            }
            firsts = blame.simd_gt(best).select(Vector::splat(simd, first as u16), firsts);
            best = best.max(blame);
        }
        let most = best.reduce_max();
        let place = best.simd_eq(most).to_bitmask().trailing_zeros() as usize;
        (most > LEAST_BLAME).then(|| usize::from(firsts.as_slice()[place]) + place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blame_counts_for_less_in_a_cell_with_more_candidates_and_for_nothing_in_a_settled_one() {
        let (mut failures, mut position) = (Failures::<144>::new(), [0b11; 144]);
        let choice = |failures: &Failures<144>, position: &[u16; 144]| dispatch!(Level::new(), simd => failures.likeliest_to_fail(simd, position));
        assert_eq!(choice(&failures, &position), None);
        [143, 143, 143, 20, 20].into_iter().for_each(|cell| failures.blame_guess(cell));
        assert_eq!(choice(&failures, &position), Some(143));
        position[143] = 0b111;
        assert_eq!(choice(&failures, &position), Some(20));
        position[20] = 0b1;
        assert_eq!(choice(&failures, &position), Some(143));
    }
}

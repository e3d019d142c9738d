//! One step for all lanes: sweep, and see where each stands.
//!
//! Boxes have `R` rows and `C` columns, so there are `C` bands and `R` stacks.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::board::{Board, LANES, LaneSet, Masks};
use super::sweep::{reading, solved_reading, sweep_chute};
use super::vector::{Flags, Vector, load, unrolled};

/// Where each lane stands after a step.
pub(super) struct LaneStates {
    /// A cell has no candidate, or a digit has no place in a house.
    pub(super) dead: LaneSet,
    /// Full and legal.
    pub(super) solved: LaneSet,
    /// The last half of the sweep made no headway. Guessing now costs less than making sure that
    /// nothing more follows.
    pub(super) stalled: LaneSet,
}

pub(super) fn step<const R: usize, const C: usize, const AREA: usize>(
    level: Level,
    board: &mut Board<AREA>,
) -> LaneStates {
    dispatch!(level, simd => step_with::<_, R, C, AREA>(simd, board))
}

#[inline(always)]
fn step_with<S: Simd, const R: usize, const C: usize, const AREA: usize>(
    simd: S,
    board: &mut Board<AREA>,
) -> LaneStates {
    // With nothing aligned on the stack, the compiler spills vectors across cache lines.
    std::hint::black_box(&mut Masks([0; LANES]));
    let side = R * C;
    for band in 0..C {
        sweep_chute::<S, R, C>(simd, &mut board.0[band * R * side..][..R * side], side, 1);
    }
    let mut gauge_before = Vector::splat(simd, 0);
    for stack in 0..R {
        gauge_before +=
            sweep_chute::<S, C, R>(simd, &mut board.0[stack * C..][..AREA - side + C], 1, side);
    }

    let census = Census::take::<R, C, AREA>(simd, board);
    let alive = census.is_alive.to_bitmask() as LaneSet;
    let solved = alive & census.gauge.simd_eq(solved_reading::<R, C>()).to_bitmask() as LaneSet;
    let stalled = alive & !solved & census.gauge.simd_eq(gauge_before).to_bitmask() as LaneSet;
    LaneStates { dead: !alive, solved, stalled }
}

struct Census<S: Simd> {
    gauge: Vector<S>,
    is_alive: Flags<S>,
}

impl<S: Simd> Census<S> {
    #[inline(always)]
    fn take<const R: usize, const C: usize, const AREA: usize>(
        simd: S,
        board: &Board<AREA>,
    ) -> Self {
        let none = Vector::splat(simd, 0);
        let all = Vector::splat(simd, u16::MAX >> (16 - R * C));
        let (mut gauge, mut least, mut in_every_house) = (none, all, all);
        let mut column_digits = [[none; C]; R];
        for band in board.0.chunks_exact(R * R * C) {
            let mut row_digits = [none; R];
            unrolled!(for stack in 0..R {
                let mut box_digits = none;
                unrolled!(for row in 0..R {
                    let mut segment_digits = none;
                    unrolled!(for column in 0..C {
                        let masks = load(simd, &band[(row * R + stack) * C + column]);
                        gauge += reading::<S, R, C>(masks);
                        least = least.min(masks);
                        segment_digits |= masks;
                        column_digits[stack][column] |= masks;
                    });
                    row_digits[row] |= segment_digits;
                    box_digits |= segment_digits;
                });
                in_every_house &= box_digits;
            });
            for digits in row_digits {
                in_every_house &= digits;
            }
        }
        for &digits in column_digits.as_flattened() {
            in_every_house &= digits;
        }
        Self { gauge, is_alive: in_every_house.simd_eq(all) & !least.simd_eq(0) }
    }
}

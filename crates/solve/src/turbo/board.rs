//! Sixteen positions, interleaved so that one instruction works on a cell of them all.
//!
//! ```text
//!            lane 0   lane 1        lane 15
//! cell 0   [ mask   | mask   | … | mask   ]   ← one vector
//! cell 1   [ mask   | mask   | … | mask   ]
//!   …
//! ```
//!
//! A mask has a bit for each candidate. A position is one column of this table.

use ninefold_grid::{Digit, map_unrolled};

pub(super) const LANES: usize = 16;

/// A set of lanes, one bit each.
pub(super) type LaneSet = u16;

/// One cell in every lane, aligned so that a load never straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Masks(pub(super) [u16; LANES]);

/// A position outside the board: one mask for each cell.
pub(super) type Position<const AREA: usize> = [u16; AREA];

/// Its methods take `lane % LANES`, which spares them a bounds check for each cell.
pub(super) struct Board<const AREA: usize>(pub(super) [Masks; AREA]);

impl<const AREA: usize> Board<AREA> {
    pub(super) fn new() -> Self {
        Self([Masks([0; LANES]); AREA])
    }

    /// Writes out a solved lane.
    #[inline]
    pub(super) fn write_digits(&self, lane: usize, digits: &mut [Option<Digit>]) {
        let digit_of = |mask: u16| match AREA {
            // Plain x86-64 has no quick way to find a bit, and nine bits make a small table.
            ..=81 => DIGIT_BY_MASK[usize::from(mask) % DIGIT_BY_MASK.len()],
            _ => Digit::new(mask.trailing_zeros() as u8 + 1),
        };
        map_unrolled(&self.0, &mut digits[..AREA], |cell, digit| {
            *digit = digit_of(cell.0[lane % LANES])
        });
    }

    #[inline(always)]
    pub(super) fn copy_out(&self, lane: usize, position: &mut Position<AREA>) {
        for (mask, cell) in position.iter_mut().zip(&self.0) {
            *mask = cell.0[lane % LANES];
        }
    }

    /// Fills a lane with a mask for each item.
    #[inline]
    pub(super) fn load<T: Copy>(
        &mut self,
        lane: usize,
        items: &[T; AREA],
        mask_of: impl Fn(T) -> u16,
    ) {
        map_unrolled(items, &mut self.0, |&item, cell| cell.0[lane % LANES] = mask_of(item));
    }

    #[inline]
    pub(super) fn mask_mut(&mut self, lane: usize, cell: usize) -> &mut u16 {
        &mut self.0[cell].0[lane % LANES]
    }
}

const DIGIT_BY_MASK: [Option<Digit>; 512] = {
    let (mut digits, mut index) = ([None; 512], 0);
    while index < 9 {
        digits[1 << index] = Digit::new(index + 1);
        index += 1;
    }
    digits
};

/// The members of a set, lowest first.
#[inline]
pub(super) fn lanes_in(mut set: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lane)
    })
}

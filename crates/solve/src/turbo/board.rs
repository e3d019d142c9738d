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

pub(super) const LANES: usize = 16;

/// A set of lanes, one bit each.
pub(super) type LaneSet = u16;

/// One cell in every lane, aligned so that a load never straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Masks(pub(super) [u16; LANES]);

/// A position outside the board: one mask for each cell.
pub(super) type Position<const AREA: usize> = [u16; AREA];

pub(super) struct Board<const AREA: usize>(pub(super) [Masks; AREA]);

impl<const AREA: usize> Board<AREA> {
    pub(super) fn new() -> Self {
        Self([Masks([0; LANES]); AREA])
    }

    /// The masks of one lane. The remainder tells the compiler that no bounds check is needed.
    #[inline]
    pub(super) fn lane(&self, lane: usize) -> impl Iterator<Item = u16> {
        self.0.iter().map(move |cell| cell.0[lane % LANES])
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
        // Rounds of a fixed length are unrolled, and the loop would otherwise cost as much as the copy.
        let ((cells, last_cells), (items, last_items)) =
            (self.0.as_chunks_mut::<16>(), items.as_chunks::<16>());
        let copy = |cells: &mut [Masks], items: &[T]| {
            cells
                .iter_mut()
                .zip(items)
                .for_each(|(cell, &item)| cell.0[lane % LANES] = mask_of(item));
        };
        cells.iter_mut().zip(items).for_each(|(cells, items)| copy(cells, items));
        copy(last_cells, last_items);
    }

    #[inline]
    pub(super) fn mask_mut(&mut self, lane: usize, cell: usize) -> &mut u16 {
        &mut self.0[cell].0[lane % LANES]
    }
}

/// The members of a set, lowest first.
#[inline]
pub(super) fn lanes_in(mut set: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lane)
    })
}

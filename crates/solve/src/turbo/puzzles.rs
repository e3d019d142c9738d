//! How puzzles get into lanes.

use ninefold_grid::{Candidates, Digit, DigitSet};

use super::board::Board;
use crate::{Batch, Search};

/// Where puzzles come from.
pub(super) trait Puzzles {
    fn count(&self) -> usize;
    fn load<const AREA: usize>(&self, index: usize, board: &mut Board<AREA>, lane: usize);
    /// The mask of the digit to try first in a cell, or 0.
    fn favourite(&self, _index: usize, _cell: usize) -> u16 {
        0
    }
    /// Whether the question is only whether there is a solution beside a known one.
    fn seeks_second_solution(&self, index: usize) -> bool {
        self.favourite(index, 0) != 0
    }
    /// Hears that some lane has come to this position.
    fn reach(&self, _position: &[u16]) {}
}

/// One puzzle, whose progress is shown.
pub(super) struct Alone<'a> {
    pub(super) candidates: &'a Candidates,
    pub(super) favourites: &'a [Option<Digit>],
    pub(super) givens: usize,
    pub(super) search: &'a Search<'a>,
}

impl Puzzles for Alone<'_> {
    fn count(&self) -> usize {
        1
    }

    fn load<const AREA: usize>(&self, _: usize, board: &mut Board<AREA>, lane: usize) {
        let size = self.candidates.size();
        let sets = self.candidates.sets().try_into().expect("the kernel is that of the size");
        board.load(lane, sets, |set: DigitSet| (set & size.digits()).bits() as u16);
    }

    fn favourite(&self, _: usize, cell: usize) -> u16 {
        mask_in(self.favourites, cell)
    }

    fn reach(&self, position: &[u16]) {
        let settled_cells: u16 =
            position.iter().map(|&mask| u16::from(mask & mask.wrapping_sub(1) == 0)).sum();
        self.search.reach(
            usize::from(settled_cells) - self.givens,
            self.candidates.size().area() - self.givens,
        );
    }
}

impl Puzzles for Batch {
    fn favourite(&self, index: usize, cell: usize) -> u16 {
        mask_in(self.favourites(index), cell)
    }

    fn count(&self) -> usize {
        self.puzzles().len()
    }

    fn load<const AREA: usize>(&self, index: usize, board: &mut Board<AREA>, lane: usize) {
        // A table, since a branch on "is it blank?" is unpredictable.
        let mask_of_value = &const { masks_by_value(AREA.isqrt()) };
        let digits =
            self.puzzles().digits(index).try_into().expect("the kernel is that of the size");
        board.load(lane, digits, |digit: Option<Digit>| {
            mask_of_value[usize::from(digit.map_or(0, Digit::value))]
        });
        if let Some((cell, digit)) = self.ban(index) {
            *board.mask_mut(lane, cell.index()) &= !mask_of_value[usize::from(digit.value())];
        }
    }
}

/// Every candidate for a blank, one for a digit of the size, and none for any other byte.
const fn masks_by_value(side: usize) -> [u16; 256] {
    let mut masks = [0; 256];
    let mut value = 1;
    while value <= side {
        masks[value] = 1 << (value - 1);
        masks[0] |= masks[value];
        value += 1;
    }
    masks
}

fn mask_in(digits: &[Option<Digit>], cell: usize) -> u16 {
    digits.get(cell).copied().flatten().map_or(0, |digit| DigitSet::from(digit).bits() as u16)
}

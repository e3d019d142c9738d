//! Where to guess: where the guesses that cover all cases have lately left the least to search.
//!
//! A guess is measured by the share of the candidates' combinations that it leaves. The cases are
//! the digits of a cell, or the places of a digit in a house.

use crate::board::{Board, Houses};
use crate::mask::{MAX_SIDE, Mask, all_if, rank_of, singles};
use crate::places::{BLOCK, Place, Places};

/// A guess that changes nothing. Sixteen must add up to less than `i16::MAX`.
const WHOLE: u16 = 2000;
/// A guess that fails at once still costs something.
const LEAST: u16 = 20;
/// Taking away this much [`volume`] halves the search.
const HALVING: u32 = 80;

/// One number for each digit.
type Row = [u16; MAX_SIDE];

pub(crate) struct Impacts<const W: usize> {
    /// For each candidate, how much is left when it is guessed.
    left: [[Row; BLOCK]; W],
}

impl<const W: usize> Impacts<W> {
    pub(crate) fn new() -> Self {
        Self { left: [[[WHOLE / 2; MAX_SIDE]; BLOCK]; W] }
    }

    pub(crate) fn shuffle(&mut self, random: &mut dyn FnMut() -> u8) {
        self.left
            .as_flattened_mut()
            .as_flattened_mut()
            .fill_with(|| WHOLE / 2 + u16::from(random()));
    }

    /// Notes that a guess took away so much [`volume`], or that it failed.
    pub(crate) fn set(&mut self, place: Place, digit: Mask, taken: Option<u32>) {
        self.left.as_flattened_mut()[usize::from(place)][rank_of(digit)] = left_after(taken);
    }

    /// The same, as the latest of many measures.
    pub(crate) fn learn(&mut self, place: Place, digit: Mask, taken: Option<u32>) {
        let known = &mut self.left.as_flattened_mut()[usize::from(place)][rank_of(digit)];
        *known = (*known * 3 + left_after(taken)) / 4;
    }

    /// The candidate to try next, unless the board is solved.
    #[inline(always)]
    pub(crate) fn choose(
        &self,
        board: &Board<'_, W>,
        houses: &[Places<W>],
    ) -> Option<(Place, Mask)> {
        let row = |place: Place| &self.left.as_flattened()[usize::from(place) % (BLOCK * W)];
        let mut by_house = [[0; MAX_SIDE]; Houses::BITS as usize];
        let mut best = u32::MAX;
        for place in board.state.open {
            let mask = board.mask(place);
            let live: Row =
                std::array::from_fn(|rank| row(place)[rank] & all_if(mask & 1 << rank != 0));
            best = best.min(u32::from(live.iter().sum::<u16>()) << 8 | u32::from(place));
            let mut houses = board.site(place).houses;
            while houses != 0 {
                let sums = &mut by_house[houses.trailing_zeros() as usize];
                *sums = std::array::from_fn(|rank| sums[rank] + live[rank]);
                houses &= houses - 1;
            }
        }
        if best == u32::MAX {
            return None;
        }
        // A digit that is settled in a house has a sum of 0, which wraps round to the worst.
        let least = |sums: &Row| {
            sums.iter().map(|sum| (sum.wrapping_sub(1) & 0x7FFF) as i16).min().unwrap_or(0) as u32
        };
        let in_house = (0..)
            .zip(&by_house[..houses.len()])
            .map(|(house, sums)| least(sums) << 8 | house)
            .min()?;
        // Where they are about as good, a cell has proved the better choice under sums.
        if (in_house >> 8) * 10 < (best >> 8) * 9 {
            let house = in_house as usize % 256;
            let rank =
                by_house[house].iter().position(|&sum| u32::from(sum) == (in_house >> 8) + 1)?;
            let places = board.holders(1 << rank) & houses[house];
            return Some((places.max_by_key(|&place| row(place)[rank])?, 1 << rank));
        }
        let place = best as Place;
        Some((place, singles(board.mask(place)).max_by_key(|&digit| row(place)[rank_of(digit)])?))
    }
}

/// In whole numbers, so that every machine searches alike.
fn left_after(taken: Option<u32>) -> u16 {
    let left = |taken: u32| {
        let within_a_halving = u32::from(WHOLE) * (2 * HALVING - taken % HALVING) / (2 * HALVING);
        within_a_halving.unbounded_shr(taken / HALVING) as u16
    };
    LEAST + taken.map_or(0, left)
}

/// About the logarithm of the number of ways to pick a candidate for each cell, in sixteenths of a bit.
#[inline(always)]
pub(crate) fn volume<const W: usize>(board: &Board<'_, W>, area: usize) -> u32 {
    // A broken line, not a table, so that it is reckoned for many cells at once.
    let log = |count: u16| count.min(2) * 7 + count.min(3) * 3 + count.min(5) * 3 + count * 3;
    board.state.masks.as_flattened()[..area]
        .iter()
        .map(|mask| log(mask.count_ones() as u16))
        .sum::<u16>()
        .into()
}

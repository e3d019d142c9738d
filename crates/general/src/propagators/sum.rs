//! One propagator for every sum: cages, arrows, diagonals, and those that they imply.
//!
//! The terms are cut into parts whose cells have one factor and all differ, since that is what
//! makes three cells add up to 6 at least.

use std::ops::Range;

use fearless_simd::Simd;
use ninefold_grid::{Cell, Size};

use super::group::hold_one_of;
use crate::board::{Board, Failed, Narrowed, Site};
use crate::combinations::{Combinations, LANES};
use crate::mask::{MAX_SIDE, Mask, is_single, least, lowest, most, of_value, singles, up_to};
use crate::places::{Place, Places, place_of};

const MAX_AREA: usize = Size::SIXTEEN.area();

pub(crate) struct Sum {
    parts: Vec<Part>,
    total: i32,
}

struct Part {
    /// Its places among the propagator's cells.
    cells: Range<usize>,
    factor: i32,
}

/// What the propagators work with, beside the board.
pub(crate) struct Scratch {
    open: [Place; MAX_AREA],
    parts: Vec<OpenPart>,
    pub(super) table: &'static Combinations,
}

impl Scratch {
    pub(crate) fn new(size: Size) -> Self {
        Self { open: [0; MAX_AREA], parts: Vec::new(), table: Combinations::of(size.side()) }
    }
}

/// A part that has open cells.
struct OpenPart {
    /// Their places among the open cells of the sum.
    cells: Range<usize>,
    factor: i32,
    bounds: Bounds,
}

/// The least and the most that the open cells of a part can add up to, and the digits that make them.
#[derive(Default)]
struct Bounds {
    low: i32,
    high: i32,
    lows: Mask,
    highs: Mask,
    union: Mask,
}

impl Sum {
    /// The sum, and its cells in the order that it needs.
    pub(crate) fn new<const W: usize>(
        terms: &[(Cell, i32)],
        total: i32,
        sites: &[Site<W>],
    ) -> (Self, Vec<Place>) {
        let (mut cells, mut parts) = (Vec::with_capacity(terms.len()), Vec::new());
        let peers = |place: Place| sites[usize::from(place)].peers;
        let mut left = Places::from_iter(terms.iter().map(|term| place_of(term.0)));
        while let Some(&(_, factor)) = terms.iter().find(|term| left.contains(place_of(term.0))) {
            let alike = terms.iter().filter(|term| term.1 == factor).map(|term| place_of(term.0));
            let (start, mut able) = (cells.len(), left & Places::from_iter(alike));
            // The cell that sees the most of the others is the likeliest to be in a large part.
            while let Some(place) = able.max_by_key(|&place| (peers(place) & able).size())
                && cells.len() - start < MAX_SIDE
            {
                cells.push(place);
                left = left - sites[usize::from(place)].own;
                able = able & peers(place);
            }
            parts.push(Part { cells: start..cells.len(), factor });
        }
        (Self { parts, total }, cells)
    }

    #[inline(always)]
    pub(super) fn narrow<S: Simd, const W: usize>(
        &self,
        simd: S,
        cells: &[Place],
        board: &mut Board<'_, W>,
        scratch: &mut Scratch,
    ) -> Narrowed {
        let Scratch { open, parts, table } = scratch;
        let (mut count, mut rest) = (0, self.total);
        parts.clear();
        for part in &self.parts {
            let (start, mut settled) = (count, 0);
            for &cell in &cells[part.cells.clone()] {
                let mask = board.mask(cell);
                open[count % MAX_AREA] = cell;
                count += usize::from(!is_single(mask));
                settled += if is_single(mask) { least(mask) } else { 0 };
            }
            rest -= part.factor * settled;
            if count > start {
                parts.push(OpenPart {
                    cells: start..count,
                    factor: part.factor,
                    bounds: Bounds::default(),
                });
            }
        }
        let (open, are_units) =
            (&open[..count], || parts.iter().all(|part| part.factor.abs() == 1));
        match &parts[..] {
            [] if rest == 0 => Ok(()),
            [] => Err(Failed),
            [first, .., last] if count <= 3 && are_units() => {
                let middle = if first.cells.len() > 1 { first } else { &parts[1] };
                exactly(open, [first.factor, middle.factor, last.factor], rest, board)
            }
            [only] if only.factor != 1 && rest % only.factor != 0 => Err(Failed),
            [only] => {
                let total = if only.factor == 1 { rest } else { rest / only.factor };
                match *open {
                    [cell] => board.keep(cell, of_value(total)),
                    _ => hold_one_of(simd, open, table.between(count, total, total), board),
                }
            }
            _ => Self::bound(simd, open, parts, rest, board, table),
        }
    }

    /// The open cells of several parts add up to the rest.
    #[inline(always)]
    fn bound<S: Simd, const W: usize>(
        simd: S,
        open: &[Place],
        parts: &mut [OpenPart],
        rest: i32,
        board: &mut Board<'_, W>,
        table: &Combinations,
    ) -> Narrowed {
        let (mut above_least, mut below_most) = (rest, -rest);
        for OpenPart { cells, factor, bounds, .. } in parts.iter_mut() {
            *bounds = Bounds::of(&open[cells.clone()], board)?;
            above_least -= (*factor * bounds.low).min(*factor * bounds.high);
            below_most += (*factor * bounds.low).max(*factor * bounds.high);
        }
        if above_least < 0 || below_most < 0 {
            return Err(Failed);
        }
        for OpenPart { cells, factor, bounds } in parts.iter() {
            let cells = &open[cells.clone()];
            let (up, down) = match *factor {
                1 => (above_least, below_most),
                -1 => (below_most, above_least),
                2.. => (above_least / factor, below_most / factor),
                _ => (below_most / -factor, above_least / -factor),
            };
            if up.min(down) >= most(bounds.union) - least(bounds.union) {
                continue;
            }
            let sets = table.between(
                cells.len(),
                bounds.low.max(bounds.high - down),
                bounds.high.min(bounds.low + up),
            );
            if cells.len() > 1 && sets.len <= LANES {
                hold_one_of(simd, cells, sets, board)?;
            } else {
                cells.iter().try_for_each(|&cell| {
                    board.keep(cell, bounds.allowing(board.mask(cell), up, down))
                })?;
            }
        }
        Ok(())
    }
}

impl Bounds {
    /// Each cell in turn takes the lowest digit that is free and not below its own, and the highest likewise.
    #[inline(always)]
    fn of<const W: usize>(cells: &[Place], board: &Board<'_, W>) -> Result<Self, Failed> {
        let union = board.union(cells);
        let mut bounds = Self { union, ..Self::default() };
        for mask in cells.iter().map(|&cell| board.mask(cell)) {
            let low = lowest(union & !bounds.lows & lowest(mask).wrapping_neg());
            let high = most(union & !bounds.highs & up_to(most(mask)));
            if low == 0 || high == 0 {
                return Err(Failed);
            }
            bounds.low += least(low);
            bounds.high += high;
            bounds.lows |= low;
            bounds.highs |= 1 << (high - 1);
        }
        Ok(bounds)
    }

    /// What one of the cells may hold, if the total may be so far above the least and below the most.
    /// Without the cell, the last digit of the unbroken run from its own would be free.
    #[inline(always)]
    fn allowing(&self, mask: Mask, up: i32, down: i32) -> Mask {
        let free_above = lowest(self.union & !self.lows & lowest(mask).wrapping_neg());
        let free_below = most(self.union & !self.highs & up_to(most(mask)));
        let (top, bottom) =
            (most(self.lows & free_above.wrapping_sub(1)), least(self.highs & !up_to(free_below)));
        up_to(top + up) & !up_to(bottom - down - 1)
    }
}

/// Two or three cells, each added or taken away, make the total.
#[inline(always)]
fn exactly<const W: usize>(
    cells: &[Place],
    [one_sign, other_sign, sign]: [i32; 3],
    total: i32,
    board: &mut Board<'_, W>,
) -> Narrowed {
    let (one, other) = (cells[0], cells[1]);
    let (ones, others, are_peers) =
        (board.mask(one), board.mask(other), board.site(one).peers.contains(other));
    // The digits of one cell that go with these of the other, where their terms add up to so much.
    let partners = |mask: Mask, sign: i32, own_sign: i32, total: i32| -> Mask {
        let (mask, by) = if sign == own_sign {
            (mask.reverse_bits(), total * own_sign - 17)
        } else {
            (mask, total * own_sign)
        };
        (u64::from(mask) << 16 << by.clamp(0, 16) >> (16 - by.clamp(-16, 0))) as Mask
    };
    let pair = |ones: Mask, others: Mask, total: i32| {
        let equal = match (are_peers, one_sign == other_sign) {
            (true, true) if total % 2 == 0 => of_value(total * one_sign / 2),
            (true, false) if total == 0 => Mask::MAX,
            _ => 0,
        };
        let ones = ones & partners(others, other_sign, one_sign, total) & !equal;
        (ones, partners(ones, one_sign, other_sign, total))
    };
    let Some(&third) = cells.get(2) else {
        let (ones, others) = pair(ones, others, total);
        return board.keep(one, ones).and_then(|()| board.keep(other, others));
    };
    let [sees_one, sees_other] =
        [one, other].map(|cell| if board.site(cell).peers.contains(third) { Mask::MAX } else { 0 });
    let mut allowed = [0; 3];
    for digit in singles(board.mask(third)) {
        let (ones, others) = pair(
            ones & !(digit & sees_one),
            others & !(digit & sees_other),
            total - sign * least(digit),
        );
        allowed = [
            allowed[0] | ones,
            allowed[1] | others,
            allowed[2] | if ones == 0 { 0 } else { digit },
        ];
    }
    [one, other, third]
        .into_iter()
        .zip(allowed)
        .try_for_each(|(cell, allowed)| board.keep(cell, allowed))
}

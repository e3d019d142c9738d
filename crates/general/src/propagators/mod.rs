//! What narrows the candidates, beside houses and pairs. Each is exact once its cells are settled.

mod between;
mod group;
mod sandwich;
mod sum;

use fearless_simd::Simd;

pub(crate) use self::sum::{Scratch, Sum};
use crate::board::{Board, Failed, Narrowed};
use crate::combinations::Sets;
use crate::mask::Mask;
use crate::places::{Place, Places};

pub(crate) struct Propagator {
    pub(crate) cells: Vec<Place>,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
    /// This digit stands in at least so many of the cells.
    AtLeast(Mask, usize),
    /// The first two cells are the ends.
    Between,
    /// The cells differ, and hold one of these [`Sets`].
    OneOf(Vec<Mask>),
    Sum(Sum),
    Sandwich(i32),
}

impl Propagator {
    #[inline(always)]
    pub(crate) fn narrow<S: Simd, const W: usize>(
        &self,
        simd: S,
        board: &mut Board<'_, W>,
        scratch: &mut Scratch,
    ) -> Narrowed {
        let cells = &self.cells[..];
        match &self.kind {
            Kind::Sum(sum) => sum.narrow(simd, cells, board, scratch),
            Kind::AtLeast(digit, times) => at_least(cells, *digit, *times, board),
            Kind::Between => between::narrow(cells, board),
            Kind::OneOf(sets) => group::hold_one_of(simd, cells, Sets::of_padded(sets), board),
            Kind::Sandwich(total) => sandwich::narrow(cells, *total, board, scratch.table),
        }
    }
}

fn at_least<const W: usize>(
    cells: &[Place],
    digit: Mask,
    times: usize,
    board: &mut Board<'_, W>,
) -> Narrowed {
    let mut places = Places::from_iter(cells.iter().copied()) & board.holders(digit);
    match places.count().checked_sub(times).ok_or(Failed)? {
        0 => places.try_for_each(|place| board.keep(place, digit)),
        _ => board.confine(places, digit),
    }
}

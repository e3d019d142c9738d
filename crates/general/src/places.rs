//! A set of cells for the inner loops, with no branch in any operation.

use std::ops::{BitAnd, BitOr, Sub};

use ninefold_grid::Cell;

/// A cell's rank in reading order.
pub(crate) type Place = u8;

pub(crate) const BLOCK: usize = u128::BITS as usize;

pub(crate) fn place_of(cell: Cell) -> Place {
    cell.index() as Place
}

/// One block holds a board up to 11×11, and two hold any.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Places<const W: usize>([u128; W]);

impl<const W: usize> Places<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(crate) fn size(self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    #[inline(always)]
    pub(crate) fn contains(self, place: Place) -> bool {
        self.0[usize::from(place) / BLOCK % W] >> (usize::from(place) % BLOCK) & 1 == 1
    }
}

impl<const W: usize> Iterator for Places<W> {
    type Item = Place;

    #[inline(always)]
    fn next(&mut self) -> Option<Place> {
        let block = self.0.iter().position(|&bits| bits != 0)?;
        let bits = self.0[block];
        self.0[block] = bits & (bits - 1);
        Some((block * BLOCK) as Place + bits.trailing_zeros() as Place)
    }
}

impl<const W: usize> FromIterator<Place> for Places<W> {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        let mut set = Self::EMPTY;
        places.into_iter().map(usize::from).for_each(|at| set.0[at / BLOCK] |= 1 << (at % BLOCK));
        set
    }
}

macro_rules! operation {
    ($Op:ident::$op:ident, $on_bits:expr) => {
        impl<const W: usize> $Op for Places<W> {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Self(std::array::from_fn(|block| $on_bits(self.0[block], other.0[block])))
            }
        }
    };
}

operation!(BitAnd::bitand, u128::bitand);
operation!(BitOr::bitor, u128::bitor);
operation!(Sub::sub, |kept: u128, gone: u128| kept & !gone);

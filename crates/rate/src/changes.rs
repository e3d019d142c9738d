//! What has changed on a board, so that a rule need not look again where it found nothing.

use std::ops::{BitOrAssign, Range};

use crate::bits::{Bits, MAX_SIDE};

/// The digits and the houses that have lost a mark: a bit for each digit, then for each house.
#[derive(Clone, Copy, Default)]
pub(crate) struct Changes(u64);

impl Changes {
    pub(crate) const EVERYTHING: Self = Self(u64::MAX);

    #[inline]
    pub(crate) fn of_digits(digits: Bits) -> Self {
        Self(digits.to_word().into())
    }

    pub(crate) fn of_house(house: usize) -> Self {
        Self(1 << (MAX_SIDE + house))
    }

    #[inline]
    pub(crate) fn digits(self) -> Bits {
        Bits::from_word(self.0 as u16)
    }

    #[inline]
    pub(crate) fn has_house(self, house: usize) -> bool {
        self.0 & Self::of_house(house).0 != 0
    }

    /// The changed ones among these houses, in order.
    #[inline]
    pub(crate) fn houses(self, among: Range<usize>) -> impl Iterator<Item = usize> {
        let mut left = (self.0 >> MAX_SIDE) & ((1 << among.end) - (1 << among.start));
        std::iter::from_fn(move || {
            let house = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(house)
        })
    }
}

impl BitOrAssign for Changes {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

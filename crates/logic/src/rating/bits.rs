use std::ops::{BitAnd, BitOr, Sub};

/// The side of the largest board.
pub(super) const MAX_SIDE: usize = ninefold_grid::Size::SIXTEEN.side();

/// A set of digits, or of places in a house, counted from 0. One type serves for both, so that one
/// search finds naked subsets, hidden subsets and fish.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Bits(u16);

impl Bits {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn of(member: usize) -> Self {
        Self(1 << member)
    }

    pub(super) fn below(end: usize) -> Self {
        Self(((1_u32 << end) - 1) as u16)
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(super) fn contains(self, member: usize) -> bool {
        self.meets(Self::of(member))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn without(self, member: usize) -> Self {
        self - Self::of(member)
    }

    pub(super) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    pub(super) fn only(self) -> Option<usize> {
        self.first().filter(|_| !self.has_several())
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// Visits each choice of `count` members whose `sets` hold at most `limit` between them, with
    /// that union. Choices come in the order of their bits read as a number, as the scale has it.
    pub(super) fn choose(
        self,
        count: usize,
        limit: usize,
        sets: &[Self],
        visit: &mut impl FnMut(Self, Self),
    ) {
        self.extend(count, limit, sets, (Self::EMPTY, Self::EMPTY), visit);
    }

    fn extend(
        self,
        count: usize,
        limit: usize,
        sets: &[Self],
        (chosen, union): (Self, Self),
        visit: &mut impl FnMut(Self, Self),
    ) {
        let Some(rest) = count.checked_sub(1) else { return visit(chosen, union) };
        for last in self.iter().skip(rest).filter(|&last| (union | sets[last]).len() <= limit) {
            let so_far = (chosen | Self::of(last), union | sets[last]);
            (self & Self::below(last)).extend(rest, limit, sets, so_far, visit);
        }
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

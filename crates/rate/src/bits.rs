use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The side of the largest board.
pub(crate) const MAX_SIDE: usize = ninefold_grid::Size::SIXTEEN.side();

/// A set of digits, or of places in a house, counted from 0. One type serves for both, so that one
/// search finds naked subsets, hidden subsets and fish.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Bits(u16);

/// A set for each digit, or for each place. Those that a board has no use for are empty.
pub(crate) type Sets = [Bits; MAX_SIDE];

impl Bits {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(u16::MAX);

    #[inline]
    pub(crate) fn of(member: usize) -> Self {
        Self(1 << member)
    }

    #[inline]
    pub(crate) fn below(end: usize) -> Self {
        Self(((1_u32 << end) - 1) as u16)
    }

    #[inline]
    pub(crate) fn from_word(word: u16) -> Self {
        Self(word)
    }

    #[inline]
    pub(crate) fn to_word(self) -> u16 {
        self.0
    }

    /// Which of the sets pass a test. If the test has no branch, all are tried at once in a vector.
    #[inline]
    pub(crate) fn passing(sets: &Sets, test: impl Fn(Self) -> bool) -> Self {
        Self::flagged(|at| test(sets[at]))
    }

    /// The members for which a test holds, among all that there is room for.
    #[inline]
    pub(crate) fn flagged(test: impl Fn(usize) -> bool) -> Self {
        Self((0..MAX_SIDE).fold(0, |word, at| word | u16::from(test(at)) << at))
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn is_single(self) -> bool {
        self.has_exactly(1)
    }

    #[inline]
    pub(crate) fn is_pair(self) -> bool {
        self.has_exactly(2)
    }

    #[inline]
    pub(crate) fn has_several(self) -> bool {
        !self.has_at_most(1)
    }

    /// For a small count this beats [`Self::len`], which has no instruction in a portable build.
    #[inline]
    pub(crate) fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self, |rest, _| rest.without_first()).is_empty()
    }

    /// The count must not be 0.
    #[inline]
    pub(crate) fn has_exactly(self, count: usize) -> bool {
        self.has_at_most(count) & !self.has_at_most(count - 1)
    }

    #[inline]
    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The two members of a pair.
    #[inline]
    pub(crate) fn ends(self) -> [usize; 2] {
        [self, self.without_first()].map(|set| set.0.trailing_zeros() as usize)
    }

    #[inline]
    pub(crate) fn contains(self, member: usize) -> bool {
        self.meets(Self::of(member))
    }

    #[inline]
    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(crate) fn without(self, member: usize) -> Self {
        self - Self::of(member)
    }

    #[inline]
    pub(crate) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    #[inline]
    pub(crate) fn only(self) -> Option<usize> {
        self.is_single().then(|| self.0.trailing_zeros() as usize)
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self = self.without_first();
            Some(first)
        })
    }

    /// Visits each choice of `count` members whose `sets` hold at most `limit` between them, with
    /// that union. Choices come in the order of their bits read as a number, as the scale has it.
    #[inline]
    pub(crate) fn choose(
        self,
        count: usize,
        limit: usize,
        sets: &Sets,
        visit: &mut impl FnMut(Self, Self),
    ) {
        let small = self & Self::passing(sets, |set| set.len() <= limit);
        if small.len() >= count {
            small.extend(count, limit, sets, (Self::EMPTY, Self::EMPTY), visit);
        }
    }

    fn extend(
        self,
        count: usize,
        limit: usize,
        sets: &Sets,
        (chosen, union): (Self, Self),
        visit: &mut impl FnMut(Self, Self),
    ) {
        let Some(rest) = count.checked_sub(1) else { return visit(chosen, union) };
        let lasts = (0..rest).fold(self, |lasts, _| lasts.without_first());
        for last in lasts.iter().filter(|&last| (union | sets[last]).has_at_most(limit)) {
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

macro_rules! operation {
    ($Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Op for Bits {
            type Output = Self;

            #[inline]
            fn $op(self, Self($b): Self) -> Self {
                let $a = self.0;
                Self($word)
            }
        }

        impl $OpAssign for Bits {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

operation!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operation!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operation!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

//! Sets of digits as bits, with the lowest for 1.

pub(crate) type Mask = u16;

/// The most digits that a mask holds, and so the most cells that can all differ.
pub(crate) const MAX_SIDE: usize = Mask::BITS as usize;

/// Whether it has one digit or none.
#[inline(always)]
pub(crate) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline(always)]
pub(crate) fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The value of its lowest digit.
#[inline(always)]
pub(crate) fn least(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

/// The value of its highest digit, or 0.
#[inline(always)]
pub(crate) fn most(mask: Mask) -> i32 {
    (u32::from(mask) << 1 | 1).ilog2() as i32
}

/// The digits from 1 to this value, which may be any number.
#[inline(always)]
pub(crate) fn up_to(value: i32) -> Mask {
    ((1_u32 << value.clamp(0, MAX_SIDE as i32)) - 1) as Mask
}

/// The digit of this value, or none if there is no such digit.
#[inline(always)]
pub(crate) fn of_value(value: i32) -> Mask {
    up_to(value) ^ up_to(value - 1)
}

/// Each digit as a mask of its own, lowest first.
#[inline(always)]
pub(crate) fn singles(mut mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::from_fn(move || {
        let first = lowest(mask);
        mask ^= first;
        (first != 0).then_some(first)
    })
}

/// The rank of its lowest digit, from 0.
#[inline(always)]
pub(crate) fn rank_of(mask: Mask) -> usize {
    mask.trailing_zeros() as usize % MAX_SIDE
}

/// Every bit, or none.
#[inline(always)]
pub(crate) fn all_if(condition: bool) -> Mask {
    Mask::from(condition).wrapping_neg()
}

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::Digit;

/// A set of digits, one bit each, with the lowest bit for 1. It iterates in rising order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The set with no digit.
    pub const EMPTY: Self = Self(0);

    /// The set with these bits. Bits that stand for no digit are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Digit::MAX_VALUE) - 1))
    }

    /// The set as a mask.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The number of digits in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has this digit.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// The lowest digit in the set.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    /// The highest digit in the set.
    #[inline]
    pub const fn last(self) -> Option<Digit> {
        Digit::new((u32::BITS - self.0.leading_zeros()) as u8)
    }

    /// The digit in the set, if there is exactly one.
    #[inline]
    pub const fn only(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// The digits, lowest first.
    #[inline]
    pub const fn iter(self) -> Digits {
        Digits(self)
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(operation(self.0, other.0))
    }
}

/// The digits of a [`DigitSet`], lowest first.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0 -= digit;
        Some(digit)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | digit)
    }
}

set_operation!(DigitSet, BitOr::bitor and BitOrAssign::bitor_assign, |a, b| a | b);
set_operation!(DigitSet, BitAnd::bitand and BitAndAssign::bitand_assign, |a, b| a & b);
set_operation!(DigitSet, Sub::sub and SubAssign::sub_assign, |a, b| a & !b);
set_operation!(DigitSet, BitXor::bitxor and BitXorAssign::bitxor_assign, |a, b| a ^ b);

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(symbols: &str) -> DigitSet {
        symbols.chars().filter_map(Digit::from_symbol).collect()
    }

    #[test]
    fn sets_combine_and_iterate_in_order() {
        assert_eq!((set("G1") | set("5")).to_string(), "15G");
        assert_eq!(set("125") & set("256"), set("25"));
        assert_eq!(set("125") - set("256"), set("1"));
        assert_eq!(set("125") ^ set("256"), set("16"));
    }

    #[test]
    fn only_a_set_of_one_has_an_only_digit() {
        assert_eq!(set("7").only(), Digit::new(7));
        assert_eq!(set("78").only(), None);
        assert_eq!(DigitSet::EMPTY.only(), None);
    }
}

use std::fmt::{self, Write};
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// A value that a cell can hold, written `1` to `9` and then `A`, `B` and so on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The highest value, that of a 25×25 board.
    pub const MAX_VALUE: u8 = 25;

    /// The digit with this value, counted from 1.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= Self::MAX_VALUE => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit written with this symbol, in either case.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(36)? as u8)
    }

    /// The value, counted from 1.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0.get()
    }

    /// The rank, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.value() as usize - 1
    }

    /// The character that stands for it.
    #[inline]
    pub const fn symbol(self) -> char {
        match self.value() {
            value @ ..=9 => (b'0' + value) as char,
            value => (b'A' + value - 10) as char,
        }
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_run_from_1_to_9_and_then_through_the_letters() {
        let symbols: String = (0..=30).filter_map(Digit::new).map(Digit::symbol).collect();
        assert_eq!(symbols, "123456789ABCDEFGHIJKLMNOP");
        assert_eq!(Digit::from_symbol('g'), Digit::new(16));
        assert_eq!(Digit::from_symbol('0'), None);
        assert_eq!(Digit::from_symbol('Q'), None);
    }
}

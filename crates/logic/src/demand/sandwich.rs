//! The ways to make a sandwich.

use ninefold_grid::{Cell, DigitSet};
use ninefold_rules::combinations;

use super::groups::{MOST_CELLS, share_out};
use crate::Position;

/// One way to make a sandwich.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filling {
    /// The places in the line of its lowest and highest digit, in either order.
    pub ends: [usize; 2],
    /// The digits between them.
    pub digits: DigitSet,
}

impl Filling {
    /// The lowest and the highest digit of a line this long.
    pub fn crusts(length: usize) -> DigitSet {
        DigitSet::from_bits(1 | 1 << (length - 1))
    }

    /// Those whose ends fit the position, whatever their other digits.
    pub fn all(position: &Position, cells: &[Cell], total: i32) -> Vec<Self> {
        let (crusts, mut all) = (Self::crusts(cells.len()), Vec::new());
        let crusts_at = |at: usize| position.options(cells[at]) & crusts;
        for length in 0..cells.len() - 1 {
            let gaps = (0..cells.len() - length - 1).map(|first| [first, first + length + 1]);
            let gaps =
                Vec::from_iter(gaps.filter(|ends| share_out(crusts, &mut ends.map(crusts_at))));
            if !gaps.is_empty() {
                for digits in combinations(position.size().digits() - crusts, length, total) {
                    all.extend(gaps.iter().map(|&ends| Self { ends, digits }));
                }
            }
        }
        all
    }

    /// The options of the line under it, if it fits.
    pub(super) fn fitted(self, options: &[DigitSet]) -> Option<[DigitSet; MOST_CELLS]> {
        let ([first, last], length) = (self.ends, options.len());
        let (crusts, mut ends) = (Self::crusts(length), self.ends.map(|at| options[at]));
        share_out(crusts, &mut ends).then_some(())?;
        let mut fitted = [DigitSet::EMPTY; MOST_CELLS];
        fitted[..length].copy_from_slice(options);
        share_out(self.digits, &mut fitted[first + 1..last]).then_some(())?;
        // With the gap turned to the front, the cells outside it lie together.
        let line = &mut fitted[..length];
        (line[first], line[last]) = (ends[0], ends[1]);
        line.rotate_left(first);
        let others = DigitSet::from_bits((1 << length) - 1) - crusts - self.digits;
        share_out(others, &mut line[last - first + 1..]).then_some(())?;
        line.rotate_right(first);
        Some(fitted)
    }
}

pub(super) fn narrow(fillings: &[Filling], options: &mut [DigitSet]) -> Option<DigitSet> {
    let mut ways = fillings.iter().filter_map(|filling| filling.fitted(options));
    let first = ways.next()?;
    let kept = ways.fold(first, |kept, way| std::array::from_fn(|at| kept[at] | way[at]));
    options.copy_from_slice(&kept[..options.len()]);
    Some(DigitSet::EMPTY)
}

//! Sets of different digits with a total.

use std::ops::RangeInclusive;

use ninefold_grid::{Digit, DigitSet};

/// The sum of some digits.
pub fn total_of(digits: DigitSet) -> i32 {
    digits.iter().map(|digit| i32::from(digit.value())).sum()
}

/// Each set of `count` of these digits that adds up to the total, those with the lowest digits first.
pub fn combinations(digits: DigitSet, count: usize, total: i32) -> impl Iterator<Item = DigitSet> {
    combinations_within(digits, count, total..=total)
}

/// The same for any of these totals.
pub fn combinations_within(
    digits: DigitSet,
    count: usize,
    totals: RangeInclusive<i32>,
) -> impl Iterator<Item = DigitSet> {
    let mut open = vec![(DigitSet::EMPTY, digits)];
    std::iter::from_fn(move || {
        while let Some((chosen, rest)) = open.pop() {
            let wanted = count - chosen.len();
            let Some(spare) = rest.len().checked_sub(wanted) else { continue };
            let with = |more: DigitSet| total_of(chosen | more);
            if with(rest.iter().take(wanted).collect()) > *totals.end()
                || with(rest.iter().skip(spare).collect()) < *totals.start()
            {
                continue;
            }
            match rest.first().filter(|_| wanted > 0) {
                None => return Some(chosen),
                Some(next) => open.extend([(chosen, rest - next), (chosen | next, rest - next)]),
            }
        }
        None
    })
}

/// Whether each cell can have a digit of its own from the set, given what each may hold.
pub(crate) fn can_share_out(digits: DigitSet, options: &[DigitSet]) -> bool {
    /// Finds a digit for one more cell, moving others on where it must.
    fn seat(
        cell: usize,
        options: &[DigitSet],
        untried: &mut DigitSet,
        holders: &mut [Option<usize>],
    ) -> bool {
        while let Some(digit) = (options[cell] & *untried).first() {
            *untried -= digit;
            if holders[digit.index()].is_none_or(|other| seat(other, options, untried, holders)) {
                holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut holders = [None; Digit::MAX_VALUE as usize];
    (0..options.len()).all(|cell| seat(cell, options, &mut { digits }, &mut holders))
}

/// The digits that are in some such set.
pub(crate) fn combinable(digits: DigitSet, count: usize, total: i32) -> DigitSet {
    let mut used = DigitSet::EMPTY;
    for digit in digits {
        if count > 0 && !used.contains(digit) {
            let mut others =
                combinations(digits - digit, count - 1, total - total_of(digit.into()));
            used |= others.next().map_or(DigitSet::EMPTY, |others| others | digit);
        }
    }
    used
}

//! Any sum, cut into parts whose cells have one factor and all differ.

use std::ops::Range;

use ninefold_grid::{Cell, CellSet, DigitSet, Size};
use ninefold_rules::{combinations_within, total_of};

use super::groups::{MOST_CELLS, cliques, keep_sets, share_out};
use crate::Position;

/// On a large board, a longer part with no total of its own has thousands of sets.
const LONGEST_LARGE_PART: usize = 3;
/// The checker could not try every way to fill more open cells than this, so it accepts only what
/// follows from the least and the most of each.
const LONGEST_EXACT_SUM: usize = 18;

/// A bit for each total, counted round and round. Two that are 128 apart share a bit, which only
/// keeps a candidate that could have gone.
type Totals = u128;

pub(super) struct Sum {
    parts: Vec<Part>,
    /// What the open cells add up to.
    rest: i32,
    is_exact: bool,
}

struct Part {
    /// Its places among the open cells.
    places: Range<usize>,
    /// Each set that it might hold, with what that adds to the sum.
    sets: Vec<(DigitSet, i32)>,
}

/// The open cells of a sum by their factors, and what they add up to.
fn open_terms(
    position: &Position,
    terms: &[(Cell, i32)],
    total: i32,
) -> (Vec<(CellSet, i32)>, i32) {
    let (mut alike, mut rest) = (Vec::<(CellSet, i32)>::new(), total);
    for &(cell, factor) in terms {
        match (position.digits()[cell], alike.iter_mut().find(|it| it.1 == factor)) {
            (Some(digit), _) => rest -= factor * i32::from(digit.value()),
            (None, Some((cells, _))) => *cells |= cell,
            (None, None) => alike.push((cell.into(), factor)),
        }
    }
    (alike, rest)
}

impl Sum {
    /// Its open cells in the order that it needs, and the sum.
    pub(super) fn new(position: &Position, terms: &[(Cell, i32)], total: i32) -> (Vec<Cell>, Self) {
        let (alike, rest) = open_terms(position, terms, total);
        let cut = |largest: usize| -> Vec<(Vec<Cell>, i32)> {
            let parts =
                alike.iter().map(|&(cells, factor)| (cliques(position, cells, largest), factor));
            parts.flat_map(|(all, factor)| all.into_iter().map(move |it| (it, factor))).collect()
        };
        let is_exact = alike.iter().map(|it| it.0.len()).sum::<usize>() <= LONGEST_EXACT_SUM;
        let mut groups = cut(if is_exact { MOST_CELLS } else { 1 });
        if is_exact && groups.len() > 1 && position.size() > Size::NINE {
            groups = cut(LONGEST_LARGE_PART);
        }
        let digits_of = |cells: &[Cell]| -> DigitSet {
            cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | position.candidates(cell))
        };
        let range = |(cells, factor): &(Vec<Cell>, i32)| {
            let digits = digits_of(cells);
            let lowest = digits.iter().take(cells.len());
            let highest = digits.iter().skip(digits.len().saturating_sub(cells.len()));
            let [low, high] = [lowest.collect(), highest.collect()].map(|it| factor * total_of(it));
            (low.min(high), low.max(high))
        };
        let (least, most) = groups.iter().map(range).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        let (mut cells, mut parts) = (Vec::new(), Vec::new());
        for group @ (own, factor) in &groups {
            let (low, high) = range(group);
            let adds = rest - (most - high)..=rest - (least - low);
            let [one, other] = [adds.start() / factor, adds.end() / factor];
            let sets =
                combinations_within(digits_of(own), own.len(), one.min(other)..=one.max(other));
            let sets =
                sets.map(|set| (set, factor * total_of(set))).filter(|it| adds.contains(&it.1));
            parts.push(Part { places: cells.len()..cells.len() + own.len(), sets: sets.collect() });
            cells.extend(own);
        }
        (cells, Self { parts, rest, is_exact })
    }

    /// With one part, it is just the sets that have its total.
    pub(super) fn into_sets(self) -> Result<Vec<DigitSet>, Self> {
        match &self.parts[..] {
            [only] => Ok(only.sets.iter().map(|&(set, _)| set).collect()),
            _ => Err(self),
        }
    }

    pub(super) fn narrow(&self, options: &mut [DigitSet]) -> Option<DigitSet> {
        let (mut least, mut most, mut own) = (0, 0, Vec::with_capacity(self.parts.len()));
        for part in &self.parts {
            let (totals, low, high) = part.totals(&options[part.places.clone()])?;
            (least, most) = (least + low, most + high);
            own.push((totals, low, high));
        }
        let mut required = (least..=most).contains(&self.rest).then_some(DigitSet::EMPTY)?;
        for (at, part) in self.parts.iter().enumerate() {
            let others = own[..at].iter().chain(&own[at + 1..]).map(|it| it.0);
            let others =
                if self.is_exact { others.reduce(added).unwrap_or(1) } else { Totals::MAX };
            let range = least - own[at].1..=most - own[at].2;
            let completes = |left: i32| others & bit(left) != 0 && range.contains(&left);
            let sets = part.sets.iter().filter(|&&(_, adds)| completes(self.rest - adds));
            required |= keep_sets(sets.map(|it| it.0), &mut options[part.places.clone()])?;
        }
        Some(required)
    }
}

impl Part {
    /// All that it can add, and the least and the most of that.
    fn totals(&self, options: &[DigitSet]) -> Option<(Totals, i32, i32)> {
        let union = options.iter().fold(DigitSet::EMPTY, |all, &option| all | option);
        let (mut totals, mut low, mut high) = (0, i32::MAX, i32::MIN);
        let trial = &mut [DigitSet::EMPTY; MOST_CELLS][..options.len()];
        for &(set, adds) in &self.sets {
            let is_known = totals & bit(adds) != 0 && (low..=high).contains(&adds);
            if !is_known && (set - union).is_empty() {
                trial.copy_from_slice(options);
                if share_out(set, trial) {
                    (totals, low, high) = (totals | bit(adds), low.min(adds), high.max(adds));
                }
            }
        }
        (totals != 0).then_some((totals, low, high))
    }
}

fn bit(total: i32) -> Totals {
    Totals::rotate_left(1, total.cast_unsigned())
}

/// Each of some totals added to each of others.
fn added(some: Totals, mut others: Totals) -> Totals {
    let mut sums = 0;
    while others != 0 {
        sums |= some.rotate_left(others.trailing_zeros());
        others &= others - 1;
    }
    sums
}

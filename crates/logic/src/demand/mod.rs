//! What one clue allows among the candidates that are left, for the searches and for the words.
//!
//! The checker tries every way. These are quicker, and may keep a candidate that it would strike,
//! but none lets a clue be broken once its cells are filled.

mod bounds;
mod groups;
mod lines;
mod sandwich;
mod sum;

use std::ops::Range;

use ninefold_grid::{Cell, CellSet, Digit, DigitSet};
use ninefold_proof::total;
use ninefold_rules::{Clue, Primitive, Rules, combinations_within};

pub use self::bounds::{Bound, Extreme};
use self::groups::{cliques, keep_sets};
pub use self::lines::{thermometer_bounds, whisper_halves};
pub use self::sandwich::Filling;
use self::sum::Sum;
use crate::{Candidate, Position, Rule};

/// A cage with no total and more sets than this is left to its peers.
const MOST_SETS: usize = 500;

/// A primitive or a sum, made ready for one position and any that follow from it.
pub struct Demand {
    /// What proves the things that it shows.
    pub rule: Rule,
    /// Its cells. A sum has only the open ones.
    pub cells: Vec<Cell>,
    kind: Kind,
}

enum Kind {
    /// The cells all differ, and hold one of these.
    Sets(Vec<DigitSet>),
    Sum(Sum),
    /// For each digit of the first cell, what the second may hold.
    Pair(Vec<DigitSet>),
    /// The places of the inner cells that all differ.
    Between(Vec<Range<usize>>),
    /// Each of these digits needs a cell of its own.
    Includes(Vec<Digit>),
    Sandwich(Vec<Filling>),
}

/// Each clue, with the ranks of its primitives.
pub fn clues(rules: &Rules) -> impl Iterator<Item = (&Clue, Range<usize>)> {
    let chunks = rules.constraints().chunk_by(|one, next| one.clue == next.clue);
    let ranks = chunks.scan(0..0, |ranks, chunk| {
        *ranks = ranks.end..ranks.end + chunk.len();
        Some(ranks.clone())
    });
    ranks.filter_map(|ranks| Some((rules.clue_of(ranks.start)?, ranks)))
}

/// The terms and the total of a rule that is about one sum.
pub fn sum_of(rules: &Rules, rule: &Rule) -> Option<(Vec<(Cell, i32)>, i32)> {
    let primitive = match rule {
        Rule::Primitives(ranks) if ranks.len() == 1 => {
            rules.constraints()[ranks[0]].primitive.clone()
        }
        Rule::Total(parts) => total(rules, parts)?,
        _ => return None,
    };
    let Primitive::Sum(terms, total) = primitive else { return None };
    Some((terms, total))
}

/// The cells of the primitives or of the sum that a rule names.
pub fn cells_read(rules: &Rules, rule: &Rule) -> CellSet {
    let cells = match rule {
        Rule::Primitives(ranks) => {
            ranks.iter().flat_map(|&rank| rules.constraints()[rank].primitive.cells()).collect()
        }
        Rule::Total(parts) => total(rules, parts).map(|sum| sum.cells()).unwrap_or_default(),
        _ => Vec::new(),
    };
    cells.into_iter().collect()
}

impl Demand {
    /// Those of the clues that are wanted, and that have an open cell.
    pub fn all(position: &Position, is_wanted: impl Fn(&Clue) -> bool) -> Vec<Self> {
        let (constraints, mut demands) = (position.rules().constraints(), Vec::new());
        for (_, ranks) in clues(position.rules()).filter(|(clue, _)| is_wanted(clue)) {
            match constraints[ranks.end - 1].primitive {
                Primitive::AtLeast(..) => demands.extend(Self::of(position, ranks.collect())),
                // Its total says all that a cage does.
                Primitive::Sum(..)
                    if constraints[ranks.start].primitive.different_cells().is_some() =>
                {
                    demands.extend(Self::of(position, vec![ranks.end - 1]));
                }
                _ => demands.extend(ranks.filter_map(|rank| Self::of(position, vec![rank]))),
            }
        }
        demands.retain(|it| it.cells.iter().any(|&cell| position.digits()[cell].is_none()));
        demands
    }

    /// The demand of one primitive, or of all those of a quadruple, if it says more than peers do.
    pub fn of(position: &Position, ranks: Vec<usize>) -> Option<Self> {
        let (rules, all) = (position.rules(), position.size().digits());
        let primitive = |&rank: &usize| &rules.constraints()[rank].primitive;
        let first = primitive(ranks.first()?);
        let (cells, kind) = match first {
            Primitive::House(_) | Primitive::Only(..) => return None,
            Primitive::Distinct(cells) if cells.len() <= 2 => return None,
            Primitive::Distinct(cells) => {
                let digits = cells.iter().flat_map(|&cell| position.options(cell)).collect();
                let sets = combinations_within(digits, cells.len(), 0..=i32::MAX);
                let sets = Vec::from_iter(sets.take(MOST_SETS));
                (cells.clone(), (sets.len() < MOST_SETS).then_some(Kind::Sets(sets))?)
            }
            Primitive::Pair([one, other], table) => {
                let are_peers = position.layout().are_peers(*one, *other);
                let row =
                    |(digit, &row): (Digit, &DigitSet)| if are_peers { row - digit } else { row };
                (first.cells(), Kind::Pair(all.iter().zip(table.rows()).map(row).collect()))
            }
            Primitive::Sum(terms, total) => {
                return Some(Self::of_sum(position, Rule::Primitives(ranks), terms, *total));
            }
            Primitive::Run(cells) => {
                let digits = Vec::from_iter(all);
                let runs = digits.windows(cells.len()).map(|run| run.iter().copied().collect());
                (cells.clone(), Kind::Sets(runs.collect()))
            }
            Primitive::Between(ends, inner) => {
                let (mut cells, mut groups) = (ends.to_vec(), Vec::new());
                for clique in cliques(position, inner.iter().copied().collect(), usize::MAX) {
                    groups.push(cells.len()..cells.len() + clique.len());
                    cells.extend(clique);
                }
                (cells, Kind::Between(groups))
            }
            Primitive::AtLeast(cells, ..) => {
                let listed = |primitive: &Primitive| match *primitive {
                    Primitive::AtLeast(_, digit, times) => vec![digit; times],
                    _ => Vec::new(),
                };
                (
                    cells.clone(),
                    Kind::Includes(ranks.iter().map(primitive).flat_map(listed).collect()),
                )
            }
            Primitive::Sandwich(cells, total) => {
                (cells.clone(), Kind::Sandwich(Filling::all(position, cells, *total)))
            }
        };
        Some(Self { rule: Rule::Primitives(ranks), cells, kind })
    }

    /// The demand of the sum which this rule gives.
    pub fn of_sum(position: &Position, rule: Rule, terms: &[(Cell, i32)], total: i32) -> Self {
        let (cells, sum) = Sum::new(position, terms, total);
        Self { rule, cells, kind: sum.into_sets().map_or_else(Kind::Sum, Kind::Sets) }
    }

    /// What each of its cells may hold in a position.
    pub fn options(&self, position: &Position) -> Vec<DigitSet> {
        self.cells.iter().map(|&cell| position.options(cell)).collect()
    }

    /// The sets of digits that its cells can still hold, if they all differ.
    pub fn sets_left(&self, position: &Position) -> Option<Vec<DigitSet>> {
        let (Kind::Sets(sets), options) = (&self.kind, self.options(position)) else { return None };
        let fits = |&set: &DigitSet| groups::share_out(set, &mut options.clone());
        Some(sets.iter().copied().filter(fits).collect())
    }

    /// The pairs of such sets, one of each, that share no digit.
    pub fn sets_together(both: [&Self; 2], position: &Position) -> Option<Vec<[DigitSet; 2]>> {
        let (firsts, seconds) = (both[0].sets_left(position)?, both[1].sets_left(position)?);
        let pairs = firsts.iter().flat_map(|&one| seconds.iter().map(move |&other| [one, other]));
        Some(pairs.filter(|&[one, other]| (one & other).is_empty()).collect())
    }

    /// The ways that are left to make a sandwich.
    pub fn fillings_left(&self, position: &Position) -> Vec<Filling> {
        let (Kind::Sandwich(all), options) = (&self.kind, self.options(position)) else {
            return Vec::new();
        };
        all.iter().copied().filter(|it| it.fitted(&options).is_some()).collect()
    }

    /// Strikes from the options of its cells what no way uses. Gives the digits that every way
    /// uses, unless there is no way.
    pub fn narrow(&self, options: &mut [DigitSet]) -> Option<DigitSet> {
        match &self.kind {
            Kind::Sets(sets) => keep_sets(sets.iter().copied(), options),
            Kind::Sum(sum) => sum.narrow(options),
            Kind::Pair(rows) => narrow_pair(rows, options),
            Kind::Between(groups) => narrow_between(groups, options),
            Kind::Includes(digits) => narrow_includes(digits, options),
            Kind::Sandwich(fillings) => sandwich::narrow(fillings, options),
        }
    }

    /// The candidates that see every place which these options leave for a digit.
    pub(crate) fn seeing_every_place(
        &self,
        position: &Position,
        options: &[DigitSet],
        digit: Digit,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let places = self.cells.iter().zip(options).filter(|(_, it)| it.contains(digit));
        let seeing: CellSet =
            places.fold(position.cells_with(digit), |all, (&cell, _)| all & position.peers(cell));
        seeing.iter().map(move |cell| Candidate::new(cell, digit))
    }
}

fn narrow_pair(rows: &[DigitSet], options: &mut [DigitSet]) -> Option<DigitSet> {
    let (mut kept, mut required) = ([DigitSet::EMPTY; 2], DigitSet::from_bits(u32::MAX));
    for digit in options[0] {
        let partners = rows[digit.index()] & options[1];
        if !partners.is_empty() {
            kept = [kept[0] | digit, kept[1] | partners];
            required &= partners.only().map_or(digit.into(), |_| partners | digit);
        }
    }
    options.copy_from_slice(&kept);
    (!kept[0].is_empty()).then_some(required)
}

fn narrow_between(groups: &[Range<usize>], options: &mut [DigitSet]) -> Option<DigitSet> {
    let [mut firsts, mut lasts, mut middles] = [DigitSet::EMPTY; 3];
    let below = |digit: Digit| DigitSet::from_bits((1 << digit.index()) - 1);
    for (first, last) in options[0].iter().flat_map(|it| options[1].iter().map(move |to| (it, to)))
    {
        let inside = below(first.max(last)) - below(first.min(last)) - first - last;
        let has_room = |group: &Range<usize>| {
            let fitting = options[group.clone()].iter().map(|&digits| digits & inside);
            fitting.clone().all(|it| !it.is_empty())
                && fitting.fold(DigitSet::EMPTY, |all, it| all | it).len() >= group.len()
        };
        if groups.iter().all(has_room) {
            (firsts, lasts, middles) = (firsts | first, lasts | last, middles | inside);
        }
    }
    options[..2].copy_from_slice(&[firsts, lasts]);
    options[2..].iter_mut().for_each(|digits| *digits &= middles);
    (!firsts.is_empty()).then_some(DigitSet::EMPTY)
}

fn narrow_includes(digits: &[Digit], options: &mut [DigitSet]) -> Option<DigitSet> {
    /// Gives the next digit each cell that is still free, and gathers what the whole ways leave.
    fn seat(digits: &[Digit], free: u8, options: &mut [DigitSet], kept: &mut [DigitSet]) {
        let Some((&digit, later)) = digits.split_first() else {
            return kept.iter_mut().zip(options).for_each(|(kept, option)| *kept |= *option);
        };
        for at in 0..options.len() {
            if free >> at & 1 == 1 && options[at].contains(digit) {
                let before = std::mem::replace(&mut options[at], digit.into());
                seat(later, free & !(1 << at), options, kept);
                options[at] = before;
            }
        }
    }
    let mut kept = vec![DigitSet::EMPTY; options.len()];
    seat(digits, u8::MAX, options, &mut kept);
    options.copy_from_slice(&kept);
    (!kept[0].is_empty()).then(|| digits.iter().copied().collect())
}

//! What each rule allows. [`Rule`] says why.

use std::collections::BTreeMap;

use ninefold_grid::{Cell, DigitSet};
use ninefold_rules::Primitive;

use super::Rejection;
use super::primitives::{MOST_PRIMITIVES, Trial, total};
use crate::{
    Branch, Candidate, Constraint, Fact, Inference, Position, Reason, Remaining, Rule, Uniqueness,
    Why,
};

/// Without these limits, "every way to fill the whole board" would prove anything that is true.
const MOST_CONSTRAINTS: usize = 18;
const MOST_WAYS: u32 = 200_000;

/// Replays inferences about one puzzle.
pub struct Checker<'a> {
    pub(super) position: &'a Position,
    pub(super) uniqueness: Uniqueness,
    /// They take far more memory than the proof, which may come from anyone.
    pub(super) keeps_reasons: bool,
}

impl<'a> Checker<'a> {
    /// One that is asked why the inferences of an accepted proof hold.
    pub fn explaining(position: &'a Position) -> Self {
        Self { position, uniqueness: Uniqueness::Known, keeps_reasons: true }
    }

    /// Why each inference holds in its turn.
    pub fn reasons<'p>(
        &self,
        start: &Remaining<'p>,
        inferences: &'p [Inference],
    ) -> Result<Vec<Reason<'p>>, Rejection> {
        Ok(self.follow(start, Vec::new(), inferences)?.0.reasons)
    }

    /// The way from some suppositions through some inferences, and what is left at its end.
    pub(super) fn follow<'p>(
        &self,
        start: &Remaining<'p>,
        supposed: Vec<Fact>,
        inferences: &'p [Inference],
    ) -> Result<(Branch<'p>, Remaining<'p>), Rejection> {
        let (mut left, mut reasons) = (start.with(supposed.iter().copied()), Vec::new());
        for Inference { rule, facts } in inferences {
            let why = self.justify(&left, rule, facts)?;
            let before = self.keeps_reasons.then(|| left.clone());
            let emptied = facts.iter().fold(None, |first, &fact| first.or(left.learn(fact)));
            reasons.extend(before.map(|before| Reason { before, why, facts, emptied }));
        }
        Ok((Branch { supposed, reasons }, left))
    }

    fn justify<'p>(
        &self,
        left: &Remaining<'p>,
        rule: &'p Rule,
        facts: &[Fact],
    ) -> Result<Why<'p>, Rejection> {
        let require = |holds: &mut dyn FnMut(Fact) -> bool| {
            let unsupported =
                facts.iter().find(|&&it| !left.shows(Fact::Contradiction) && !holds(it));
            unsupported.map_or(Ok(()), |&fact| Err(Rejection::DoesNotFollow(fact)))
        };
        Ok(match rule {
            &Rule::OneOf(constraint) => {
                let members = left.members(constraint);
                require(&mut |fact| fact.follows_from_each(&members, left.rules))?;
                Why::OneOf(constraint, members)
            }
            Rule::Cover { bases, covers } => {
                require(&mut |fact| cannot_balance(&left.denying(fact), bases, covers))?;
                let short =
                    weights(left, bases, covers).into_iter().filter(|&(_, weight)| weight < 0);
                Why::Cover { bases, covers, fins: short.map(|(fin, _)| fin).collect() }
            }
            Rule::EveryWay(constraints) => {
                let mut ways_left =
                    if constraints.len() <= MOST_CONSTRAINTS { MOST_WAYS } else { 0 };
                let verdict = require(&mut |fact| {
                    has_no_way(&left.denying(fact), constraints, &mut Vec::new(), &mut ways_left)
                });
                if ways_left == 0 { Err(Rejection::TooManyWays) } else { verdict }?;
                Why::EveryWay(constraints)
            }
            Rule::Primitives(ranks) => {
                let all = left.rules.constraints();
                follow_from(left, ranks.iter().map(|&rank| &all[rank].primitive), facts)?;
                Why::Primitives(ranks)
            }
            Rule::Total(parts) => {
                let is_short = parts.len() <= MOST_PRIMITIVES;
                is_short.then_some(()).ok_or(Rejection::TooManyWays)?;
                let sum = total(left.rules, parts).ok_or(Rejection::NoTotal)?;
                follow_from(left, std::iter::once(&sum), facts)?;
                Why::Total(parts)
            }
            Rule::Deadly(pattern) => {
                let escapes = self.escapes(left, pattern)?;
                require(&mut |fact| fact.follows_from_each(&escapes, left.rules))?;
                Why::Deadly(pattern, escapes)
            }
            Rule::Suppose(supposed, parts) => {
                let (branch, end) = self.follow(left, vec![*supposed], parts)?;
                require(&mut |fact| {
                    end.shows(Fact::Contradiction) && are_opposite(*supposed, fact)
                })?;
                Why::Suppose(branch)
            }
            Rule::Either(candidates, parts) => {
                let all_off = candidates.iter().copied().map(Fact::Off).collect();
                let (branch, end) = self.follow(left, all_off, parts)?;
                require(&mut |fact| {
                    end.shows(fact) && fact.follows_from_each(candidates, left.rules)
                })?;
                Why::Either(candidates, branch)
            }
            Rule::Cases(cases) => {
                let suppositions: Vec<Fact> = cases.iter().map(|&(supposed, _)| supposed).collect();
                let (exhausted, mut branches) = (exhausted_by(left, &suppositions)?, Vec::new());
                for (supposed, parts) in cases {
                    let (branch, end) = self.follow(left, vec![*supposed], parts)?;
                    require(&mut |fact| end.shows(fact))?;
                    branches.extend(self.keeps_reasons.then_some(branch));
                }
                Why::Cases(exhausted, branches)
            }
        })
    }

    /// The candidates of a deadly pattern's cells that lie outside it.
    fn escapes(
        &self,
        left: &Remaining<'_>,
        pattern: &[(Cell, DigitSet)],
    ) -> Result<Vec<Candidate>, Rejection> {
        if self.uniqueness == Uniqueness::Unknown {
            return Err(Rejection::AssumesUniqueness);
        }
        let outside = |&(cell, pair): &(Cell, DigitSet)| {
            left.members(Constraint::Cell(cell))
                .into_iter()
                .filter(move |member| !pair.contains(member.digit))
        };
        let is_deadly = is_deadly(self.position, pattern);
        is_deadly.then(|| pattern.iter().flat_map(outside).collect()).ok_or(Rejection::NotDeadly)
    }
}

/// Whether cells that kept to these pairs could all swap to their other digit: none is a given,
/// each digit stands twice or never in each house, and no other primitive has a say in them.
pub fn is_deadly(position: &Position, pattern: &[(Cell, DigitSet)]) -> bool {
    let by_cell: BTreeMap<Cell, DigitSet> = pattern.iter().copied().collect();
    let is_free_pair =
        |&(cell, pair): &(Cell, DigitSet)| pair.len() == 2 && position.givens()[cell].is_none();
    let allows_swap = |primitive: &Primitive| match primitive {
        Primitive::House(cells) => {
            let pairs = cells.iter().filter_map(|cell| by_cell.get(cell));
            let count = |digit| pairs.clone().filter(|pair| pair.contains(digit)).count();
            pairs.clone().copied().flatten().all(|digit| count(digit) == 2)
        }
        other => !other.cells().iter().any(|cell| by_cell.contains_key(cell)),
    };
    !pattern.is_empty()
        && by_cell.len() == pattern.len()
        && pattern.iter().all(is_free_pair)
        && position.rules().constraints().iter().all(|it| allows_swap(&it.primitive))
}

/// Requires that each fact, once denied, leaves no way to meet the primitives.
fn follow_from<'a>(
    left: &Remaining<'a>,
    primitives: impl ExactSizeIterator<Item = &'a Primitive>,
    facts: &[Fact],
) -> Result<(), Rejection> {
    if primitives.len() > MOST_PRIMITIVES {
        return Err(Rejection::TooManyWays);
    }
    let mut trial = Trial::new(left.rules, primitives);
    facts.iter().try_for_each(|&fact| match trial.has_way(&left.denying(fact))? {
        true => Err(Rejection::DoesNotFollow(fact)),
        false => Ok(()),
    })
}

fn are_opposite(one: Fact, other: Fact) -> bool {
    match (one, other) {
        (Fact::On(on), Fact::Off(off)) | (Fact::Off(off), Fact::On(on)) => on == off,
        _ => false,
    }
}

/// The constraint that has nothing left but these cases. A candidate on and off need none.
fn exhausted_by(left: &Remaining<'_>, cases: &[Fact]) -> Result<Option<Constraint>, Rejection> {
    let is_exhausted = |&constraint: &Constraint| {
        left.members(constraint).into_iter().all(|member| cases.contains(&Fact::On(member)))
    };
    match *cases {
        [one, other] if are_opposite(one, other) => Ok(None),
        [Fact::On(Candidate { cell, digit }), ..] => {
            let places = left
                .rules
                .layout()
                .houses_of(cell)
                .map(|house| Constraint::Places(house.id(), digit));
            let exhausted = [Constraint::Cell(cell)].into_iter().chain(places).find(is_exhausted);
            exhausted.map(Some).ok_or(Rejection::CasesIncomplete)
        }
        _ => Err(Rejection::CasesIncomplete),
    }
}

/// Each candidate gets one for each cover that it is in, less one for each base.
fn weights(
    left: &Remaining<'_>,
    bases: &[Constraint],
    covers: &[Constraint],
) -> BTreeMap<Candidate, i64> {
    let mut weights = BTreeMap::new();
    for (constraints, weight) in [(covers, 1), (bases, -1)] {
        for member in constraints.iter().flat_map(|&constraint| left.members(constraint)) {
            *weights.entry(member).or_default() += weight;
        }
    }
    weights
}

/// The weights of the true candidates must add up to the covers less the bases, and each cell has
/// exactly one true candidate.
fn cannot_balance(left: &Remaining<'_>, bases: &[Constraint], covers: &[Constraint]) -> bool {
    let weights = weights(left, bases, covers);
    let mut cells: Vec<Cell> = weights.keys().map(|candidate| candidate.cell).collect();
    cells.dedup();
    let least_in = |cell: Cell| {
        left.members(Constraint::Cell(cell))
            .iter()
            .map(|member| weights.get(member).copied().unwrap_or(0))
            .min()
    };
    let least: i64 = cells.into_iter().filter_map(least_in).sum();
    left.shows(Fact::Contradiction) || least > covers.len() as i64 - bases.len() as i64
}

fn has_no_way(
    left: &Remaining<'_>,
    constraints: &[Constraint],
    chosen: &mut Vec<Candidate>,
    ways_left: &mut u32,
) -> bool {
    let Some((&constraint, rest)) = constraints.split_first() else {
        return left.shows(Fact::Contradiction);
    };
    left.members(constraint).into_iter().all(|member| {
        if chosen.iter().any(|&earlier| earlier.clashes_with(member, left.rules)) {
            return true;
        }
        *ways_left = ways_left.saturating_sub(1);
        chosen.push(member);
        let is_dead_end = *ways_left > 0 && has_no_way(left, rest, chosen, ways_left);
        chosen.pop();
        is_dead_end
    })
}

//! What each rule allows. [`Rule`] says why.

use std::collections::BTreeMap;

use ninefold_grid::{Cell, DigitSet, Grid, Layout};

use super::Rejection;
use crate::{
    Branch, Candidate, Constraint, Fact, Inference, Position, Reason, Remaining, Rule, Uniqueness,
    Why,
};

/// Without these limits, "every way to fill the whole board" would prove anything that is true.
const MOST_CONSTRAINTS: usize = 18;
const MOST_WAYS: u32 = 200_000;

/// Replays inferences about one puzzle.
pub struct Checker<'a> {
    pub(super) givens: &'a Grid,
    pub(super) uniqueness: Uniqueness,
    /// They take far more memory than the proof, which may come from anyone.
    pub(super) keeps_reasons: bool,
}

impl<'a> Checker<'a> {
    /// One that is asked why the inferences of an accepted proof hold.
    pub fn explaining(position: &'a Position) -> Self {
        Self { givens: position.givens(), uniqueness: Uniqueness::Known, keeps_reasons: true }
    }

    /// Why each inference holds in its turn.
    pub fn reasons<'p>(
        &self,
        start: &Remaining,
        inferences: &'p [Inference],
    ) -> Result<Vec<Reason<'p>>, Rejection> {
        Ok(self.follow(start, Vec::new(), inferences)?.0.reasons)
    }

    /// The way from some suppositions through some inferences, and what is left at its end.
    pub(super) fn follow<'p>(
        &self,
        start: &Remaining,
        supposed: Vec<Fact>,
        inferences: &'p [Inference],
    ) -> Result<(Branch<'p>, Remaining), Rejection> {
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
        left: &Remaining,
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
                require(&mut |fact| fact.follows_from_each(&members, left.size))?;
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
            Rule::Deadly(pattern) => {
                let escapes = self.escapes(left, pattern)?;
                require(&mut |fact| fact.follows_from_each(&escapes, left.size))?;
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
                    end.shows(fact) && fact.follows_from_each(candidates, left.size)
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
        left: &Remaining,
        pattern: &[(Cell, DigitSet)],
    ) -> Result<Vec<Candidate>, Rejection> {
        if self.uniqueness == Uniqueness::Unknown {
            return Err(Rejection::AssumesUniqueness);
        }
        let by_cell: BTreeMap<Cell, DigitSet> = pattern.iter().copied().collect();
        let is_balanced = |cells: &[Cell]| {
            let count = |digit| {
                cells
                    .iter()
                    .filter(|cell| by_cell.get(cell).is_some_and(|pair| pair.contains(digit)))
                    .count()
            };
            left.size.digits().iter().all(|digit| matches!(count(digit), 0 | 2))
        };
        let is_free_pair =
            |&(cell, pair): &(Cell, DigitSet)| pair.len() == 2 && self.givens[cell].is_none();
        let is_deadly = !pattern.is_empty()
            && by_cell.len() == pattern.len()
            && pattern.iter().all(is_free_pair)
            && Layout::classic(left.size).houses().iter().all(|house| is_balanced(house.cells()));
        let outside = |&(cell, pair): &(Cell, DigitSet)| {
            left.members(Constraint::Cell(cell))
                .into_iter()
                .filter(move |member| !pair.contains(member.digit))
        };
        is_deadly.then(|| pattern.iter().flat_map(outside).collect()).ok_or(Rejection::NotDeadly)
    }
}

fn are_opposite(one: Fact, other: Fact) -> bool {
    match (one, other) {
        (Fact::On(on), Fact::Off(off)) | (Fact::Off(off), Fact::On(on)) => on == off,
        _ => false,
    }
}

/// The constraint that has nothing left but these cases. A candidate on and off need none.
fn exhausted_by(left: &Remaining, cases: &[Fact]) -> Result<Option<Constraint>, Rejection> {
    let is_exhausted = |&constraint: &Constraint| {
        left.members(constraint).into_iter().all(|member| cases.contains(&Fact::On(member)))
    };
    match *cases {
        [one, other] if are_opposite(one, other) => Ok(None),
        [Fact::On(Candidate { cell, digit }), ..] => {
            let places = Layout::classic(left.size)
                .houses_of(cell)
                .map(|house| Constraint::Places(house, digit));
            let exhausted = [Constraint::Cell(cell)].into_iter().chain(places).find(is_exhausted);
            exhausted.map(Some).ok_or(Rejection::CasesIncomplete)
        }
        _ => Err(Rejection::CasesIncomplete),
    }
}

/// Each candidate gets one for each cover that it is in, less one for each base.
fn weights(
    left: &Remaining,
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
fn cannot_balance(left: &Remaining, bases: &[Constraint], covers: &[Constraint]) -> bool {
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
    left: &Remaining,
    constraints: &[Constraint],
    chosen: &mut Vec<Candidate>,
    ways_left: &mut u32,
) -> bool {
    let Some((&constraint, rest)) = constraints.split_first() else {
        return left.shows(Fact::Contradiction);
    };
    left.members(constraint).into_iter().all(|member| {
        if chosen.iter().any(|&earlier| earlier.clashes_with(member, left.size)) {
            return true;
        }
        *ways_left = ways_left.saturating_sub(1);
        chosen.push(member);
        let is_dead_end = *ways_left > 0 && has_no_way(left, rest, chosen, ways_left);
        chosen.pop();
        is_dead_end
    })
}

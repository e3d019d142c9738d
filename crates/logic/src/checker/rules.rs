//! What each rule allows. [`Rule`] says why.

use std::collections::BTreeMap;

use ninefold_grid::{Cell, DigitSet, Grid, Size};

use super::Rejection;
use super::state::State;
use crate::{Candidate, Constraint, Fact, Inference, Rule, Uniqueness};

/// Without these limits, "every way to fill the whole board" would prove anything that is true.
const MOST_CONSTRAINTS: usize = 18;
const MOST_WAYS: u32 = 200_000;

pub(super) struct Checker<'a> {
    pub(super) givens: &'a Grid,
    pub(super) uniqueness: Uniqueness,
}

impl Checker<'_> {
    /// The state after some inferences, if each holds in its turn.
    pub(super) fn follow(
        &self,
        mut state: State,
        inferences: &[Inference],
    ) -> Result<State, Rejection> {
        for inference in inferences {
            if let Some(fact) = self.first_unsupported(&state, inference)? {
                return Err(Rejection::DoesNotFollow(fact));
            }
            inference.facts.iter().for_each(|&fact| state.learn(fact));
        }
        Ok(state)
    }

    fn first_unsupported(
        &self,
        state: &State,
        inference: &Inference,
    ) -> Result<Option<Fact>, Rejection> {
        let first_that_fails = |holds: &mut dyn FnMut(Fact) -> bool| {
            inference
                .facts
                .iter()
                .copied()
                .find(|&fact| !state.shows(Fact::Contradiction) && !holds(fact))
        };
        Ok(match &inference.rule {
            Rule::OneOf(constraint) => {
                let members = state.members(*constraint);
                first_that_fails(&mut |fact| follows_from_each(state.size, &members, fact))
            }
            Rule::Cover { bases, covers } => {
                first_that_fails(&mut |fact| cannot_balance(&state.denying(fact), bases, covers))
            }
            Rule::EveryWay(constraints) => {
                let mut ways_left =
                    if constraints.len() <= MOST_CONSTRAINTS { MOST_WAYS } else { 0 };
                let failure = first_that_fails(&mut |fact| {
                    has_no_way(&state.denying(fact), constraints, &mut Vec::new(), &mut ways_left)
                });
                if ways_left == 0 { return Err(Rejection::TooManyWays) } else { failure }
            }
            Rule::Deadly(pattern) => {
                let escapes = self.escapes(state, pattern)?;
                first_that_fails(&mut |fact| follows_from_each(state.size, &escapes, fact))
            }
            Rule::Suppose(supposed, parts) => {
                let is_refuted =
                    self.follow(state.with([*supposed]), parts)?.shows(Fact::Contradiction);
                first_that_fails(&mut |fact| is_refuted && are_opposite(*supposed, fact))
            }
            Rule::Either(candidates, parts) => {
                let otherwise =
                    self.follow(state.with(candidates.iter().copied().map(Fact::Off)), parts)?;
                first_that_fails(&mut |fact| {
                    otherwise.shows(fact) && follows_from_each(state.size, candidates, fact)
                })
            }
            Rule::Cases(cases) => {
                let suppositions: Vec<Fact> = cases.iter().map(|&(supposed, _)| supposed).collect();
                if !are_exhaustive(state, &suppositions) {
                    return Err(Rejection::CasesIncomplete);
                }
                let mut common = state.with([Fact::Contradiction]);
                for (supposed, parts) in cases {
                    common = common.or(self.follow(state.with([*supposed]), parts)?);
                }
                first_that_fails(&mut |fact| common.shows(fact))
            }
        })
    }

    /// The candidates of a deadly pattern's cells that lie outside it.
    fn escapes(
        &self,
        state: &State,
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
            state.size.digits().iter().all(|digit| matches!(count(digit), 0 | 2))
        };
        let is_free_pair =
            |&(cell, pair): &(Cell, DigitSet)| pair.len() == 2 && self.givens[cell].is_none();
        let is_deadly = !pattern.is_empty()
            && by_cell.len() == pattern.len()
            && pattern.iter().all(is_free_pair)
            && state.size.layout().houses().iter().all(|house| is_balanced(house.cells()));
        let outside = |&(cell, pair): &(Cell, DigitSet)| {
            state
                .members(Constraint::Cell(cell))
                .into_iter()
                .filter(move |member| !pair.contains(member.digit))
        };
        is_deadly.then(|| pattern.iter().flat_map(outside).collect()).ok_or(Rejection::NotDeadly)
    }
}

fn clash(size: Size, one: Candidate, other: Candidate) -> bool {
    if one.cell == other.cell {
        one.digit != other.digit
    } else {
        one.digit == other.digit && size.layout().peer_set(one.cell).contains(other.cell)
    }
}

fn follows_from_each(size: Size, candidates: &[Candidate], fact: Fact) -> bool {
    candidates.iter().all(|&candidate| match fact {
        Fact::On(placed) => placed == candidate,
        Fact::Off(struck) => clash(size, struck, candidate),
        Fact::Contradiction => false,
    })
}

fn are_opposite(one: Fact, other: Fact) -> bool {
    match (one, other) {
        (Fact::On(on), Fact::Off(off)) | (Fact::Off(off), Fact::On(on)) => on == off,
        _ => false,
    }
}

fn are_exhaustive(state: &State, cases: &[Fact]) -> bool {
    let is_exhausted = |constraint: Constraint| {
        state.members(constraint).into_iter().all(|member| cases.contains(&Fact::On(member)))
    };
    match *cases {
        [one, other] if are_opposite(one, other) => true,
        [Fact::On(Candidate { cell, digit }), ..] => {
            let places =
                state.size.layout().houses_of(cell).map(|house| Constraint::Places(house, digit));
            places.chain([Constraint::Cell(cell)]).any(is_exhausted)
        }
        _ => false,
    }
}

/// Give each candidate one for each cover that it is in, less one for each base. The true ones
/// must add up to the covers less the bases, and each cell has exactly one true candidate.
fn cannot_balance(state: &State, bases: &[Constraint], covers: &[Constraint]) -> bool {
    let mut weights: BTreeMap<Candidate, i64> = BTreeMap::new();
    for (constraints, weight) in [(covers, 1), (bases, -1)] {
        for member in constraints.iter().flat_map(|&constraint| state.members(constraint)) {
            *weights.entry(member).or_default() += weight;
        }
    }
    let mut cells: Vec<Cell> = weights.keys().map(|candidate| candidate.cell).collect();
    cells.dedup();
    let least_in = |cell: Cell| {
        state
            .members(Constraint::Cell(cell))
            .iter()
            .map(|member| weights.get(member).copied().unwrap_or(0))
            .min()
    };
    let least: i64 = cells.into_iter().filter_map(least_in).sum();
    state.shows(Fact::Contradiction) || least > covers.len() as i64 - bases.len() as i64
}

fn has_no_way(
    state: &State,
    constraints: &[Constraint],
    chosen: &mut Vec<Candidate>,
    ways_left: &mut u32,
) -> bool {
    let Some((&constraint, rest)) = constraints.split_first() else {
        return state.shows(Fact::Contradiction);
    };
    state.members(constraint).into_iter().all(|member| {
        if chosen.iter().any(|&earlier| clash(state.size, earlier, member)) {
            return true;
        }
        *ways_left = ways_left.saturating_sub(1);
        chosen.push(member);
        let is_dead_end = *ways_left > 0 && has_no_way(state, rest, chosen, ways_left);
        chosen.pop();
        is_dead_end
    })
}

//! Some houses add up to a known total. So do the cages in them, and the difference is what the
//! cells that stick in (*innies*) or out (*outies*) add up to.
//!
//! Those cells then make a sum like any other. If they all lie in one cage, they *split* it.

use std::collections::HashSet;

use ninefold_grid::{Cell, CellSet};
use ninefold_rules::{ImpliedSum, Primitive};

use super::Finder;
use super::demands::{offer_combinations, offer_permutations, offer_required};
use super::sums::{offer_bounds, offer_last_cell};
use crate::demand::Demand;
use crate::{Cancelled, Position, Rule, Technique};

/// More open cells than this seldom show anything, unless they share a house.
const MOST_CELLS: usize = 4;
/// Nobody adds up more. Where cages cover the board, the other houses show the same.
const MOST_HOUSES: usize = 4;
const MOST_CELLS_IN_A_HOUSE: usize = 6;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    for (sum, open) in short_sums(position, MOST_CELLS) {
        if name(position, sum, &open) != Some(finder.technique) {
            continue;
        }
        finder.proceed()?;
        let (rule, terms, total) = (Rule::Total(sum.parts.clone()), &sum.terms, sum.total);
        if finder.technique == Technique::InnieOrOutie {
            offer_last_cell(finder, rule, terms, total);
            continue;
        }
        let demand = Demand::of_sum(position, rule, terms, total);
        let mut options = demand.options(position);
        // The plainest arithmetic that shows something is the only one told.
        if demand.narrow(&mut options).is_some() && options != demand.options(position) {
            let known = finder.found();
            match demand.sets_left(position) {
                Some(_) => offer_combinations(finder, &demand),
                None => offer_bounds(finder, &demand.rule, terms, total),
            }
            if finder.found() == known {
                offer_permutations(finder, &demand);
            }
        } else {
            offer_required(finder, &demand);
        }
    }
    Ok(())
}

/// The implied sums that have few open cells, with those. Of sums that have the same, only the
/// first is given.
pub(crate) fn short_sums(
    position: &Position,
    most_cells: usize,
) -> impl Iterator<Item = (&ImpliedSum, Vec<(Cell, i32)>)> {
    let mut seen = HashSet::new();
    position.rules().implied_sums().iter().filter_map(move |sum| {
        let open = sum.terms.iter().filter(|term| position.digits()[term.0].is_none());
        let most =
            if sum.is_rest_of_house { MOST_CELLS_IN_A_HOUSE.max(most_cells) } else { most_cells };
        let sign = open.clone().next().filter(|_| open.clone().nth(most).is_none())?.1.signum();
        let open = Vec::from_iter(open.map(|&(cell, factor)| (cell, sign * factor)));
        seen.insert(open.clone()).then_some((sum, open))
    })
}

/// What a sum is called, unless it is too large, takes in arrows, counts a cell twice, or is only a cage again.
fn name(position: &Position, sum: &ImpliedSum, open: &[(Cell, i32)]) -> Option<Technique> {
    let constraints = position.rules().constraints();
    let is_plain = |&(rank, _): &(usize, i8)| match &constraints[rank].primitive {
        Primitive::Sum(terms, _) => terms.iter().all(|term| term.1 == 1),
        _ => true,
    };
    let houses = sum
        .parts
        .iter()
        .filter(|part| matches!(constraints[part.0].primitive, Primitive::House(_)));
    if houses.count() > MOST_HOUSES
        || !sum.parts.iter().all(is_plain)
        || sum.terms.iter().any(|term| term.1.abs() > 1)
    {
        return None;
    }
    let cells: CellSet = open.iter().map(|term| term.0).collect();
    let open_cells_of_cage = constraints.iter().find_map(|it| {
        let Primitive::Sum(terms, _) = &it.primitive else { return None };
        let own = terms.iter().map(|term| term.0).filter(|&cell| position.digits()[cell].is_none());
        Some(own.collect::<CellSet>()).filter(|&own| cells.is_within(own))
    });
    match open_cells_of_cage {
        _ if open.iter().any(|term| term.1 < 0) => Some(Technique::InnieOutieDifference),
        Some(own) if own == cells => None,
        _ if open.len() == 1 => Some(Technique::InnieOrOutie),
        Some(_) => Some(Technique::SplitCage),
        None => Some(Technique::InniesAndOuties),
    }
}

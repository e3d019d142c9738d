//! The sums that the others imply: the rule of 45, for every kind of sum.
//!
//! Some houses that share no cell have a known total. Taking away the sums that lie mostly inside
//! them leaves a sum of the cells that stick in or out.

use std::cmp::Reverse;

use ninefold_grid::{Cell, Size, SmallCellSet};

use crate::{Primitive, Rules};

/// So many regions are added together, or just two on a large board.
const MOST_REGIONS: usize = 4;

/// What is left of some houses once some sums are taken away.
#[derive(Clone, Debug)]
pub struct ImpliedSum {
    /// The ranks of those constraints, houses first, each with 1 if it is added and -1 if not.
    pub parts: Vec<(usize, i8)>,
    /// Its cells, each with its factor.
    pub terms: Vec<(Cell, i32)>,
    /// What they add up to.
    pub total: i32,
    /// Whether it is one house, less the sums inside it.
    pub is_rest_of_house: bool,
}

/// The ranks of some houses that share no cell, and their cells.
type Area = (Vec<usize>, SmallCellSet);

/// The rank of a sum, its terms and its total.
type Given<'a> = (usize, &'a [(Cell, i32)], i32);

/// Which sums are taken away from some houses.
#[derive(Clone, Copy)]
enum Taken {
    Inside,
    MostlyInside,
    Touching,
}

pub(crate) fn sums(rules: &Rules) -> Vec<ImpliedSum> {
    let mut given: Vec<Given<'_>> = (rules.constraints().iter().enumerate())
        .filter_map(|(rank, it)| match &it.primitive {
            Primitive::Sum(terms, total) if terms.iter().all(|term| term.1.abs() == 1) => {
                Some((rank, &terms[..], *total))
            }
            _ => None,
        })
        .collect();
    given.sort_by_key(|(_, terms, _)| Reverse(terms.len()));
    let mut implied = Vec::new();
    for area in if given.is_empty() { Vec::new() } else { areas(rules) } {
        for taken in [Taken::Inside, Taken::MostlyInside, Taken::Touching] {
            implied.extend(remainder(&area, &given, taken, rules.size()));
        }
    }
    let is_difference = |sum: &ImpliedSum| sum.terms.iter().any(|term| term.1 * sum.terms[0].1 < 0);
    implied.sort_by_cached_key(|sum| (is_difference(sum), sum.parts.len()));
    implied
}

/// Each run of rows and of columns, each other house, and some regions together.
fn areas(rules: &Rules) -> Vec<Area> {
    let size = rules.size();
    let houses: Vec<Area> = (rules.constraints().iter().enumerate())
        .filter_map(|(rank, it)| match &it.primitive {
            Primitive::House(cells) => Some((vec![rank], cells.iter().copied().collect())),
            _ => None,
        })
        .collect();
    let joined = |one: &Area, other: &Area| ([&one.0[..], &other.0].concat(), one.1 | other.1);
    let (lines, others) = houses.split_at(2 * size.side());
    let mut areas = others.to_vec();
    for lines in lines.chunks(size.side()) {
        for first in 0..size.side() {
            areas.extend(lines[first..].iter().scan(Area::default(), |run, line| {
                *run = joined(run, line);
                Some(run.clone())
            }));
        }
    }
    let regions = &others[..rules.regions().len()];
    let borders: Vec<SmallCellSet> = (regions.iter())
        .map(|(_, cells)| cells.iter().flat_map(|cell| size.neighbours(cell)).collect())
        .collect();
    let mut latest = regions.to_vec();
    for _ in 1..if size > Size::NINE { 2 } else { MOST_REGIONS } {
        let mut grown = Vec::new();
        for area in &latest {
            let touches = |(region, border): &(&Area, &SmallCellSet)| {
                !area.1.meets(region.1) && area.1.meets(**border)
            };
            let next = regions.iter().zip(&borders).filter(touches);
            grown.extend(next.map(|(region, _)| joined(area, region)));
        }
        grown.sort_by_key(|area| area.1);
        grown.dedup_by_key(|area| area.1);
        areas.extend_from_slice(&grown);
        latest = grown;
    }
    areas
}

/// What is left of an area's total, unless no sum could be taken from it or nothing is left.
fn remainder(
    (houses, area): &Area,
    sums: &[Given<'_>],
    taken: Taken,
    size: Size,
) -> Option<ImpliedSum> {
    let mut factors = [0_i32; Size::SIXTEEN.area()];
    area.iter().for_each(|cell| factors[cell.index()] = 1);
    let mut total = (area.len() * (size.side() + 1) / 2) as i32;
    let mut parts = Vec::from_iter(houses.iter().map(|&rank| (rank, 1)));
    for &(rank, terms, own_total) in sums {
        let shared: i32 =
            terms.iter().map(|&(cell, factor)| factor * factors[cell.index()].max(0)).sum();
        let length = terms.iter().filter(|term| term.1 * shared > 0).count() as i32;
        let is_taken = match taken {
            Taken::Inside => shared.abs() == length && terms.len() as i32 <= 2 * length,
            Taken::MostlyInside => shared.abs() * 2 > terms.len() as i32,
            Taken::Touching => true,
        };
        if is_taken && shared != 0 {
            let sign = shared.signum();
            terms.iter().for_each(|&(cell, factor)| factors[cell.index()] -= sign * factor);
            total -= sign * own_total;
            parts.push((rank, -sign as i8));
        }
    }
    let terms = size.cells().map(|cell| (cell, factors[cell.index()]));
    let terms = Vec::from_iter(terms.filter(|term| term.1 != 0));
    let is_rest_of_house = houses.len() == 1 && matches!(taken, Taken::Inside);
    (parts.len() > houses.len() && !terms.is_empty()).then_some(ImpliedSum {
        parts,
        terms,
        total,
        is_rest_of_house,
    })
}

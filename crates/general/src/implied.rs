//! The sums that the others imply: the rule of 45, for every kind of sum.
//!
//! Some houses that share no cell have a known total. Taking away the sums that lie mostly inside
//! them leaves a short sum of the cells that stick in or out.

use ninefold_grid::{Cell, Size, SmallCellSet};
use ninefold_rules::{Primitive, Rules};

/// A longer sum says too little for its cost, unless its cells share a house. A difference says less still.
const LONGEST: usize = 6;
/// So many regions are added together, or just two on a large board.
const MOST_REGIONS: usize = 4;

/// Some terms and their total.
pub(crate) type Equation = (Vec<(Cell, i32)>, i32);

/// Which sums are taken away from some houses.
#[derive(Clone, Copy)]
enum Taken {
    Inside,
    MostlyInside,
    Touching,
}

pub(crate) fn sums(rules: &Rules) -> Vec<Equation> {
    let size = rules.size();
    let mut given: Vec<(&[(Cell, i32)], i32)> = (rules.constraints().iter())
        .filter_map(|it| match &it.primitive {
            Primitive::Sum(terms, total) if terms.iter().all(|term| term.1.abs() == 1) => {
                Some((&terms[..], *total))
            }
            _ => None,
        })
        .collect();
    given.sort_by_key(|(terms, _)| std::cmp::Reverse(terms.len()));
    let mut implied = Vec::new();
    for area in if given.is_empty() { Vec::new() } else { areas(rules) } {
        for taken in [Taken::Inside, Taken::MostlyInside, Taken::Touching] {
            let Some(equation) = remainder(area, &given, taken, size) else { continue };
            let is_one_house = area.len() == size.side() && matches!(taken, Taken::Inside);
            let is_mixed = equation.0.iter().any(|term| term.1 < 0);
            if is_one_house || equation.0.len() + usize::from(is_mixed) <= LONGEST {
                implied.push(equation);
            }
        }
    }
    implied.sort_unstable_by(|one, other| (one.0.len(), one).cmp(&(other.0.len(), other)));
    implied.dedup();
    implied.retain(|(terms, total)| !given.contains(&(terms, *total)));
    implied
}

/// Each run of rows and of columns, each other house, and some regions together.
fn areas(rules: &Rules) -> Vec<SmallCellSet> {
    let side = rules.size().side();
    let houses =
        Vec::from_iter(rules.houses().map(|cells| SmallCellSet::from_iter(cells.iter().copied())));
    let (lines, others) = houses.split_at(2 * side);
    let mut areas = others.to_vec();
    for lines in lines.chunks(side) {
        for first in 0..side {
            areas.extend(lines[first..].iter().scan(SmallCellSet::EMPTY, |run, &line| {
                *run |= line;
                Some(*run)
            }));
        }
    }
    let regions = &others[..rules.regions().len()];
    let borders: Vec<SmallCellSet> = regions
        .iter()
        .map(|it| it.iter().flat_map(|cell| rules.size().neighbours(cell)).collect())
        .collect();
    let mut latest = regions.to_vec();
    for _ in 1..if side > 9 { 2 } else { MOST_REGIONS } {
        let grown = |area: SmallCellSet| {
            let next = regions
                .iter()
                .zip(&borders)
                .filter(move |(region, border)| !area.meets(**region) && area.meets(**border));
            next.map(move |(&region, _)| area | region)
        };
        latest = latest.into_iter().flat_map(grown).collect();
        latest.sort_unstable();
        latest.dedup();
        areas.extend(&latest);
    }
    areas
}

/// What is left of an area's total, unless no sum could be taken from it or nothing is left.
fn remainder(
    area: SmallCellSet,
    sums: &[(&[(Cell, i32)], i32)],
    taken: Taken,
    size: Size,
) -> Option<Equation> {
    let mut factors = [0_i32; Size::SIXTEEN.area()];
    area.iter().for_each(|cell| factors[cell.index()] = 1);
    let (mut total, mut has_changed) = ((area.len() * (size.side() + 1) / 2) as i32, false);
    for &(terms, own_total) in sums {
        let shared: i32 =
            terms.iter().map(|&(cell, factor)| factor * factors[cell.index()].max(0)).sum();
        let length = terms.iter().filter(|term| term.1 * shared > 0).count() as i32;
        let is_taken = match taken {
            Taken::Inside => shared.abs() == length && terms.len() as i32 <= 2 * length,
            Taken::MostlyInside => shared.abs() * 2 > terms.len() as i32,
            Taken::Touching => true,
        };
        if is_taken && shared != 0 {
            terms
                .iter()
                .for_each(|&(cell, factor)| factors[cell.index()] -= shared.signum() * factor);
            (total, has_changed) = (total - shared.signum() * own_total, true);
        }
    }
    let sign = factors.iter().find(|&&factor| factor != 0).filter(|_| has_changed)?.signum();
    let terms = size.cells().map(|cell| (cell, sign * factors[cell.index()]));
    Some((terms.filter(|term| term.1 != 0).collect(), sign * total))
}

#[cfg(test)]
mod tests {
    use ninefold_rules::{Clue, Rule};

    use super::*;

    #[test]
    fn cages_leave_the_rest_of_a_row_and_the_cell_that_sticks_out() {
        let cell = |row, column| Size::FOUR.cell(row, column).unwrap();
        let inside = Clue::new(Rule::Cage, [cell(0, 0), cell(0, 1)], [3]);
        let across = Clue::new(Rule::Cage, [cell(0, 2), cell(0, 3), cell(1, 3)], [8]);
        let implied = sums(&Rules::new(Size::FOUR, [inside, across]).unwrap());
        assert!(implied.contains(&(vec![(cell(0, 2), 1), (cell(0, 3), 1)], 7)));
        assert!(implied.contains(&(vec![(cell(1, 3), 1)], 1)));
    }
}

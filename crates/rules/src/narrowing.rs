//! What one primitive forbids, as a player sees it at a glance. The solver has its own, faster ways.

use ninefold_grid::{Candidates, Cell, Digit, DigitSet};

use crate::Primitive;
use crate::combinations::{combinable, combinations, total_of};

/// Strikes what the primitive rules out, and says whether it can still hold. `differ` tells
/// whether some cells must all be different.
pub(crate) fn narrow(
    primitive: &Primitive,
    candidates: &mut Candidates,
    differ: &dyn Fn(&[Cell]) -> bool,
) -> bool {
    let cells = primitive.cells();
    let can_hold = match primitive {
        Primitive::House(_) | Primitive::Distinct(_) => distinct(&cells, candidates),
        Primitive::Only(cell, digits) => keep(&[*cell], *digits, candidates),
        Primitive::Pair([first, second], table) => {
            let seconds = candidates[*second];
            let partners = |digit: Digit| table.rows()[digit.index()] & seconds;
            let firsts = candidates[*first].iter().filter(|&digit| !partners(digit).is_empty());
            candidates[*second] = firsts.clone().flat_map(partners).collect();
            keep(&[*first], firsts.collect(), candidates)
        }
        Primitive::Sum(terms, total) if terms.iter().all(|it| it.1 == 1) && differ(&cells) => {
            cage(&cells, *total, candidates)
        }
        Primitive::Sum(terms, total) => bounds(terms, *total, candidates),
        Primitive::Run(_) => distinct(&cells, candidates) && run(&cells, candidates),
        Primitive::Between(ends, inner) => between(*ends, inner, candidates),
        Primitive::AtLeast(_, digit, times) => {
            let places =
                Vec::from_iter(cells.iter().copied().filter(|&it| candidates[it].contains(*digit)));
            places.len() > *times
                || places.len() == *times && keep(&places, (*digit).into(), candidates)
        }
        Primitive::Sandwich(_, total) => sandwich(&cells, *total, candidates),
    };
    can_hold && cells.iter().all(|&cell| !candidates[cell].is_empty())
}

fn keep(cells: &[Cell], digits: DigitSet, candidates: &mut Candidates) -> bool {
    cells.iter().all(|&cell| {
        candidates[cell] &= digits;
        !candidates[cell].is_empty()
    })
}

fn value(digit: Digit) -> i32 {
    digit.value().into()
}

/// The digits of the cells that are settled, and the other cells.
fn split(cells: &[Cell], candidates: &Candidates) -> (DigitSet, Vec<Cell>) {
    let open = cells.iter().copied().filter(|&cell| candidates[cell].only().is_none());
    (cells.iter().filter_map(|&cell| candidates[cell].only()).collect(), open.collect())
}

fn distinct(cells: &[Cell], candidates: &mut Candidates) -> bool {
    let (settled, open) = split(cells, candidates);
    settled.len() + open.len() == cells.len()
        && keep(&open, candidates.size().digits() - settled, candidates)
}

fn cage(cells: &[Cell], total: i32, candidates: &mut Candidates) -> bool {
    let (settled, open) = split(cells, candidates);
    let short = total - total_of(settled);
    let digits = combinable(candidates.size().digits() - settled, open.len(), short);
    if open.is_empty() { short == 0 } else { keep(&open, digits, candidates) }
}

fn bounds(terms: &[(Cell, i32)], total: i32, candidates: &mut Candidates) -> bool {
    let range = |&(cell, factor): &(Cell, i32)| {
        let products = candidates[cell].iter().map(|digit| factor * value(digit));
        (products.clone().min().unwrap_or(0), products.max().unwrap_or(0))
    };
    let ranges = Vec::from_iter(terms.iter().map(range));
    let (least, most) = ranges.iter().fold((0, 0), |sum, range| (sum.0 + range.0, sum.1 + range.1));
    for (&(cell, factor), (low, high)) in terms.iter().zip(ranges) {
        let fits =
            |&digit: &Digit| (least - low..=most - high).contains(&(total - factor * value(digit)));
        candidates[cell] = candidates[cell].iter().filter(fits).collect();
    }
    (least..=most).contains(&total)
}

fn run(cells: &[Cell], candidates: &mut Candidates) -> bool {
    let digits = Vec::from_iter(candidates.size().digits());
    let runs = digits.windows(cells.len()).map(|run| DigitSet::from_iter(run.iter().copied()));
    let open = runs.filter(|&run| cells.iter().all(|&cell| !(candidates[cell] & run).is_empty()));
    keep(cells, open.flatten().collect(), candidates)
}

fn between(ends: [Cell; 2], inner: &[Cell], candidates: &mut Candidates) -> bool {
    let [mut firsts, mut lasts, mut middles] = [DigitSet::EMPTY; 3];
    for first in candidates[ends[0]] {
        for last in candidates[ends[1]] {
            let is_inside = |&digit: &Digit| first.min(last) < digit && digit < first.max(last);
            let inside: DigitSet = candidates.size().digits().iter().filter(is_inside).collect();
            if inner.iter().all(|&cell| !(candidates[cell] & inside).is_empty()) {
                (firsts, lasts, middles) = (firsts | first, lasts | last, middles | inside);
            }
        }
    }
    keep(&ends[..1], firsts, candidates)
        && keep(&ends[1..], lasts, candidates)
        && keep(inner, middles, candidates)
}

/// Looks at the filling only once the lowest and the highest digit are both written.
fn sandwich(cells: &[Cell], total: i32, candidates: &mut Candidates) -> bool {
    let digits = candidates.size().digits();
    let crusts: DigitSet = digits.iter().step_by(digits.len() - 1).collect();
    let is_crust = |cell: &Cell| candidates[*cell].only().is_some_and(|it| crusts.contains(it));
    let (Some(first), Some(last)) =
        (cells.iter().position(is_crust), cells.iter().rposition(is_crust))
    else {
        return true;
    };
    if first == last {
        return true;
    }
    let (settled, open) = split(&cells[first + 1..last], candidates);
    let (unused, short) = (digits - split(cells, candidates).0, total - total_of(settled));
    combinations(unused, open.len(), short).next().is_some()
        && keep(&open, combinable(unused, open.len(), short), candidates)
}

//! The *law of leftovers*. Some lines of a jigsaw hold each digit as often as that many regions do.
//!
//! So the cells of the lines that the regions leave out hold the same digits as the cells of the
//! regions that stick out of the lines.

use std::cmp::Reverse;

use ninefold_grid::{CellSet, Digit, DigitSet, House, HouseKind};

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Fact, Inference, Position, Rule};

/// Larger leftovers are hard to hold in the eye, and seldom lack a digit.
const MOST_CELLS: usize = 5;

/// Some houses, and their cells that the houses on the other side lack.
struct Side<'a> {
    houses: &'a [&'a House],
    leftovers: CellSet,
}

pub(crate) fn search(finder: &mut Finder<'_, Position>) -> Result<(), Cancelled> {
    let position = finder.position;
    let mut regions = Vec::from_iter(position.houses_of_kind(HouseKind::Box));
    let cells_of = |houses: &[&House]| houses.iter().fold(CellSet::EMPTY, |all, it| all | it.set());
    if position.rules().has_usual_boxes() {
        return Ok(());
    }
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = Vec::from_iter(position.houses_of_kind(kind));
        for lines in (1..lines.len().min(regions.len() + 1)).flat_map(|count| lines.windows(count))
        {
            let area = cells_of(lines);
            regions.sort_by_cached_key(|it| (Reverse((it.set() & area).len()), it.index()));
            let regions = &regions[..lines.len()];
            let inner = Side { houses: lines, leftovers: area - cells_of(regions) };
            let outer = Side { houses: regions, leftovers: cells_of(regions) - area };
            if (1..=MOST_CELLS).contains(&inner.leftovers.len()) {
                offer(finder, &inner, &outer);
                offer(finder, &outer, &inner);
            }
        }
    }
    Ok(())
}

/// Offers what the digits of one side show of the other.
fn offer(finder: &mut Finder<'_, Position>, known: &Side<'_>, other: &Side<'_>) {
    let position = finder.position;
    let count = |digit: Digit, fewer: &Side<'_>, more: &Side<'_>| {
        let places = |side: &Side<'_>| {
            side.houses.iter().map(|it| Constraint::Places(it.id(), digit)).collect()
        };
        Rule::Cover { bases: places(fewer), covers: places(more) }
    };
    let all_of =
        |digits: DigitSet| position.candidates_in(known.leftovers | other.leftovers, digits);
    let possible: DigitSet = known.leftovers.iter().flat_map(|it| position.options(it)).collect();
    let lacking = (position.size().digits() - possible).iter().map(|digit| {
        Inference::striking(
            count(digit, known, other),
            position.candidates_in(other.leftovers, digit),
        )
    });
    let premises = all_of(possible);
    finder.offer(premises, lacking.filter(|it| !it.facts.is_empty()).collect());

    let written = |side: &Side<'_>| -> DigitSet {
        side.leftovers.iter().filter_map(|it| position.digits()[it]).collect()
    };
    for digit in written(known) - written(other) {
        let places = other.leftovers & position.cells_with(digit);
        let facts = match places.only() {
            _ if places.is_empty() => continue,
            Some(cell) => vec![Fact::On(Candidate::new(cell, digit))],
            None => position
                .candidates_in(position.seeing_all(digit, places), digit)
                .map(Fact::Off)
                .collect(),
        };
        let proof = vec![Inference::new(count(digit, other, known), facts)];
        finder.offer(all_of(position.size().digits()), proof);
    }
}

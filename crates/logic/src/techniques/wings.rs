//! A few cells with few candidates can trap a digit between them.
//!
//! In an *XY-Wing*, a pivot with candidates x and y sees two pincers, one with x and z and one
//! with y and z. Whichever digit the pivot takes, a pincer is left with z. In an *XYZ-Wing* the
//! pivot may also be z itself. In a *W-Wing*, two cells with x and z cannot both be x, since that
//! would leave some house no place for it. Each time, a cell that sees every z cannot be z.

use ninefold_grid::{Cell, Digit, DigitSet, SmallCellSet};

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Fact, Inference, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    let pairs = position.cells_by_count(|count| count == 2);
    if finder.technique == Technique::WWing {
        for (one, other) in couples(pairs) {
            w_wings(finder, one, other);
        }
    } else {
        let is_xy = finder.technique == Technique::XyWing;
        let pivots = if is_xy { pairs } else { position.cells_by_count(|count| count == 3) };
        for pivot in pivots {
            for (one, other) in couples(pairs & position.peers(pivot)) {
                pivoted_wing(finder, pivot, [one, other]);
            }
        }
    }
    Ok(())
}

fn pivoted_wing(finder: &mut Finder<'_>, pivot: Cell, pincers: [Cell; 2]) {
    let position = finder.position;
    let [one, other] = pincers.map(|pincer| position.candidates(pincer));
    let Some(z) = (one & other).only() else { return };
    let cells = SmallCellSet::from_iter(pincers) | pivot;
    let is_naked_triple = position.houses_holding(cells).next().is_some();
    if position.candidates(pivot) - z != one ^ other || is_naked_triple {
        return;
    }
    let victims = position.seeing_all(z, cells & position.cells_with(z));
    if victims.is_empty() {
        return;
    }
    let case = |taken: Candidate| {
        let is_hit = |&pincer: &Cell| position.candidates(pincer) - z == taken.digit.into();
        let parts = match pincers.into_iter().find(is_hit) {
            Some(pincer) => vec![
                cell_strikes(pivot, [Candidate::new(pincer, taken.digit)]),
                cell_strikes(pincer, position.candidates_in(victims, z)),
            ],
            None => vec![cell_strikes(pivot, position.candidates_in(victims, z))],
        };
        (Fact::On(taken), parts)
    };
    let cases = position.candidates_in(pivot, one | other).map(case).collect();
    finder.offer(
        position.candidates_in(cells, one | other),
        vec![Inference::striking(Rule::Cases(cases), position.candidates_in(victims, z))],
    );
}

fn w_wings(finder: &mut Finder<'_>, one: Cell, other: Cell) {
    let position = finder.position;
    let digits = position.candidates(one);
    if digits != position.candidates(other) || position.peers(one).contains(other) {
        return;
    }
    let wings = SmallCellSet::from(one) | other;
    for (x, z) in both_ways(digits) {
        let victims = position.seeing_all(z, wings);
        if victims.is_empty() {
            continue;
        }
        for house in position.houses() {
            let bridge = position.places(x, house);
            let foot = |wing| (bridge & position.peers(wing)).only();
            let (Some(near), Some(far)) = (foot(one), foot(other)) else { continue };
            if near == far || bridge.len() != 2 {
                continue;
            }
            let otherwise = vec![
                cell_strikes(one, [Candidate::new(near, x)]),
                Inference::striking(
                    Rule::OneOf(Constraint::Places(house.id(), x)),
                    [Candidate::new(other, x)],
                ),
                cell_strikes(other, position.candidates_in(victims, z)),
            ];
            let rule = Rule::Either(vec![Candidate::new(one, z)], otherwise);
            finder.offer(
                position.candidates_in(wings, digits).chain(position.candidates_in(bridge, x)),
                vec![Inference::striking(rule, position.candidates_in(victims, z))],
            );
        }
    }
}

/// A cell with one candidate left strikes that digit from these peers.
fn cell_strikes(cell: Cell, struck: impl IntoIterator<Item = Candidate>) -> Inference {
    Inference::striking(Rule::OneOf(Constraint::Cell(cell)), struck)
}

/// Each choice of two of these cells, once.
fn couples(cells: SmallCellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells
        .iter()
        .enumerate()
        .flat_map(move |(earlier, other)| cells.iter().take(earlier).map(move |one| (one, other)))
}

/// The two digits of a pair, in each order.
fn both_ways(pair: DigitSet) -> impl Iterator<Item = (Digit, Digit)> {
    pair.iter().filter_map(move |digit| Some((digit, (pair - digit).only()?)))
}

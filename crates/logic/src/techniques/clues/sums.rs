//! The arithmetic of one sum: a cage, an arrow, a little killer or a region sum line.

use ninefold_grid::Cell;
use ninefold_rules::{Primitive, Rule as ClueRule};

use super::Finder;
use super::demands::offer_combinations;
use crate::demand::{Bound, Demand, Extreme};
use crate::{Cancelled, Candidate, Fact, Inference, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let (position, rules) = (finder.position, finder.position.rules());
    for (rank, constraint) in rules.constraints().iter().enumerate() {
        let Primitive::Sum(terms, total) = &constraint.primitive else { continue };
        let open = terms.iter().filter(|term| position.digits()[term.0].is_none()).count();
        let is_cage = rules.clue_of(rank).is_some_and(|clue| clue.rule == ClueRule::Cage);
        let rule = || Rule::Primitives(vec![rank]);
        match (finder.technique, open) {
            (Technique::LastCell, 1) => offer_last_cell(finder, rule(), terms, *total),
            (Technique::CageCombinations, 2..) if is_cage => {
                offer_combinations(finder, &Demand::of_sum(position, rule(), terms, *total));
            }
            (Technique::SumBounds, 2..) if !is_cage => offer_bounds(finder, &rule(), terms, *total),
            _ => {}
        }
    }
    Ok(())
}

/// Writes the digit that the one open cell of a sum must have.
pub(super) fn offer_last_cell(
    finder: &mut Finder<'_>,
    rule: Rule,
    terms: &[(Cell, i32)],
    total: i32,
) {
    let position = finder.position;
    let makes_total = |it: &Candidate| {
        let value = |cell: Cell| i32::from(position.digits()[cell].unwrap_or(it.digit).value());
        terms.iter().map(|&(cell, factor)| factor * value(cell)).sum::<i32>() == total
    };
    let cells = terms.iter().map(|term| term.0);
    if let Some(last) = position.candidates_among(cells, position.size().digits()).find(makes_total)
    {
        finder.offer([last], vec![Inference::new(rule, [Fact::On(last)])]);
    }
}

/// Strikes the digits that are too large or too small. Cells with the same arithmetic share a step.
pub(super) fn offer_bounds(
    finder: &mut Finder<'_>,
    rule: &Rule,
    terms: &[(Cell, i32)],
    total: i32,
) {
    let (position, cells) = (finder.position, Vec::from_iter(terms.iter().map(|term| term.0)));
    let mut alike: Vec<(Bound, i32, Vec<Cell>)> = Vec::new();
    for &(cell, factor) in terms.iter().filter(|term| position.digits()[term.0].is_none()) {
        let bounds = Extreme::ALL.map(|it| Bound::on(cell, it, position, (terms, total)));
        let digits = position.candidates(cell);
        for bound in bounds.into_iter().flatten().filter(|it| it.allowed(digits) != digits) {
            match alike.iter_mut().find(|known| (&known.0, known.1) == (&bound, factor)) {
                Some((.., cells)) => cells.push(cell),
                None => alike.push((bound, factor, vec![cell])),
            }
        }
    }
    for (bound, _, limited) in alike {
        let allowed = bound.allowed(position.size().digits());
        finder.offer_keeping(rule, &cells, limited.into_iter().map(|cell| (cell, allowed)));
    }
}

//! A candidate that clashes with every place of a digit in a house is false.
//!
//! On a classic board that is pointing or claiming. A diagonal, a cage, a chess move, a dot or the
//! bend of a region lets a cell see them all in other ways.

use ninefold_grid::HouseKind;

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Inference, Position, Rule};

pub(crate) fn search(finder: &mut Finder<'_, Position>) -> Result<(), Cancelled> {
    let (position, rules) = (finder.position, finder.position.rules());
    for house in position.houses().rev() {
        for digit in position.missing(house) {
            let cells = position.places(digit, house);
            let places = || position.candidates_in(cells, digit);
            let is_locked = |victim: &Candidate| {
                let crossing =
                    |kind| kind != HouseKind::Extra && (kind == HouseKind::Box) == house.is_line();
                let mut holding = position.houses_holding(cells | victim.cell);
                victim.digit == digit
                    && house.kind() != HouseKind::Extra
                    && holding.any(|it| crossing(it.kind()))
            };
            let seeing = position.candidates_in(position.seeing_all(digit, cells), digit);
            let linked = places().flat_map(|place| place.clashing_by_links(rules));
            let linked = linked.filter(|&it| {
                position.has(it) && places().all(|place| place.clashes_with(it, rules))
            });
            let mut struck = Vec::from_iter(seeing.chain(linked).filter(|it| !is_locked(it)));
            struck.sort_unstable();
            struck.dedup();
            if !struck.is_empty() && cells.len() > 1 {
                let rule = Rule::OneOf(Constraint::Places(house.id(), digit));
                finder.offer(places(), vec![Inference::striking(rule, struck)]);
            }
        }
    }
    Ok(())
}

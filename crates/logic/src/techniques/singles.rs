//! A cell needs a digit, and a house needs every digit. Where only one way is left, take it.

use ninefold_grid::House;

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Fact, Inference, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    if finder.technique == Technique::NakedSingle {
        for cell in position.open_cells() {
            if let Some(digit) = position.candidates(cell).only() {
                place(finder, Constraint::Cell(cell), Candidate::new(cell, digit));
            }
        }
        return Ok(());
    }
    let (open, wants_full_house) =
        (position.open_cells(), finder.technique == Technique::FullHouse);
    let is_wanted = |house: &&House| !wants_full_house || (house.set() & open).only().is_some();
    // Boxes come first, since the eye takes one in at a glance.
    for house in position.houses().rev().filter(is_wanted) {
        for digit in position.missing(house) {
            if let Some(cell) = position.places(digit, house).only() {
                place(finder, Constraint::Places(house, digit), Candidate::new(cell, digit));
            }
        }
    }
    Ok(())
}

fn place(finder: &mut Finder<'_>, constraint: Constraint, candidate: Candidate) {
    finder.offer([candidate], vec![Inference::new(Rule::OneOf(constraint), [Fact::On(candidate)])]);
}

//! A cell needs a digit, and a house needs every digit. Where only one way is left, take it.

use ninefold_grid::House;

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Fact, Inference, Position, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_, Position>) -> Result<(), Cancelled> {
    let position = finder.position;
    if finder.technique == Technique::NakedSingle {
        for cell in position.digits().blanks() {
            if let Some(digit) = position.candidates(cell).only() {
                place(finder, Constraint::Cell(cell), Candidate::new(cell, digit));
            }
        }
        return Ok(());
    }
    let wants_full_house = finder.technique == Technique::FullHouse;
    let blanks = |house: &House| {
        house.cells().iter().filter(|&&cell| position.digits()[cell].is_none()).count()
    };
    // Boxes come first, since the eye takes one in at a glance.
    for house in position.houses().rev().filter(|house| !wants_full_house || blanks(house) == 1) {
        for candidate in position.lone_places(house) {
            place(finder, Constraint::Places(house.id(), candidate.digit), candidate);
        }
    }
    Ok(())
}

fn place(finder: &mut Finder<'_, Position>, constraint: Constraint, candidate: Candidate) {
    finder.offer([candidate], vec![Inference::new(Rule::OneOf(constraint), [Fact::On(candidate)])]);
}

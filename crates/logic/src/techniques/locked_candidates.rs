//! If a digit's places in one house all lie in a second, it has no other place in the second.
//! From a box to a line that is *pointing*, and from a line to a box *claiming*.

use ninefold_grid::{House, HouseKind};

use crate::finder::Finder;
use crate::{Cancelled, Constraint, Inference, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let (position, starts_in_box) = (finder.position, finder.technique == Technique::Pointing);
    let is_start = |house: &&House| (house.kind() == HouseKind::Box) == starts_in_box;
    for house in position.houses().filter(is_start) {
        for digit in position.missing(house) {
            let places = position.places(digit, house);
            if places.len() > 1 {
                let struck = position.candidates_in(position.seeing_all(digit, places), digit);
                let inference =
                    Inference::striking(Rule::OneOf(Constraint::Places(house, digit)), struck);
                finder.offer(position.candidates_in(places, digit), vec![inference]);
            }
        }
    }
    Ok(())
}

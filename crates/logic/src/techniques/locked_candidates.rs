//! If a digit's places in one house all lie in a second, it has no other place in the second.
//! From a box to a line that is *pointing*, and from a line to a box *claiming*.

use ninefold_grid::{House, HouseKind};

use crate::finder::Finder;
use crate::{Cancelled, Constraint, Inference, Position, Rule, Technique};

pub(crate) fn search(finder: &mut Finder<'_, Position>) -> Result<(), Cancelled> {
    let position = finder.position;
    let [mut is_start, mut is_end]: [fn(&House) -> bool; 2] =
        [|house| house.kind() == HouseKind::Box, House::is_line];
    if finder.technique == Technique::Claiming {
        (is_start, is_end) = (is_end, is_start);
    }
    for house in position.houses().filter(|house| is_start(house)) {
        for digit in position.missing(house) {
            let places = position.places(digit, house);
            if places.only().is_some() {
                continue;
            }
            for end in position.houses_holding(places).filter(|house| is_end(house)) {
                let struck = position.candidates_in(position.places(digit, end) - places, digit);
                let rule = Rule::OneOf(Constraint::Places(house.id(), digit));
                finder.offer(
                    position.candidates_in(places, digit),
                    vec![Inference::striking(rule, struck)],
                );
            }
        }
    }
    Ok(())
}

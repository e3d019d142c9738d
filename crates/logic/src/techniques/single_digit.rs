//! Two houses can force a digit to one end or the other of a short chain.
//!
//! The first house has two places for the digit. If the digit is not at the *far* one, it is at
//! the *near* one, which rules out some places of the second house and leaves the *rest*. So it
//! cannot be in a cell that sees both the far place and all the rest.
//!
//! The shape gives the name. Parallel lines joined by a third make a *skyscraper*, a row and a
//! column joined in a box make a *two-string kite*, and any other two houses of two places make a
//! *turbot fish*. In an *empty rectangle* the second house is a box whose places lie in one row
//! and one column.

use ninefold_grid::{Cell, Digit, House, HouseKind, SmallCellSet};

use crate::finder::Finder;
use crate::{Cancelled, Candidate, Constraint, Inference, Rule, SmallPosition, Technique};

struct Chain<'a> {
    digit: Digit,
    first: &'a House,
    far: Cell,
    near: Cell,
    second: &'a House,
    ruled_out: SmallCellSet,
    rest: SmallCellSet,
}

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    for digit in position.size().digits() {
        let pairs = houses_with_two_places(position, digit);
        let boxes: Vec<_> = position.houses_of_kind(HouseKind::Box).collect();
        for (at, &first) in pairs.iter().enumerate() {
            let wants_rectangle = finder.technique == Technique::EmptyRectangle;
            let seconds = if wants_rectangle { &boxes } else { &pairs[at + 1..] };
            for chain in seconds.iter().flat_map(|second| chains(position, digit, first, second)) {
                if wants_rectangle {
                    chain.offer(finder, chain.rectangle_exit(position).unwrap_or_default());
                } else if chain.name(position) == Some(finder.technique) {
                    chain.offer(finder, position.cells_with(digit));
                }
            }
        }
    }
    Ok(())
}

/// Two places that a line and a box share count for the line alone.
fn houses_with_two_places(position: &SmallPosition, digit: Digit) -> Vec<&House> {
    let is_first_with_them = |house: &&House| {
        let places = position.places(digit, house);
        let has_only_these = |other: &&House| position.places(digit, other) == places;
        places.len() == 2
            && position.houses_holding(places).find(has_only_these).map(House::index)
                == Some(house.index())
    };
    position.houses().filter(is_first_with_them).collect()
}

/// The ways to go from a house with two places into another house.
fn chains<'a>(
    position: &SmallPosition,
    digit: Digit,
    first: &'a House,
    second: &'a House,
) -> impl Iterator<Item = Chain<'a>> {
    let (ends, places) = (position.places(digit, first), position.places(digit, second));
    ends.iter().filter_map(move |near| {
        let (ruled_out, rest) = (places & position.peers(near), places - position.peers(near));
        if ends.meets(places) || ruled_out.is_empty() || rest.is_empty() {
            return None;
        }
        Some(Chain { digit, first, far: (ends - near).only()?, near, second, ruled_out, rest })
    })
}

impl Chain<'_> {
    /// Its name when both houses have two places, unless it is just an X-Wing.
    fn name(&self, position: &SmallPosition) -> Option<Technique> {
        use HouseKind::{Box, Column, Row};
        let lie_in = |kind, cells| position.houses_holding(cells).any(|house| house.kind() == kind);
        let (joint, tips) = (self.ruled_out | self.near, self.rest | self.far);
        let across = match (self.first.kind(), self.second.kind()) {
            (Row, Row) => Column,
            (Column, Column) => Row,
            (Row, Column) | (Column, Row) if lie_in(Box, joint) => {
                return Some(Technique::TwoStringKite);
            }
            _ => return Some(Technique::TurbotFish),
        };
        match (lie_in(across, joint), lie_in(across, tips)) {
            (true, true) => None,
            (true, false) => Some(Technique::Skyscraper),
            (false, _) => Some(Technique::TurbotFish),
        }
    }

    /// If it is an empty rectangle, the line along which the rest looks out of the box.
    fn rectangle_exit(&self, position: &SmallPosition) -> Option<SmallCellSet> {
        if !self.first.is_line() || self.first.small_set().meets(self.second.small_set()) {
            return None;
        }
        let line =
            position.houses_holding(self.rest).find(|line| line.kind() == self.first.kind())?;
        let is_merely_pointing = self.ruled_out.is_within(line.small_set());
        (!is_merely_pointing).then(|| line.small_set() - self.second.small_set())
    }

    /// Offers what the chain strikes among these cells.
    fn offer(&self, finder: &mut Finder<'_>, among: SmallCellSet) {
        let (position, digit) = (finder.position, self.digit);
        let pattern = self.ruled_out | self.rest | self.near | self.far;
        let struck = (position.seeing_all(digit, self.rest | self.far) & among) - pattern;
        if struck.is_empty() {
            return;
        }
        let link = |house: &House, cells| {
            let rule = Rule::OneOf(Constraint::Places(house.id(), digit));
            Inference::striking(rule, position.candidates_in(cells, digit))
        };
        let otherwise = vec![link(self.first, self.ruled_out), link(self.second, struck)];
        let rule = Rule::Either(vec![Candidate::new(self.far, digit)], otherwise);
        finder.offer(
            position.candidates_in(pattern, digit),
            vec![Inference::striking(rule, position.candidates_in(struck, digit))],
        );
    }
}

//! Cells that are locked across several houses.
//!
//! Share out the candidates of some cells into *rooms*, each one digit within one house. A room
//! fills at most one cell. If there are only as many rooms as cells, every room must fill one, so
//! its digit goes nowhere else in its house.

use std::cmp::Reverse;

use ninefold_grid::{Digit, House, SmallCellSet};

use crate::finder::Finder;
use crate::{Candidate, Constraint, Inference, Rule, SmallPosition};

/// Cells that share a house, and so can hold a digit only once.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) digit: Digit,
    pub(crate) cells: SmallCellSet,
}

impl Room {
    /// The cells of one of its houses that lose the digit if the room holds it.
    pub(crate) fn victims(self, position: &SmallPosition, house: &House) -> SmallCellSet {
        position.places(self.digit, house) - self.cells
    }
}

/// Offers what follows if these cells have as many rooms, which take in all their candidates.
///
/// A room that lies in two houses strikes in both, but one count can use only one of them. So the
/// first step strikes the most, and any others strike what it left.
pub(crate) fn offer(finder: &mut Finder<'_>, cells: SmallCellSet, rooms: &[Room]) {
    let position = finder.position;
    let mut struck = vec![SmallCellSet::EMPTY; position.size().side()];
    loop {
        let (mut covers, mut victims) = (Vec::new(), Vec::new());
        for &room in rooms {
            let struck = &mut struck[room.digit.index()];
            let fresh = |house: &House| room.victims(position, house) - *struck;
            let houses = position.houses_holding(room.cells);
            let Some(house) = houses.min_by_key(|house| Reverse(fresh(house).len())) else {
                return;
            };
            covers.push(Constraint::Places(house.id(), room.digit));
            victims.extend(fresh(house).iter().map(|cell| Candidate::new(cell, room.digit)));
            *struck |= room.victims(position, house);
        }
        if victims.is_empty() {
            return;
        }
        let rule = Rule::Cover { bases: cells.iter().map(Constraint::Cell).collect(), covers };
        finder.offer(
            position.candidates_in(cells, position.size().digits()),
            vec![Inference::striking(rule, victims)],
        );
    }
}

//! Rules that place a digit and remove nothing else. Each says whether it placed one.

use std::ops::Range;

use crate::bits::Bits;
use crate::board::Board;
use crate::changes::Changes;
use crate::geometry::Crossing;
use crate::locks::{for_each_subset, locked_digits};
use crate::mark::{Mark, Unit};

pub(crate) fn full_houses(board: &mut Board, changes: Changes) -> bool {
    let mut has_placed = false;
    for house in changes.houses(board.geometry.houses()) {
        if let Some(place) = board.open(house).only() {
            has_placed |= place_only(board, Unit::Cell(board.geometry.cell(house, place)));
        }
    }
    has_placed
}

pub(crate) fn hidden_singles(board: &mut Board, changes: Changes, houses: Range<usize>) -> bool {
    let mut has_placed = false;
    for house in changes.houses(houses) {
        for digit in Bits::passing(board.places_by_digit(house), Bits::is_single).iter() {
            has_placed |= place_only(board, Unit::house(house, digit));
        }
    }
    has_placed
}

pub(crate) fn naked_singles(board: &mut Board) -> bool {
    let cells = board.cells_where(Bits::is_single).iter();
    cells.fold(false, |has_placed, cell| place_only(board, Unit::Cell(cell)) | has_placed)
}

pub(crate) fn locked_digit(board: &mut Board, crossings: &[Crossing]) -> bool {
    let found = crossings.iter().find_map(|crossing| {
        locked_digits(board, crossing).iter().find_map(|digit| {
            let mut parallels = crossing.parallels.iter();
            parallels.find_map(|&(house, taken)| last_outside(board, house, digit, taken))
        })
    });
    found.inspect(|&mark| board.place(mark)).is_some()
}

pub(crate) fn hidden_subset(board: &mut Board, changes: Changes, count: usize) -> bool {
    let houses = changes.houses(board.geometry.houses());
    let found = houses.filter(|&house| board.open(house).len() > count).find_map(|house| {
        let (sets, mut found) = (board.places_by_digit(house), None);
        for_each_subset(sets, count, |digits, places| {
            let freed = Bits::passing(sets, |set| (set - places).is_single()) - digits;
            found = found
                .or_else(|| freed.iter().find_map(|it| last_outside(board, house, it, places)));
        });
        found
    });
    found.inspect(|&mark| board.place(mark)).is_some()
}

/// The one place that a digit keeps in a house when it loses those `taken`.
fn last_outside(board: &Board, house: usize, digit: usize, taken: Bits) -> Option<Mark> {
    let places = board.places(house, digit);
    let place = (places - taken).only().filter(|_| places.has_several())?;
    Some(board.mark_at(Unit::house(house, digit), place))
}

#[inline]
fn place_only(board: &mut Board, unit: Unit) -> bool {
    board.options(unit).only().inspect(|&it| board.place(board.mark_at(unit, it))).is_some()
}

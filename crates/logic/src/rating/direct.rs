//! Rules that place a digit and remove nothing else. Each says whether it placed one.

use std::ops::Range;

use super::bits::Bits;
use super::board::{Board, Mark, Unit};
use super::geometry::Crossing;
use super::locks::{for_each_locked_digit, for_each_subset};

pub(super) fn full_houses(board: &mut Board) -> bool {
    let mut has_placed = false;
    for house in board.geometry.houses() {
        if let Some(place) = board.open(house).only() {
            let cell = board.geometry.cells(house)[place];
            has_placed |= place_only(board, Unit::Cell(cell));
        }
    }
    has_placed
}

pub(super) fn hidden_singles(board: &mut Board, houses: Range<usize>) -> bool {
    let mut has_placed = false;
    for house in houses {
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for &cell in board.geometry.cells(house) {
            twice = twice | (once & board.digits(cell));
            once = once | board.digits(cell);
        }
        for digit in (once - twice).iter() {
            has_placed |= place_only(board, Unit::house(house, digit));
        }
    }
    has_placed
}

pub(super) fn naked_singles(board: &mut Board) -> bool {
    let cells = board.geometry.size.cells();
    cells.fold(false, |has_placed, cell| place_only(board, Unit::Cell(cell)) | has_placed)
}

pub(super) fn locked_digit(board: &mut Board, crossings: &[Crossing]) -> bool {
    let mut found = None;
    for_each_locked_digit(board, crossings, |locked, digit| {
        found = found.or_else(|| {
            let mut parallel = crossings
                .iter()
                .filter(|other| other.cover == locked.cover && other.base != locked.base)
                .filter(|other| !other.in_cover.meets(locked.in_cover));
            parallel.find_map(|other| last_outside(board, other.base, digit, other.in_base))
        });
    });
    found.inspect(|&mark| board.place(mark)).is_some()
}

pub(super) fn hidden_subset(board: &mut Board, count: usize) -> bool {
    let mut houses = board.geometry.houses().filter(|&house| board.open(house).len() > count);
    let found = houses.find_map(|house| {
        let mut found = None;
        for_each_subset(board.places_by_digit(house), count, |digits, places| {
            let mut others = (Bits::below(board.geometry.side) - digits).iter();
            found = found.or_else(|| others.find_map(|it| last_outside(board, house, it, places)));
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

fn place_only(board: &mut Board, unit: Unit) -> bool {
    board.options(unit).only().inspect(|&it| board.place(board.mark_at(unit, it))).is_some()
}

//! The *multi-sector locked set*: the open cells where a few rows cross a few columns.
//!
//! Each digit is counted by rows, by columns or by boxes, whichever gives the fewest.

use std::cmp::Reverse;

use ninefold_grid::{Digit, House, HouseKind, SmallCellSet};

use crate::combinations::for_each_union;
use crate::finder::Finder;
use crate::techniques::als::locked::{self, Room};
use crate::{Cancelled, SmallPosition};

/// The numbers of rows and columns to try, smallest first.
const SHAPES: [(usize, usize); 6] = [(3, 4), (4, 3), (4, 4), (4, 5), (5, 4), (5, 5)];
/// A filled crossing takes away a cell and seldom a house, so the count rarely survives more.
const MOST_FILLED: usize = 2;

/// The houses of one kind that pass through the cells.
type Houses<'a> = &'a [&'a House];

pub(super) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    let open = position.open_cells();
    let boxes: Vec<&House> = position.houses_of_kind(HouseKind::Box).collect();
    for (height, width) in SHAPES {
        for (rows, in_rows) in row_choices(position, height) {
            finder.proceed()?;
            let crossings: Vec<(&House, SmallCellSet)> = position
                .houses_of_kind(HouseKind::Column)
                .map(|column| (column, column.small_set() & in_rows))
                .collect();
            let is_open_enough = |cells: SmallCellSet| (cells - open).len() <= MOST_FILLED;
            for_each_union(&crossings, width, &is_open_enough, &mut |columns, cells| {
                count(finder, cells & open, [&rows, columns, &boxes]);
            });
        }
    }
    Ok(())
}

fn row_choices(position: &SmallPosition, count: usize) -> Vec<(Vec<&House>, SmallCellSet)> {
    let rows: Vec<_> =
        position.houses_of_kind(HouseKind::Row).map(|row| (row, row.small_set())).collect();
    let mut choices = Vec::new();
    for_each_union(&rows, count, &|_| true, &mut |rows, cells| {
        choices.push((rows.to_vec(), cells))
    });
    choices
}

fn count(finder: &mut Finder<'_>, cells: SmallCellSet, kinds: [Houses<'_>; 3]) {
    let position = finder.position;
    let digits = position.size().digits();
    let needed = |digit: Digit, houses: Houses<'_>| {
        let places = position.cells_with(digit) & cells;
        houses.iter().filter(|house| house.small_set().meets(places)).count()
    };
    let fewest = |digit| kinds.iter().map(|houses| needed(digit, houses)).min();
    if digits.iter().filter_map(fewest).try_fold(cells.len(), usize::checked_sub) != Some(0) {
        return;
    }
    let rooms: Vec<Room> =
        digits.iter().flat_map(|digit| best_rooms(position, digit, cells, kinds)).collect();
    locked::offer(finder, cells, &rooms);
}

/// The fewest rooms for a digit and, among equals, those that strike the most.
fn best_rooms(
    position: &SmallPosition,
    digit: Digit,
    cells: SmallCellSet,
    kinds: [Houses<'_>; 3],
) -> Vec<Room> {
    let rooms_in = |houses: Houses<'_>| {
        let (mut rooms, mut victims) = (Vec::new(), 0);
        for house in houses.iter().filter(|house| position.places(digit, house).meets(cells)) {
            let room = Room { digit, cells: house.small_set() & cells };
            victims += room.victims(position, house).len();
            rooms.push(room);
        }
        (rooms, victims)
    };
    let options = kinds.into_iter().map(rooms_in);
    let best = options.min_by_key(|(rooms, victims)| (rooms.len(), Reverse(*victims)));
    best.map(|(rooms, _)| rooms).unwrap_or_default()
}

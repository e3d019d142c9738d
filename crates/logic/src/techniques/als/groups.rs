//! Groups of cells in one house that have only a few more digits than cells.

use ninefold_grid::{DigitSet, House, SmallCellSet};

use crate::SmallPosition;

/// Some open cells and all their candidates.
#[derive(Clone, Copy, Default)]
pub(crate) struct Group {
    pub(crate) cells: SmallCellSet,
    pub(crate) digits: DigitSet,
    /// The number of cells, which searches ask for too often to count each time.
    pub(crate) size: usize,
}

/// The groups of up to `largest` cells that have from one to `most_spare` digits to spare.
pub(crate) fn in_house(
    position: &SmallPosition,
    house: &House,
    largest: usize,
    most_spare: usize,
) -> Vec<Group> {
    let mut groups = among(position, house.small_set(), largest, largest + most_spare);
    groups.retain(|group| (group.size + 1..=group.size + most_spare).contains(&group.digits.len()));
    groups
}

/// Every group of these cells with up to `largest` cells and `most_digits` digits.
pub(crate) fn among(
    position: &SmallPosition,
    cells: SmallCellSet,
    largest: usize,
    most_digits: usize,
) -> Vec<Group> {
    let mut groups = vec![Group::default()];
    for cell in cells.iter().filter(|&cell| !position.candidates(cell).is_empty()) {
        for at in 0..groups.len() {
            let Group { cells, digits, size } = groups[at];
            let digits = digits | position.candidates(cell);
            if size < largest && digits.len() <= most_digits {
                groups.push(Group { cells: cells | cell, digits, size: size + 1 });
            }
        }
    }
    groups.swap_remove(0);
    groups
}

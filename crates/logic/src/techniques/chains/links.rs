//! Where strong links come from. Two claims are *strongly linked* if they cannot both be false.

use ninefold_grid::{Cell, Digit, DigitSet, House, HouseKind, SmallCellSet};

use crate::combinations::for_each_union;
use crate::{Constraint, SmallPosition};

/// Why a link is strong.
#[derive(Clone, Copy)]
pub(crate) enum LinkKind {
    /// Its two ends are all that is left of this constraint.
    Constraint(Constraint),
    /// These cells can hold each digit only once and have just one to spare, so they cannot lose two.
    AlmostLocked(SmallCellSet),
}

/// Claims that a digit is in one of some cells. Every two of them are strongly linked.
pub(crate) struct Bond {
    pub(super) reason: LinkKind,
    pub(super) claims: Vec<(Digit, SmallCellSet)>,
}

/// The cells with two candidates.
pub(crate) fn bivalue_cells(position: &SmallPosition) -> impl Iterator<Item = Cell> {
    position.size().cells().filter(|&cell| position.candidates(cell).len() == 2)
}

/// The two digits of such a cell.
pub(crate) fn within_cell(position: &SmallPosition, cell: Cell) -> Bond {
    Bond {
        reason: LinkKind::Constraint(Constraint::Cell(cell)),
        claims: position.candidates(cell).iter().map(|digit| (digit, cell.into())).collect(),
    }
}

/// The houses with two places for a digit.
pub(crate) fn conjugate_pairs(
    position: &SmallPosition,
    digit: Digit,
) -> impl Iterator<Item = Bond> {
    position.houses().filter_map(move |house| {
        let places = position.places(digit, house);
        (places.len() == 2).then(|| Bond {
            reason: LinkKind::Constraint(Constraint::Places(house.id(), digit)),
            claims: places.iter().map(|cell| (digit, cell.into())).collect(),
        })
    })
}

/// Every link between two single candidates.
pub(crate) fn plain(position: &SmallPosition) -> impl Iterator<Item = Bond> {
    let in_cells = bivalue_cells(position).map(|cell| within_cell(position, cell));
    let digits = position.size().digits().iter();
    in_cells.chain(digits.flat_map(|digit| conjugate_pairs(position, digit)))
}

/// The houses where three or more places for a digit fall into two *groups*, each within the
/// crossing of a box and a line.
pub(super) fn groups(position: &SmallPosition) -> Vec<Bond> {
    let mut bonds = Vec::new();
    for house in position.houses() {
        for digit in position.missing(house) {
            let reason = LinkKind::Constraint(Constraint::Places(house.id(), digit));
            bonds.extend(
                splits(position, house, position.places(digit, house))
                    .into_iter()
                    .map(|split| Bond { reason, claims: split.map(|set| (digit, set)).to_vec() }),
            );
        }
    }
    bonds
}

fn splits(position: &SmallPosition, house: &House, places: SmallCellSet) -> Vec<[SmallCellSet; 2]> {
    let mut splits = Vec::new();
    if places.len() < 3 {
        return splits;
    }
    let is_box = |house: &House| house.kind() == HouseKind::Box;
    let through_places = places.iter().flat_map(|cell| position.layout().houses_of(cell));
    for crossing in through_places.filter(|other| is_box(other) != is_box(house)) {
        let (group, rest) = (places & crossing.small_set(), places - crossing.small_set());
        let split = [group.min(rest), group.max(rest)];
        if position.houses_holding(rest).count() > 1 && !splits.contains(&split) {
            splits.push(split);
        }
    }
    splits
}

/// The *almost locked sets* of up to `most_cells`: cells of a house with one digit more than they
/// can hold. Each also comes with every cell that bends it.
pub(super) fn almost_locked_sets(position: &SmallPosition, most_cells: usize) -> Vec<Bond> {
    let mut bonds = Vec::new();
    for count in 2..=most_cells {
        for house in position.houses() {
            let open: Vec<(Cell, DigitSet)> = (house.cells().iter())
                .map(|&cell| (cell, position.candidates(cell)))
                .filter(|(_, digits)| !digits.is_empty())
                .collect();
            if open.len() <= count {
                continue;
            }
            let is_few = |digits: DigitSet| digits.len() <= count + 1;
            for_each_union(&open, count, &is_few, &mut |cells, digits| {
                let cells: SmallCellSet = cells.iter().copied().collect();
                // A set that lies in a line and a box is taken once.
                if digits.len() > count && position.houses_holding(cells).next() == Some(house) {
                    bonds.push(within_set(position, cells));
                    let bends = bends(position, house, cells, digits).iter();
                    bonds.extend(bends.map(|bend| within_set(position, cells | bend)));
                }
            });
        }
    }
    bonds
}

/// The cells outside a set's house that can join it, bending it round a corner. Such a cell brings
/// one new digit, and sees all the set's places for each of its others.
fn bends(
    position: &SmallPosition,
    house: &House,
    cells: SmallCellSet,
    digits: DigitSet,
) -> SmallCellSet {
    let (mut once, mut twice, mut unseen) =
        (SmallCellSet::EMPTY, SmallCellSet::EMPTY, SmallCellSet::EMPTY);
    for digit in digits {
        let seen = position.seeing_all(digit, position.cells_with(digit) & cells);
        twice |= once & seen;
        once |= seen;
        unseen |= position.cells_with(digit) - seen;
    }
    // A cell that shares a single digit has two candidates, and is a link of its own.
    let sharing = (twice - unseen - house.small_set()).iter();
    // In a variant it may see them with no one house to count the digit in.
    let shares_houses = |&cell: &Cell| {
        let places = |digit| position.cells_with(digit) & (cells | cell);
        position
            .candidates(cell)
            .iter()
            .all(|it| position.houses_holding(places(it)).next().is_some())
    };
    let bends = sharing.filter(|&cell| (position.candidates(cell) - digits).len() == 1);
    bends.filter(shares_houses).collect()
}

fn within_set(position: &SmallPosition, cells: SmallCellSet) -> Bond {
    let digits = digits_in(position, cells).iter();
    let claims = digits.map(|digit| (digit, position.cells_with(digit) & cells));
    let has_effect = |&(digit, places): &(Digit, SmallCellSet)| {
        places.len() == 1 || !position.seeing_all(digit, places).is_empty()
    };
    Bond { reason: LinkKind::AlmostLocked(cells), claims: claims.filter(has_effect).collect() }
}

pub(super) fn digits_in(position: &SmallPosition, cells: SmallCellSet) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | position.candidates(cell))
}

//! The *SK loop*: four pivots at the corners of a rectangle, each in its own box.
//!
//! The other cells of a pivot's row and column within its box are its two arms. The eight arms
//! make a ring, joined in turn by a line and by a box, and the digits are counted in those eight
//! houses.

use ninefold_grid::{House, HouseKind, SmallCellSet};

use crate::combinations::for_each_union;
use crate::finder::Finder;
use crate::techniques::als::locked::{self, Room};
use crate::{Cancelled, SmallPosition};

pub(super) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let position = finder.position;
    let open = position.open_cells();
    let column_pairs = pairs_of(position, HouseKind::Column);
    for rows in pairs_of(position, HouseKind::Row) {
        finder.proceed()?;
        for &columns in &column_pairs {
            if let Some(joints) = ring(position, open, rows, columns) {
                count(finder, &joints);
            }
        }
    }
    Ok(())
}

/// The pairs of parallel lines that share no box.
fn pairs_of(position: &SmallPosition, kind: HouseKind) -> Vec<[&House; 2]> {
    let lines: Vec<_> =
        position.houses_of_kind(kind).map(|line| (line, line.small_set())).collect();
    let mut pairs = Vec::new();
    for_each_union(&lines, 2, &|_| true, &mut |pair, _| {
        let joins =
            |block: &House| pair.iter().all(|line| line.small_set().meets(block.small_set()));
        if !position.houses_of_kind(HouseKind::Box).any(joins) {
            pairs.push([pair[0], pair[1]]);
        }
    });
    pairs
}

/// The open cells of the arms in each of the eight houses, unless an arm is wholly filled.
fn ring(
    position: &SmallPosition,
    open: SmallCellSet,
    rows: [&House; 2],
    columns: [&House; 2],
) -> Option<Vec<SmallCellSet>> {
    let mut joints = Vec::new();
    for (row, column) in rows.into_iter().flat_map(|row| columns.map(|column| (row, column))) {
        let pivot = (row.small_set() & column.small_set()).first()?;
        let block = position.layout().houses_of(pivot).find(|it| it.kind() == HouseKind::Box)?;
        let [across, down] =
            [row, column].map(|line| (line.small_set() & block.small_set() & open) - pivot);
        if across.is_empty() || down.is_empty() {
            return None;
        }
        joints.push(across | down);
    }
    let cells = union(&joints);
    joints.extend(rows.into_iter().chain(columns).map(|line| line.small_set() & cells));
    Some(joints)
}

fn count(finder: &mut Finder<'_>, joints: &[SmallCellSet]) {
    let position = finder.position;
    let cells = union(joints);
    // On an open board this is soon past the number of cells, and spares the search.
    let widest = joints.iter().map(|joint| joint.len()).max().unwrap_or(1);
    let at_least = |digit| (position.cells_with(digit) & cells).len().div_ceil(widest);
    if position.size().digits().iter().map(at_least).sum::<usize>() > cells.len() {
        return;
    }
    let mut rooms = Vec::new();
    for digit in position.size().digits() {
        let Some(needed) = fewest_covering(position.cells_with(digit) & cells, joints) else {
            return;
        };
        rooms.extend(needed.into_iter().map(|cells| Room { digit, cells }));
        if rooms.len() > cells.len() {
            return;
        }
    }
    if rooms.len() == cells.len() {
        locked::offer(finder, cells, &rooms);
    }
}

/// The fewest joints that take in these places. Each place is in two, so there are few to try.
fn fewest_covering(places: SmallCellSet, joints: &[SmallCellSet]) -> Option<Vec<SmallCellSet>> {
    let Some(place) = places.first() else { return Some(Vec::new()) };
    let starting_with = |&joint: &SmallCellSet| {
        let mut chosen = fewest_covering(places - joint, joints)?;
        chosen.push(joint);
        Some(chosen)
    };
    joints
        .iter()
        .filter(|joint| joint.contains(place))
        .filter_map(starting_with)
        .min_by_key(Vec::len)
}

fn union(sets: &[SmallCellSet]) -> SmallCellSet {
    sets.iter().fold(SmallCellSet::EMPTY, |all, &set| all | set)
}

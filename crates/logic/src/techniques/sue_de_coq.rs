//! *Sue de Coq*: cells where a line crosses a box, with a group in the line and one in the box.
//!
//! The cells of the crossing have at least two digits too many. The two groups take up the excess,
//! each with different digits of the crossing, until there are as many digits as cells. Then the
//! line's digits go nowhere else in the line, the box's nowhere else in the box, and those that
//! only the crossing has go nowhere else in either.

use ninefold_grid::{DigitSet, HouseKind, SmallCellSet};

use super::als::groups::{self, Group};
use super::als::locked::{self, Room};
use crate::Cancelled;
use crate::finder::Finder;

/// The most cells in the group of the line or the box.
const LARGEST_GROUP: usize = 5;

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let (position, size) = (finder.position, finder.position.size());
    // The two groups together spare no more digits than the crossing has cells.
    let widest = size.box_rows().max(size.box_columns());
    let groups: Vec<Vec<Group>> = position
        .houses()
        .map(|house| groups::in_house(position, house, LARGEST_GROUP, widest - 1))
        .collect();
    for block in position.houses_of_kind(HouseKind::Box) {
        finder.proceed()?;
        for line in position.houses().filter(|house| house.is_line()) {
            let crossing = line.small_set() & block.small_set();
            if crossing.is_empty() {
                continue;
            }
            for core in groups::among(position, crossing, widest, size.side()) {
                if core.size >= 2 && core.digits.len() >= core.size + 2 {
                    complete(finder, core, &groups[line.index()], &groups[block.index()], crossing);
                }
            }
        }
    }
    Ok(())
}

/// Tries each group of the line with each group of the box.
fn complete(
    finder: &mut Finder<'_>,
    core: Group,
    of_line: &[Group],
    of_box: &[Group],
    crossing: SmallCellSet,
) {
    let excess = core.digits.len() - core.size;
    let in_line = helpers(core, of_line, crossing);
    if in_line.is_empty() {
        return;
    }
    let in_box = helpers(core, of_box, crossing);
    for &(line, line_takes) in &in_line {
        for &(block, box_takes) in &in_box {
            if line_takes + box_takes == excess
                && (line.digits & block.digits & core.digits).is_empty()
                && !line.cells.meets(block.cells)
            {
                offer(finder, core, line, block);
            }
        }
    }
}

/// The groups that take up some of the core's excess, and how much. Each cell takes up one digit,
/// and each digit that the core lacks gives one back.
fn helpers(core: Group, groups: &[Group], crossing: SmallCellSet) -> Vec<(&Group, usize)> {
    let can_help = |group: &Group| {
        // The group on the other side needs two digits of the core for itself.
        (core.digits - group.digits).len() >= 2
            && !group.cells.meets(core.cells)
            && !group.cells.is_within(crossing)
    };
    let takes = |group: &Group| group.size.saturating_sub((group.digits - core.digits).len());
    let able = groups.iter().filter(|group| can_help(group));
    able.map(|group| (group, takes(group))).filter(|&(_, taken)| taken > 0).collect()
}

fn offer(finder: &mut Finder<'_>, core: Group, line: &Group, block: &Group) {
    let shares: [(DigitSet, SmallCellSet); 3] = [
        (line.digits, core.cells | line.cells),
        (block.digits, core.cells | block.cells),
        (core.digits - line.digits - block.digits, core.cells),
    ];
    let rooms: Vec<Room> = shares
        .into_iter()
        .flat_map(|(digits, cells)| digits.iter().map(move |digit| Room { digit, cells }))
        .collect();
    locked::offer(finder, core.cells | line.cells | block.cells, &rooms);
}

//! The ways to finish placing one digit.

use ninefold_grid::{Digit, House, HouseKind, SmallCellSet};

use crate::SmallPosition;

pub(crate) struct Ways<'a> {
    position: &'a SmallPosition,
    /// The rows that lack the digit. Those with fewest places come first, to meet dead ends early.
    pub(super) rows: Vec<&'a House>,
}

impl<'a> Ways<'a> {
    pub(crate) fn of(position: &'a SmallPosition, digit: Digit) -> Self {
        let mut rows: Vec<_> = position
            .houses_of_kind(HouseKind::Row)
            .filter(|row| position.missing(row).contains(digit))
            .collect();
        rows.sort_by_key(|row| position.places(digit, row).len());
        Self { position, rows }
    }

    /// The cells used by the ways that keep to these places.
    pub(crate) fn used(&self, places: SmallCellSet) -> SmallCellSet {
        // One way vouches for all of its cells, so only a few of the ways are ever looked for.
        let mut used = SmallCellSet::EMPTY;
        for cell in places {
            if !used.contains(cell) {
                let through_cell = places - self.position.peers(cell);
                used |= self.first(&self.rows, through_cell).unwrap_or_default();
            }
        }
        used
    }

    /// The cells that every way uses, given the cells that some way uses.
    pub(super) fn certain(&self, used: SmallCellSet) -> SmallCellSet {
        self.rows.iter().filter_map(|row| (used & row.small_set()).only()).collect()
    }

    fn first(&self, rows: &[&House], places: SmallCellSet) -> Option<SmallCellSet> {
        let Some((row, later)) = rows.split_first() else { return Some(SmallCellSet::EMPTY) };
        (places & row.small_set())
            .iter()
            .find_map(|cell| Some(self.first(later, places - self.position.peers(cell))? | cell))
    }
}

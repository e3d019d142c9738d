//! All the almost locked sets of a position, indexed so that links are quick to find.

use std::ops::Range;

use ninefold_grid::{Cell, Digit, HouseKind, SmallCellSet};

use super::groups;
use super::set::Set;
use crate::Cancelled;
use crate::finder::Finder;

/// One digit of one set: the place where a link can attach.
pub(super) struct End {
    /// Its own index in [`Web::ends`].
    pub(super) id: usize,
    /// An index in [`Web::sets`].
    pub(super) set: usize,
    pub(super) digit: Digit,
    pub(super) places: SmallCellSet,
    /// The cells that lose the digit if the set holds it.
    pub(super) seen_by: SmallCellSet,
}

pub(super) struct Web {
    /// Smallest first.
    pub(super) sets: Vec<Set>,
    /// In the order of their sets.
    pub(super) ends: Vec<End>,
    ends_by_set: Vec<Range<usize>>,
    /// For each digit and cell, the ends whose first place that is, if any cell sees them.
    ends_by_first_place: Vec<Vec<Vec<usize>>>,
}

impl Web {
    /// The sets of up to `largest` cells.
    pub(super) fn new(finder: &Finder<'_>, largest: usize) -> Result<Self, Cancelled> {
        let (position, size) = (finder.position, finder.position.size());
        let mut web = Self {
            sets: sets(finder, largest)?,
            ends: Vec::new(),
            ends_by_set: Vec::new(),
            ends_by_first_place: vec![vec![Vec::new(); size.area()]; size.side()],
        };
        for (index, set) in web.sets.iter().enumerate() {
            let start = web.ends.len();
            for digit in set.digits {
                let (id, places) = (web.ends.len(), set.places(position, digit));
                let seen_by = position.seeing_all(digit, places);
                // A digit that no cell sees whole can neither link nor strike.
                if let Some(first) = places.first().filter(|_| !seen_by.is_empty()) {
                    web.ends_by_first_place[digit.index()][first.index()].push(id);
                    web.ends.push(End { id, set: index, digit, places, seen_by });
                }
            }
            web.ends_by_set.push(start..web.ends.len());
        }
        Ok(web)
    }

    pub(super) fn ends_of(&self, set: usize) -> &[End] {
        &self.ends[self.ends_by_set[set].clone()]
    }

    pub(super) fn end(&self, set: usize, digit: Digit) -> Option<&End> {
        self.ends_of(set).iter().find(|end| end.digit == digit)
    }

    /// The ends that are lost if these cells lose a digit.
    pub(super) fn ends_within(
        &self,
        digit: Digit,
        cells: SmallCellSet,
    ) -> impl Iterator<Item = &End> {
        let starting_at = move |cell: Cell| &self.ends_by_first_place[digit.index()][cell.index()];
        let ends = cells.iter().flat_map(starting_at).map(|&id| &self.ends[id]);
        ends.filter(move |end| end.places.is_within(cells))
    }

    /// The ends that cannot be held together with this one.
    pub(super) fn linked_to(&self, end: &End) -> impl Iterator<Item = &End> {
        self.ends_within(end.digit, end.seen_by)
    }
}

fn sets(finder: &Finder<'_>, largest: usize) -> Result<Vec<Set>, Cancelled> {
    let position = finder.position;
    let mut sets = Vec::new();
    for house in position.houses() {
        finder.proceed()?;
        // Cells that share a line and a box are listed once, under the box.
        let is_own = |cells| {
            house.kind() == HouseKind::Box
                || position.houses_holding(cells).all(|other| other.kind() != HouseKind::Box)
        };
        let groups = groups::in_house(position, house, largest, 1).into_iter();
        let own = groups.filter(|group| is_own(group.cells));
        sets.extend(own.map(|group| Set::new(house, group.cells, group.digits)));
    }
    sets.sort_by_key(|set| set.length);
    Ok(sets)
}

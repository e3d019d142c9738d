use std::ops::Index;
use std::sync::OnceLock;

use crate::{Cell, CellSet, House, HouseId, HouseKind, Size};

/// The houses of a board, and the peers of each cell.
#[derive(Debug)]
pub struct Layout {
    houses: Vec<House>,
    houses_by_cell: Vec<Vec<HouseId>>,
    peers_by_cell: Vec<Vec<Cell>>,
    peer_sets: Vec<CellSet>,
}

impl Layout {
    /// The table for one of [`Size::ALL`], for the solvers that know no other rules.
    #[inline]
    pub fn classic(size: Size) -> &'static Self {
        const SIDES: usize = Size::TWENTY_FIVE.side() + 1;
        static BY_SIDE: [OnceLock<Layout>; SIDES] = [const { OnceLock::new() }; SIDES];
        BY_SIDE[size.side()].get_or_init(|| {
            let cells = |rank| size.cells().filter(|&cell| size.box_of(cell) == rank).collect();
            Self::new(size, (0..size.side()).map(cells).collect(), Vec::new(), [])
        })
    }

    /// Rows, columns, these boxes and these extra houses. The cells of each group are peers too.
    pub fn new<'a>(
        size: Size,
        boxes: Vec<Vec<Cell>>,
        extras: Vec<Vec<Cell>>,
        groups: impl IntoIterator<Item = &'a [Cell]>,
    ) -> Self {
        let side = size.side();
        let rows = (0..side).map(|row| size.cells().skip(row * side).take(side).collect());
        let columns = (0..side).map(|column| size.cells().skip(column).step_by(side).collect());
        let (mut houses, mut houses_by_cell) = (Vec::new(), vec![Vec::new(); size.area()]);
        for (kind, all) in [
            (HouseKind::Row, rows.collect()),
            (HouseKind::Column, columns.collect()),
            (HouseKind::Box, boxes),
            (HouseKind::Extra, extras),
        ] {
            for (number, cells) in (1..).zip(all) {
                let (id, set) = (HouseId(houses.len() as u16), CellSet::from_iter(cells));
                set.iter().for_each(|cell| houses_by_cell[cell.index()].push(id));
                houses.push(House { kind, number, id, cells: set.iter().collect(), set });
            }
        }
        let mut peer_sets = vec![CellSet::EMPTY; size.area()];
        let groups = groups.into_iter().map(|cells| cells.iter().copied().collect());
        for set in houses.iter().map(House::set).chain(groups) {
            set.iter().for_each(|cell| peer_sets[cell.index()] |= set - cell);
        }
        let peers_by_cell = peer_sets.iter().map(|peers| peers.iter().collect()).collect();
        Self { houses, houses_by_cell, peers_by_cell, peer_sets }
    }

    /// The rows, then the columns, then the boxes, then any others.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses that a cell lies in, in the same order.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House> + Clone {
        self.house_indices(cell).map(|index| &self.houses[index])
    }

    /// The same, as ranks in [`houses`](Self::houses).
    #[inline]
    pub fn house_indices(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.houses_by_cell[cell.index()].iter().map(|id| id.index())
    }

    /// The other cells that cannot repeat this one's digit, in reading order.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers_by_cell[cell.index()]
    }

    /// The same, as a set.
    #[inline]
    pub fn peer_set(&self, cell: Cell) -> CellSet {
        self.peer_sets[cell.index()]
    }

    /// Whether two cells cannot hold the same digit.
    #[inline]
    pub fn are_peers(&self, one: Cell, other: Cell) -> bool {
        self.peer_sets[one.index()].contains(other)
    }
}

impl Index<HouseId> for Layout {
    type Output = House;

    #[inline]
    fn index(&self, id: HouseId) -> &House {
        &self.houses[id.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_the_peers_of_its_size() {
        for (size, peers) in Size::UP_TO_SIXTEEN.into_iter().zip([7, 12, 17, 20, 22, 28, 39]) {
            assert!(
                size.cells().all(|cell| Layout::classic(size).peers(cell).len() == peers),
                "{size}"
            );
        }
    }

    #[test]
    fn a_six_by_six_box_is_two_rows_of_three() {
        let second_box = &Layout::classic(Size::SIX).houses()[13];
        assert_eq!((second_box.kind(), second_box.number()), (HouseKind::Box, 2));
        let indices: Vec<_> = second_box.cells().iter().map(|cell| cell.index()).collect();
        assert_eq!(indices, [3, 4, 5, 9, 10, 11]);
    }
}

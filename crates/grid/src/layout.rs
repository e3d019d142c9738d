use std::sync::OnceLock;

use crate::{Cell, CellSet, House, HouseKind, Size};

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

/// Which cells constrain which, for one size.
#[derive(Debug)]
pub struct Layout {
    houses: Vec<House>,
    houses_by_cell: Vec<[u8; KINDS.len()]>,
    peers_by_cell: Vec<Vec<Cell>>,
    peer_sets: Vec<CellSet>,
}

impl Layout {
    #[inline]
    pub(crate) fn of(size: Size) -> &'static Self {
        const SIDES: usize = Size::SIXTEEN.side() + 1;
        static BY_SIDE: [OnceLock<Layout>; SIDES] = [const { OnceLock::new() }; SIDES];
        BY_SIDE[size.side()].get_or_init(|| Self::build(size))
    }

    fn build(size: Size) -> Self {
        let mut houses = Vec::new();
        let mut houses_by_cell = vec![[0; KINDS.len()]; size.area()];
        for (slot, kind) in KINDS.into_iter().enumerate() {
            for rank in 0..size.side() {
                let cells: Vec<Cell> =
                    size.cells().filter(|&cell| house_rank(size, kind, cell) == rank).collect();
                for cell in &cells {
                    houses_by_cell[cell.index()][slot] = houses.len() as u8;
                }
                let set = cells.iter().copied().collect();
                houses.push(House { kind, number: rank + 1, index: houses.len(), cells, set });
            }
        }
        let peers_of = |cell: Cell| {
            let own_houses =
                houses_by_cell[cell.index()].iter().map(|&index| &houses[usize::from(index)]);
            own_houses.fold(CellSet::EMPTY, |peers, house| peers | house.set) - cell
        };
        let peer_sets: Vec<CellSet> = size.cells().map(peers_of).collect();
        let peers_by_cell = peer_sets.iter().map(|peers| peers.iter().collect()).collect();
        Self { houses, houses_by_cell, peers_by_cell, peer_sets }
    }

    /// The rows, then the columns, then the boxes.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses that a cell lies in.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House> + Clone {
        self.house_indices(cell).map(|index| &self.houses[index])
    }

    /// The same, as ranks in [`houses`](Self::houses).
    #[inline]
    pub fn house_indices(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.houses_by_cell[cell.index()].iter().map(|&index| index.into())
    }

    /// The other cells that share a house with this one, in reading order.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers_by_cell[cell.index()]
    }

    /// The same, as a set.
    #[inline]
    pub fn peer_set(&self, cell: Cell) -> CellSet {
        self.peer_sets[cell.index()]
    }
}

fn house_rank(size: Size, kind: HouseKind, cell: Cell) -> usize {
    let (row, column) = size.row_and_column(cell);
    let boxes_across = size.side() / size.box_columns();
    match kind {
        HouseKind::Row => row,
        HouseKind::Column => column,
        HouseKind::Box => row / size.box_rows() * boxes_across + column / size.box_columns(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_the_peers_of_its_size() {
        for (size, peers) in Size::ALL.into_iter().zip([7, 12, 20, 28, 39]) {
            assert!(size.cells().all(|cell| size.layout().peers(cell).len() == peers), "{size}");
        }
    }

    #[test]
    fn a_six_by_six_box_is_two_rows_of_three() {
        let second_box = &Size::SIX.layout().houses()[13];
        assert_eq!((second_box.kind(), second_box.number()), (HouseKind::Box, 2));
        let indices: Vec<_> = second_box.cells().iter().map(|cell| cell.index()).collect();
        assert_eq!(indices, [3, 4, 5, 9, 10, 11]);
    }
}

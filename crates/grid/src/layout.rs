use std::sync::OnceLock;

use crate::{Cell, CellSet, House, HouseKind, Size, SmallCellSet};

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

/// The houses and peers of a classic board, for the solvers and searches that know no other.
#[derive(Debug)]
pub struct Layout {
    houses: Vec<House>,
    houses_by_cell: Vec<[u8; KINDS.len()]>,
    peers_by_cell: Vec<Vec<Cell>>,
    peer_sets: Vec<CellSet>,
}

impl Layout {
    /// The table for one of [`Size::ALL`].
    #[inline]
    pub fn classic(size: Size) -> &'static Self {
        const SIDES: usize = Size::TWENTY_FIVE.side() + 1;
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

    /// The same, as a set, on a board up to 16×16.
    #[inline]
    pub fn peer_set(&self, cell: Cell) -> SmallCellSet {
        self.peer_sets[cell.index()].resized()
    }
}

fn house_rank(size: Size, kind: HouseKind, cell: Cell) -> usize {
    let (row, column) = size.row_and_column(cell);
    match kind {
        HouseKind::Row => row,
        HouseKind::Column => column,
        HouseKind::Box => size.box_of(cell),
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

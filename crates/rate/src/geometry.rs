//! The houses of a board, numbered in the order that the scale scans them: boxes, columns, rows.

use std::ops::Range;
use std::sync::OnceLock;

use ninefold_grid::{Cell, Layout, Size, SmallCellSet};

use crate::bits::{Bits, MAX_SIDE};
use crate::changes::Changes;

/// The houses of the largest board.
pub(crate) const MAX_HOUSES: usize = 3 * MAX_SIDE;

/// Where a cell lies in one of its houses.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seat {
    house: u8,
    place: u8,
}

impl Seat {
    #[inline]
    pub(crate) fn house(self) -> usize {
        self.house.into()
    }

    #[inline]
    pub(crate) fn place(self) -> usize {
        self.place.into()
    }
}

/// A box and a line that meet, with the places that they share as each of them counts them.
pub(crate) struct Crossing {
    pub(crate) base: usize,
    pub(crate) cover: usize,
    pub(crate) in_base: Bits,
    pub(crate) in_cover: Bits,
    /// The other houses like the base that the cover meets, each with its places in the cover.
    pub(crate) parallels: Vec<(usize, Bits)>,
}

/// The tables have room for the largest board, which spares a pointer on every look-up.
pub(crate) struct Geometry {
    pub(crate) size: Size,
    pub(crate) side: usize,
    /// Crossings whose base is a box.
    pub(crate) pointing: Vec<Crossing>,
    /// Crossings whose base is a line.
    pub(crate) claiming: Vec<Crossing>,
    /// Every cell, in reading order.
    pub(crate) all_cells: Vec<Cell>,
    cells: [[Cell; MAX_SIDE]; MAX_HOUSES],
    sets: [SmallCellSet; MAX_HOUSES],
    seats: [[Seat; 3]; MAX_SIDE * MAX_SIDE],
    changes: [Changes; MAX_SIDE * MAX_SIDE],
    peers: Vec<SmallCellSet>,
    sights: Vec<[Bits; MAX_HOUSES]>,
    alone: Vec<SmallCellSet>,
}

impl Geometry {
    pub(crate) fn of(size: Size) -> &'static Self {
        static BY_SIDE: [OnceLock<Box<Geometry>>; MAX_SIDE + 1] =
            [const { OnceLock::new() }; MAX_SIDE + 1];
        BY_SIDE[size.side()].get_or_init(|| Box::new(Self::build(size)))
    }

    fn build(size: Size) -> Self {
        let (layout, all_cells) = (Layout::classic(size), Vec::from_iter(size.cells()));
        let mut this = Self {
            size,
            side: size.side(),
            pointing: Vec::new(),
            claiming: Vec::new(),
            cells: [[all_cells[0]; _]; _],
            sets: [SmallCellSet::EMPTY; _],
            seats: [Default::default(); _],
            changes: [Changes::default(); _],
            peers: size.cells().map(|cell| layout.peer_set(cell).narrowed()).collect(),
            alone: size.cells().map(SmallCellSet::from).collect(),
            sights: Vec::new(),
            all_cells,
        };
        // The layout has rows, then columns, then boxes.
        let kinds = [(this.rows(), 1), (this.columns(), 2), (this.boxes(), 0)];
        for ((numbers, slot), houses) in kinds.into_iter().zip(layout.houses().chunks(size.side()))
        {
            for (number, house) in numbers.zip(houses) {
                this.sets[number] = house.small_set();
                for (place, &cell) in house.cells().iter().enumerate() {
                    this.cells[number][place] = cell;
                    this.seats[cell.index()][slot] =
                        Seat { house: number as u8, place: place as u8 };
                    this.changes[cell.index()] |= Changes::of_house(number);
                }
            }
        }
        for cell in size.cells() {
            let mut sight = [Bits::EMPTY; _];
            for seat in this.peers(cell).iter().flat_map(|peer| this.seats(peer)) {
                sight[seat.house()] |= Bits::of(seat.place());
            }
            this.sights.push(sight);
        }
        for lines in [this.columns(), this.rows()] {
            this.pointing.extend(this.crossings(this.boxes(), lines.clone()));
            this.claiming.extend(this.crossings(lines, this.boxes()));
        }
        this
    }

    fn crossings(&self, bases: Range<usize>, covers: Range<usize>) -> Vec<Crossing> {
        let meeting = |house: usize, others: Range<usize>| {
            others.filter(move |&other| self.set(other).meets(self.set(house)))
        };
        let crossing = |base: usize, cover: usize| Crossing {
            base,
            cover,
            in_base: self.places_of(self.set(cover), base),
            in_cover: self.places_of(self.set(base), cover),
            parallels: meeting(cover, bases.clone())
                .filter(|&other| other != base)
                .map(|other| (other, self.places_of(self.set(cover), other)))
                .collect(),
        };
        let of_base = |base| meeting(base, covers.clone()).map(move |cover| crossing(base, cover));
        bases.clone().flat_map(of_base).collect()
    }

    pub(crate) fn boxes(&self) -> Range<usize> {
        0..self.side
    }

    pub(crate) fn columns(&self) -> Range<usize> {
        self.side..2 * self.side
    }

    pub(crate) fn rows(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    pub(crate) fn houses(&self) -> Range<usize> {
        0..3 * self.side
    }

    #[inline]
    pub(crate) fn cell(&self, house: usize, place: usize) -> Cell {
        self.cells[house][place]
    }

    #[inline]
    pub(crate) fn cells(&self, house: usize, places: Bits) -> impl Iterator<Item = Cell> {
        places.iter().map(move |place| self.cell(house, place))
    }

    #[inline]
    pub(crate) fn set(&self, house: usize) -> SmallCellSet {
        self.sets[house]
    }

    /// As `collect` would, but a table is quicker than setting one bit among several words.
    #[inline]
    pub(crate) fn set_of(&self, cells: impl IntoIterator<Item = Cell>) -> SmallCellSet {
        cells.into_iter().fold(SmallCellSet::EMPTY, |set, cell| set | self.alone[cell.index()])
    }

    /// The places of a house that these cells take.
    pub(crate) fn places_of(&self, cells: SmallCellSet, house: usize) -> Bits {
        (0..self.side).filter(|&place| cells.contains(self.cell(house, place))).collect()
    }

    /// A cell's box, row and column: the order in which chains and loops follow links.
    #[inline]
    pub(crate) fn seats(&self, cell: Cell) -> &[Seat; 3] {
        &self.seats[cell.index()]
    }

    /// The houses that change with a cell.
    #[inline]
    pub(crate) fn changes(&self, cell: Cell) -> Changes {
        self.changes[cell.index()]
    }

    pub(crate) fn houses_holding(&self, cells: SmallCellSet) -> impl Iterator<Item = usize> {
        let seats = cells.first().into_iter().flat_map(|cell| self.seats(cell));
        seats.map(|seat| seat.house()).filter(move |&house| cells.is_within(self.set(house)))
    }

    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> SmallCellSet {
        self.peers[cell.index()]
    }

    /// For each house, the places that a cell sees.
    #[inline]
    pub(crate) fn sight(&self, cell: Cell) -> &[Bits; MAX_HOUSES] {
        &self.sights[cell.index()]
    }

    pub(crate) fn seeing_all(&self, cells: impl IntoIterator<Item = Cell>) -> SmallCellSet {
        let peers = cells.into_iter().map(|cell| self.peers(cell));
        peers.reduce(|all, peers| all & peers).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn seeing_several(&self, cells: impl IntoIterator<Item = Cell>) -> SmallCellSet {
        let (mut once, mut twice) = (SmallCellSet::EMPTY, SmallCellSet::EMPTY);
        for cell in cells {
            twice |= once & self.peers(cell);
            once |= self.peers(cell);
        }
        twice
    }
}

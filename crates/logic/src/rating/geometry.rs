//! The houses of a board, in the orders that the scale scans them.

use std::ops::Range;
use std::sync::OnceLock;

use ninefold_grid::{Cell, CellSet, Layout, Size};

use super::bits::{Bits, MAX_SIDE};

/// Where a cell lies in one of its houses.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    house: u8,
    place: u8,
}

impl Seat {
    pub(super) fn house(self) -> usize {
        self.house.into()
    }

    pub(super) fn place(self) -> usize {
        self.place.into()
    }
}

/// A box and a line that meet, with the places that they share as each of them counts them.
pub(super) struct Crossing {
    pub(super) base: usize,
    pub(super) cover: usize,
    pub(super) in_base: Bits,
    pub(super) in_cover: Bits,
}

pub(super) struct Geometry {
    pub(super) size: Size,
    pub(super) side: usize,
    /// Crossings whose base is a box.
    pub(super) pointing: Vec<Crossing>,
    /// Crossings whose base is a line.
    pub(super) claiming: Vec<Crossing>,
    layout: &'static Layout,
    seats: Vec<[Seat; 3]>,
}

impl Geometry {
    pub(super) fn of(size: Size) -> &'static Self {
        static BY_SIDE: [OnceLock<Geometry>; MAX_SIDE + 1] =
            [const { OnceLock::new() }; MAX_SIDE + 1];
        BY_SIDE[size.side()].get_or_init(|| Self::build(size))
    }

    fn build(size: Size) -> Self {
        let mut this = Self {
            size,
            side: size.side(),
            pointing: Vec::new(),
            claiming: Vec::new(),
            layout: size.layout(),
            seats: vec![Default::default(); size.area()],
        };
        for (slot, houses) in [this.boxes(), this.rows(), this.columns()].into_iter().enumerate() {
            for house in houses {
                for (place, cell) in this.cells(house).iter().enumerate() {
                    this.seats[cell.index()][slot] =
                        Seat { house: house as u8, place: place as u8 };
                }
            }
        }
        for lines in [this.columns(), this.rows()] {
            this.pointing.extend(this.crossings(this.boxes(), lines.clone()));
            this.claiming.extend(this.crossings(lines, this.boxes()));
        }
        this
    }

    fn crossings(&self, bases: Range<usize>, covers: Range<usize>) -> Vec<Crossing> {
        bases
            .flat_map(|base| covers.clone().map(move |cover| (base, cover)))
            .map(|(base, cover)| Crossing {
                base,
                cover,
                in_base: self.places_of(self.set(cover), base),
                in_cover: self.places_of(self.set(base), cover),
            })
            .filter(|crossing| !crossing.in_base.is_empty())
            .collect()
    }

    pub(super) fn rows(&self) -> Range<usize> {
        0..self.side
    }

    pub(super) fn columns(&self) -> Range<usize> {
        self.side..2 * self.side
    }

    pub(super) fn boxes(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    /// The order in which subsets are sought.
    pub(super) fn houses(&self) -> impl Iterator<Item = usize> + use<> {
        self.boxes().chain(self.columns()).chain(self.rows())
    }

    pub(super) fn cells(&self, house: usize) -> &'static [Cell] {
        self.layout.houses()[house].cells()
    }

    pub(super) fn set(&self, house: usize) -> CellSet {
        self.layout.houses()[house].set()
    }

    /// The places of a house that these cells take.
    pub(super) fn places_of(&self, cells: CellSet, house: usize) -> Bits {
        (0..self.side).filter(|&place| cells.contains(self.cells(house)[place])).collect()
    }

    /// A cell's box, row and column: the order in which chains and loops follow links.
    pub(super) fn seats(&self, cell: Cell) -> &[Seat; 3] {
        &self.seats[cell.index()]
    }

    pub(super) fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = usize> {
        let seats = cells.first().into_iter().flat_map(|cell| self.seats(cell));
        seats.map(|seat| seat.house()).filter(move |&house| cells.is_within(self.set(house)))
    }

    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.layout.peer_set(cell)
    }

    pub(super) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells
            .iter()
            .map(|cell| self.peers(cell))
            .reduce(|all, peers| all & peers)
            .unwrap_or_default()
    }
}

//! Bivalue universal graves: but for a few extra marks, every unit would have two options.

use ninefold_grid::SmallCellSet;

use crate::Rating;
use crate::bits::Bits;
use crate::board::Board;
use crate::mark::{Mark, Unit};

const ONE_CELL: Rating = Rating::from_tenths(56);
const SEVERAL_CELLS: Rating = Rating::from_tenths(57);
const MAX_SUBSET: usize = 6;

struct Grave {
    /// The board without the extra marks.
    bare: Board,
    guards: SmallCellSet,
    extras: Bits,
}

pub(crate) fn apply(board: &mut Board) -> Option<Rating> {
    let grave = Grave::find(board)?;
    let (rating, victims) = grave
        .one_cell()
        .or_else(|| grave.one_extra_digit(board))
        .or_else(|| grave.locked_digit(board))
        .or_else(|| grave.subset(board))?;
    board.strike_all(&victims);
    Some(rating)
}

type Ending = Option<(Rating, Vec<Mark>)>;

fn ending(rating: Rating, victims: impl Iterator<Item = Mark>) -> Ending {
    Some((rating, victims.collect::<Vec<_>>())).filter(|(_, victims)| !victims.is_empty())
}

impl Grave {
    fn find(board: &Board) -> Option<Self> {
        let geometry = board.geometry;
        let units = || {
            geometry
                .houses()
                .flat_map(|house| (0..geometry.side).map(move |it| Unit::house(house, it)))
        };
        let is_even = |options: Bits| options.is_empty() || options.is_pair();
        let mut grave =
            Self { bare: board.clone(), guards: SmallCellSet::EMPTY, extras: Bits::EMPTY };
        for unit in units().filter(|&unit| !is_even(board.options(unit))) {
            let mut suspects = board.marks_of(unit).filter(|it| board.digits(it.cell).len() > 2);
            let extra = suspects.next()?;
            if suspects.next().is_none() {
                grave.bare.strike(extra);
                grave.guards |= extra.cell;
                grave.extras |= Bits::of(extra.digit());
            }
        }
        let mut open = board.cells_where(|digits| !digits.is_empty()).iter();
        let is_grave = open.all(|cell| grave.bare.digits(cell).len() == 2)
            && units().all(|unit| is_even(grave.bare.options(unit)));
        is_grave.then_some(grave)
    }

    fn one_cell(&self) -> Ending {
        ending(ONE_CELL, self.bare.marks_of(Unit::Cell(self.guards.only()?)))
    }

    fn one_extra_digit(&self, board: &Board) -> Ending {
        self.extras.only()?;
        ending(SEVERAL_CELLS, board.marks_in(board.geometry.seeing_all(self.guards), self.extras))
    }

    fn locked_digit(&self, board: &Board) -> Ending {
        board.geometry.houses_holding(self.guards).next().filter(|_| self.guards.len() == 2)?;
        let all = Bits::ALL;
        let shared = self.guards.iter().fold(all, |shared, guard| shared & board.digits(guard));
        let locked = (shared - self.extras).only()?;
        ending(SEVERAL_CELLS, self.bare.marks_in(self.guards, all.without(locked)))
    }

    fn subset(&self, board: &Board) -> Ending {
        let geometry = board.geometry;
        let mut found = None;
        for house in geometry.houses_holding(self.guards).filter(|_| self.extras.has_several()) {
            let others = board.open(house) - geometry.places_of(self.guards, house);
            let sets = board.digits_by_place(house);
            for count in 2..=MAX_SUBSET {
                others.choose(count - 1, count, &sets, &mut |places, digits| {
                    if found.is_none() && digits.len() == count && self.extras.is_within(digits) {
                        let rest = geometry.cells(house, others - places);
                        found = ending(SEVERAL_CELLS.plus(count - 1), board.marks_in(rest, digits));
                    }
                });
            }
        }
        found
    }
}

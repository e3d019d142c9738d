//! Locked candidates, subsets and fish: some units whose marks all lie in as many others.

use crate::bits::{Bits, Sets};
use crate::board::Board;
use crate::changes::Changes;
use crate::geometry::Crossing;
use crate::mark::{Mark, Unit};

#[derive(Clone, Copy)]
pub(crate) enum Lock {
    Pointing,
    Claiming,
    Naked(usize),
    Hidden(usize),
    Fish(usize),
}

/// One lock on the board. It always has a victim.
pub(crate) struct Locked<'a> {
    pub(crate) bases: &'a [Unit],
    covers: &'a [Unit],
}

impl Locked<'_> {
    pub(crate) fn victims(&self, board: &Board) -> impl Iterator<Item = Mark> {
        let covered = self.covers.iter().flat_map(|&cover| board.marks_of(cover));
        covered.filter(|&mark| !lies_in(board, mark, self.bases))
    }

    pub(crate) fn covers(&self, board: &Board, mark: Mark) -> bool {
        lies_in(board, mark, self.covers)
    }
}

fn lies_in(board: &Board, mark: Mark, units: &[Unit]) -> bool {
    board.units_of(mark).iter().any(|(unit, _)| units.contains(unit))
}

impl Lock {
    /// Takes every instance at once: one by one, they would lead to the same board.
    pub(crate) fn apply(self, board: &mut Board, changes: Changes) -> bool {
        let mut victims = Vec::new();
        self.for_each(board, changes, &mut |locked| victims.extend(locked.victims(board)));
        board.strike_all(&victims)
    }

    /// Visits at least those locks whose bases have changed.
    pub(crate) fn for_each(self, board: &Board, changes: Changes, visit: &mut dyn FnMut(Locked)) {
        let geometry = board.geometry;
        let with_open = |count: usize| {
            changes.houses(geometry.houses()).filter(move |&house| board.open(house).len() >= count)
        };
        let cell_of = |house| move |place| Unit::Cell(geometry.cell(house, place));
        let digit_of = |house| move |digit| Unit::house(house, digit);
        match self {
            Self::Pointing => intersections(board, changes, &geometry.pointing, visit),
            Self::Claiming => intersections(board, changes, &geometry.claiming, visit),
            Self::Naked(count) => with_open(2 * count).for_each(|house| {
                for_each_subset(&board.digits_by_place(house), count, |places, digits| {
                    report(places.iter().map(cell_of(house)), digits, digit_of(house), visit);
                });
            }),
            Self::Hidden(count) => with_open(2 * count + 1).for_each(|house| {
                for_each_subset(board.places_by_digit(house), count, |digits, places| {
                    report(digits.iter().map(digit_of(house)), places, cell_of(house), visit);
                });
            }),
            Self::Fish(count) => {
                let digits = changes.digits() & Bits::below(geometry.side);
                let (rows, columns) = (geometry.rows().start, geometry.columns().start);
                fish(board, digits, count, [columns, rows], visit);
                fish(board, digits, count, [rows, columns], visit);
            }
        }
    }
}

fn intersections(
    board: &Board,
    changes: Changes,
    crossings: &[Crossing],
    visit: &mut dyn FnMut(Locked),
) {
    for crossing in crossings.iter().filter(|crossing| changes.has_house(crossing.base)) {
        for digit in locked_digits(board, crossing).iter() {
            let [base, cover] = [crossing.base, crossing.cover].map(|it| Unit::house(it, digit));
            visit(Locked { bases: &[base], covers: &[cover] });
        }
    }
}

fn fish(
    board: &Board,
    digits: Bits,
    count: usize,
    [first_base, first_cover]: [usize; 2],
    visit: &mut dyn FnMut(Locked),
) {
    let mut found = Vec::new();
    for digit in digits.iter() {
        let (mut lines, mut open) = (Sets::default(), 0);
        for (line, places) in lines[..board.geometry.side].iter_mut().enumerate() {
            *places = board.places(first_base + line, digit);
            open += usize::from(!places.is_empty());
        }
        if open >= 2 * count {
            for_each_subset(&lines, count, |bases, covers| found.push((bases, covers, digit)));
        }
    }
    // The scale goes by lines first, and then by digit.
    found.sort_by_key(|&(bases, ..)| bases);
    for (bases, covers, digit) in found {
        let bases = bases.iter().map(|line| Unit::house(first_base + line, digit));
        report(bases, covers, |line| Unit::house(first_cover + line, digit), visit);
    }
}

fn report(
    bases: impl Iterator<Item = Unit>,
    covers: Bits,
    cover: impl Fn(usize) -> Unit,
    visit: &mut dyn FnMut(Locked),
) {
    let units: Vec<Unit> = bases.chain(covers.iter().map(cover)).collect();
    let (bases, covers) = units.split_at(covers.len());
    visit(Locked { bases, covers });
}

/// The digits that the base confines to a crossing, and that the cover has elsewhere.
#[inline]
pub(crate) fn locked_digits(board: &Board, crossing: &Crossing) -> Bits {
    let [base, cover] = [crossing.base, crossing.cover].map(|it| board.places_by_digit(it));
    Bits::flagged(|digit| {
        let is_confined = base[digit].has_several() & base[digit].is_within(crossing.in_base);
        is_confined & !cover[digit].is_within(crossing.in_cover)
    })
}

/// Visits each `count` sets that hold `count` members between them, of which another set has one.
#[inline]
pub(crate) fn for_each_subset(sets: &Sets, count: usize, mut visit: impl FnMut(Bits, Bits)) {
    Bits::passing(sets, Bits::has_several).choose(count, count, sets, &mut |chosen, union| {
        if union.len() == count && Bits::passing(sets, |set| set.meets(union)) != chosen {
            visit(chosen, union);
        }
    });
}

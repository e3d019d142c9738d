//! Locked candidates, subsets and fish: some units whose marks all lie in as many others.

use super::bits::{Bits, MAX_SIDE};
use super::board::{Board, Mark, Unit};
use super::geometry::Crossing;

#[derive(Clone, Copy)]
pub(super) enum Lock {
    Pointing,
    Claiming,
    Naked(usize),
    Hidden(usize),
    Fish(usize),
}

/// One lock on the board. It always has a victim.
pub(super) struct Locked<'a> {
    pub(super) bases: &'a [Unit],
    covers: &'a [Unit],
}

impl Locked<'_> {
    pub(super) fn victims(&self, board: &Board) -> impl Iterator<Item = Mark> {
        let covered = self.covers.iter().flat_map(|&cover| board.marks_of(cover));
        covered.filter(|&mark| !lies_in(board, mark, self.bases))
    }

    pub(super) fn covers(&self, board: &Board, mark: Mark) -> bool {
        lies_in(board, mark, self.covers)
    }
}

fn lies_in(board: &Board, mark: Mark, units: &[Unit]) -> bool {
    board.units_of(mark).iter().any(|(unit, _)| units.contains(unit))
}

impl Lock {
    /// Takes every instance at once: one by one, they would lead to the same board.
    pub(super) fn apply(self, board: &mut Board) -> bool {
        let mut victims = Vec::new();
        self.for_each(board, &mut |locked| victims.extend(locked.victims(board)));
        board.strike_all(&victims)
    }

    pub(super) fn for_each(self, board: &Board, visit: &mut dyn FnMut(Locked)) {
        let geometry = board.geometry;
        let with_more_open_than =
            |count| geometry.houses().filter(move |&house| board.open(house).len() > count);
        match self {
            Self::Pointing => intersections(board, &geometry.pointing, visit),
            Self::Claiming => intersections(board, &geometry.claiming, visit),
            Self::Naked(count) => with_more_open_than(2 * count - 1).for_each(|house| {
                let cell = |place: usize| Unit::Cell(geometry.cells(house)[place]);
                for_each_subset(&board.digits_by_place(house), count, |places, digits| {
                    report(places.iter().map(cell), digits, |it| Unit::house(house, it), visit);
                });
            }),
            Self::Hidden(count) => with_more_open_than(2 * count).for_each(|house| {
                let cell = |place: usize| Unit::Cell(geometry.cells(house)[place]);
                for_each_subset(board.places_by_digit(house), count, |digits, places| {
                    report(digits.iter().map(|it| Unit::house(house, it)), places, cell, visit);
                });
            }),
            Self::Fish(count) => {
                let (rows, columns) = (geometry.rows().start, geometry.columns().start);
                fish(board, count, columns, rows, visit);
                fish(board, count, rows, columns, visit);
            }
        }
    }
}

fn intersections(board: &Board, crossings: &[Crossing], visit: &mut dyn FnMut(Locked)) {
    for_each_locked_digit(board, crossings, |crossing, digit| {
        let [bases, covers] = [crossing.base, crossing.cover].map(|it| [Unit::house(it, digit)]);
        visit(Locked { bases: &bases, covers: &covers });
    });
}

fn fish(
    board: &Board,
    count: usize,
    first_base: usize,
    first_cover: usize,
    visit: &mut dyn FnMut(Locked),
) {
    let side = board.geometry.side;
    let mut found = Vec::new();
    for digit in 0..side {
        let mut lines = [Bits::EMPTY; MAX_SIDE];
        (0..side).for_each(|line| lines[line] = board.places(first_base + line, digit));
        if lines.iter().filter(|places| !places.is_empty()).count() >= 2 * count {
            for_each_subset(&lines[..side], count, |bases, covers| {
                found.push((bases, covers, digit))
            });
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

/// Visits each digit that a base confines to a crossing, and that the cover has elsewhere.
pub(super) fn for_each_locked_digit(
    board: &Board,
    crossings: &[Crossing],
    mut visit: impl FnMut(&Crossing, usize),
) {
    for crossing in crossings {
        let [base, cover] = [crossing.base, crossing.cover].map(|it| board.places_by_digit(it));
        for (digit, (&base, &cover)) in base.iter().zip(cover).enumerate() {
            let is_confined = base.has_several() & (base - crossing.in_base).is_empty();
            if is_confined & !(cover - crossing.in_cover).is_empty() {
                visit(crossing, digit);
            }
        }
    }
}

/// Visits each `count` sets that hold `count` members between them, of which another set has one.
pub(super) fn for_each_subset(sets: &[Bits], count: usize, mut visit: impl FnMut(Bits, Bits)) {
    let small: Bits =
        (0..sets.len()).filter(|&at| sets[at].has_several() && sets[at].len() <= count).collect();
    small.choose(count, count, sets, &mut |chosen, union| {
        let mut others = (Bits::below(sets.len()) - chosen).iter();
        if union.len() == count && others.any(|other| sets[other].meets(union)) {
            visit(chosen, union);
        }
    });
}

//! Puts a mark on and follows the singles as they arise, keeping no reasons.

use crate::bits::{Bits, MAX_SIDE, Sets};
use crate::board::Board;
use crate::geometry::{Geometry, MAX_HOUSES};
use crate::mark::Mark;

/// Some unit is left with no option.
pub(super) struct Clash;

/// The options of every unit that is not filled. Unlike a [`Board`], it keeps a digit's houses side
/// by side, so that a few vector instructions strike the digit from all of them.
#[derive(Clone)]
pub(super) struct Options {
    geometry: &'static Geometry,
    digits: [Bits; MAX_SIDE * MAX_SIDE],
    places: [[Bits; MAX_HOUSES]; MAX_SIDE],
}

impl Options {
    pub(super) fn of(board: &Board) -> Self {
        let mut digits = [Bits::EMPTY; _];
        digits[..board.geometry.size.area()].copy_from_slice(board.digits_by_cell());
        let places = std::array::from_fn(|digit| std::array::from_fn(|it| board.places(it, digit)));
        Self { geometry: board.geometry, digits, places }
    }

    /// Adds to the marks that are `on` all that they force.
    pub(super) fn follow(&mut self, on: &mut Vec<Mark>) -> Result<(), Clash> {
        let mut next = 0;
        while let Some(&mark) = on.get(next) {
            self.fill_cell(mark, on)?;
            self.fill_houses(mark, on)?;
            self.narrow_houses(mark, on)?;
            next += 1;
        }
        Ok(())
    }

    /// The cell's other digits lose a place in each of its houses.
    #[inline]
    fn fill_cell(&mut self, mark: Mark, on: &mut Vec<Mark>) -> Result<(), Clash> {
        let geometry = self.geometry;
        let others = std::mem::take(&mut self.digits[mark.cell.index()]).without(mark.digit());
        for other in others.iter() {
            for seat in geometry.seats(mark.cell) {
                let left = &mut self.places[other][seat.house()];
                *left -= Bits::of(seat.place());
                settle(*left, |place| Mark::new(geometry.cell(seat.house(), place), other), on)?;
            }
        }
        Ok(())
    }

    /// The other cells of the mark's houses lose its digit.
    #[inline]
    fn fill_houses(&mut self, mark: Mark, on: &mut Vec<Mark>) -> Result<(), Clash> {
        let seats = self.geometry.seats(mark.cell);
        // One loop over all three is mispredicted once, not three times.
        let mut places = seats.iter().rev().fold(0, |places, seat| {
            let own = std::mem::take(&mut self.places[mark.digit()][seat.house()]);
            places << MAX_SIDE | u64::from(own.without(seat.place()).to_word())
        });
        while places != 0 {
            let at = places.trailing_zeros() as usize;
            places &= places - 1;
            let cell = self.geometry.cell(seats[at / MAX_SIDE].house(), at % MAX_SIDE);
            let left = &mut self.digits[cell.index()];
            *left -= Bits::of(mark.digit());
            settle(*left, |digit| Mark::new(cell, digit), on)?;
        }
        Ok(())
    }

    /// The digit loses the places that the mark sees in every other house.
    #[inline]
    fn narrow_houses(&mut self, mark: Mark, on: &mut Vec<Mark>) -> Result<(), Clash> {
        let (geometry, digit) = (self.geometry, mark.digit());
        let runs = self.places[digit].as_chunks_mut::<MAX_SIDE>().0.iter_mut();
        let sight = geometry.sight(mark.cell).as_chunks::<MAX_SIDE>().0;
        for (run, (places, seen)) in runs.zip(sight).enumerate() {
            let left: Sets = std::array::from_fn(|at| places[at] - seen[at]);
            for at in Bits::flagged(|at| (left[at] != places[at]) & !left[at].has_several()).iter()
            {
                let house = run * MAX_SIDE + at;
                settle(left[at], |place| Mark::new(geometry.cell(house, place), digit), on)?;
            }
            *places = left;
        }
        Ok(())
    }
}

/// Puts on the last option of a unit that has just lost one.
#[inline]
fn settle(left: Bits, mark_at: impl Fn(usize) -> Mark, on: &mut Vec<Mark>) -> Result<(), Clash> {
    if !left.has_several() {
        let last = mark_at(left.first().ok_or(Clash)?);
        if !on.contains(&last) {
            on.push(last);
        }
    }
    Ok(())
}

//! The quick search for fish of rows and columns alone.
//!
//! A line's places are bits, one for each line that crosses it, so the covers of some bases are
//! the union of their bits. A struck cell can see a fin only through its box, so each box in turn
//! is left out of the count.

use ninefold_grid::{Digit, House, HouseKind, SmallCellSet};

use super::pattern::Fish;
use super::species::{DIRECTIONS, Fins, Species};
use crate::combinations::for_each_union;
use crate::finder::Finder;

pub(super) fn search(finder: &mut Finder<'_>, species: Species, digit: Digit) {
    let position = finder.position;
    let places = position.cells_with(digit);
    for (along, across) in DIRECTIONS {
        let crossing: Vec<&House> = position.houses_of_kind(across).collect();
        let bits_of = |cells: SmallCellSet| {
            let met = crossing.iter().enumerate().filter(|(_, line)| line.small_set().meets(cells));
            met.fold(0, |bits, (at, _)| bits | 1 << at)
        };
        let bases: Vec<(&House, u32)> = position
            .houses_of_kind(along)
            .filter(|line| (line.small_set() & places).len() > 1)
            .map(|line| (line, bits_of(line.small_set() & places)))
            .collect();
        let lines = Lines { species, digit, crossing: &crossing };
        if species.fins == Fins::Finless {
            lines.offer_fish(finder, &bases, 0);
            continue;
        }
        // The box must have a fin and a cell to strike.
        let boxes = position.houses_of_kind(HouseKind::Box).map(House::small_set);
        for fin_box in boxes.filter(|&cells| (cells & places).len() > 1) {
            let box_bits = bits_of(fin_box & places);
            let outside_box = |&(line, bits): &(_, u32)| {
                (line, if House::small_set(line).meets(fin_box) { bits & !box_bits } else { bits })
            };
            lines.offer_fish(finder, &bases.iter().map(outside_box).collect::<Vec<_>>(), box_bits);
        }
    }
}

struct Lines<'a> {
    species: Species,
    digit: Digit,
    crossing: &'a [&'a House],
}

impl<'a> Lines<'a> {
    /// Tries each choice of bases. If it is a cover short, each of the `spare` lines is tried.
    fn offer_fish(&self, finder: &mut Finder<'_>, bases: &[(&'a House, u32)], spare: u32) {
        let size = self.species.size;
        let count = |bits: u32| bits.count_ones() as usize;
        for_each_union(bases, size, &|bits| count(bits) <= size, &mut |bases, bits| {
            if count(bits) == size {
                self.offer(finder, bases, bits);
            } else if count(bits) + 1 == size {
                for at in ranks(spare & !bits) {
                    self.offer(finder, bases, bits | 1 << at);
                }
            }
        });
    }

    fn offer(&self, finder: &mut Finder<'_>, bases: &[&'a House], cover_bits: u32) {
        let covers = self.covers(cover_bits);
        let fish = Fish::new(finder.position, self.digit, bases, &covers);
        if !fish.is_true_to(self.species) {
            return;
        }
        fish.offer(finder);
        if self.species.fins == Fins::Finned && !finder.is_satisfied() {
            self.offer_siamese(finder, &fish, bases, cover_bits);
        }
    }

    /// Two fish that differ in one cover are *Siamese*, and go by the finned one's name even when
    /// the other is sashimi. Two of the same name are found apart, so they need no joining.
    fn offer_siamese(
        &self,
        finder: &mut Finder<'_>,
        fish: &Fish<'_>,
        bases: &[&'a House],
        cover_bits: u32,
    ) {
        let all_bits = (1 << self.crossing.len()) - 1;
        for dropped in ranks(cover_bits) {
            for added in ranks(all_bits & !cover_bits) {
                let covers = self.covers(cover_bits & !(1 << dropped) | 1 << added);
                let twin = Fish::new(finder.position, self.digit, bases, &covers);
                if twin.is_true_to(Species { fins: Fins::Sashimi, ..self.species }) {
                    fish.offer_with(finder, &twin);
                }
            }
        }
    }

    fn covers(&self, bits: u32) -> Vec<&'a House> {
        ranks(bits).map(|at| self.crossing[at]).collect()
    }
}

fn ranks(bits: u32) -> impl Iterator<Item = usize> {
    (0..(u32::BITS - bits.leading_zeros()) as usize).filter(move |at| bits >> at & 1 == 1)
}

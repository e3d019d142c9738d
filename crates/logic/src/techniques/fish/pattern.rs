//! One fish: what it strikes, what it is called, and its proof.

use std::cmp::Ordering;

use ninefold_grid::{Digit, House, HouseKind, SmallCellSet};

use super::species::{DIRECTIONS, Fins, FishKind, Species};
use crate::finder::Finder;
use crate::{Constraint, Inference, Rule, SmallPosition};

pub(super) struct Fish<'a> {
    digit: Digit,
    bases: &'a [&'a House],
    covers: &'a [&'a House],
    /// The places in the bases, but for the fins.
    body: SmallCellSet,
    fins: SmallCellSet,
    pub(super) struck: SmallCellSet,
}

impl<'a> Fish<'a> {
    pub(super) fn new(
        position: &SmallPosition,
        digit: Digit,
        bases: &'a [&'a House],
        covers: &'a [&'a House],
    ) -> Self {
        let (in_bases, in_covers) = (Depths::of(bases), Depths::of(covers));
        let places = position.cells_with(digit);
        let fins = places & in_bases.deeper_than(in_covers);
        let struck = position.seeing_all(digit, fins) & in_covers.deeper_than(in_bases);
        Self { digit, bases, covers, body: (places & in_bases.any()) - fins, fins, struck }
    }

    /// Whether it strikes something, is of this species, and needs all of its houses.
    pub(super) fn is_true_to(&self, species: Species) -> bool {
        !self.struck.is_empty()
            && self.species() == species
            && self.covers.iter().all(|cover| cover.small_set().meets(self.body))
            && !self.holds_a_smaller_fish()
    }

    pub(super) fn offer(&self, finder: &mut Finder<'_>) {
        let inference = self.inference(finder.position, self.struck);
        finder.offer(
            finder.position.candidates_in(self.body | self.fins, self.digit),
            vec![inference],
        );
    }

    /// Offers it as one step with a fish on the same bases, if that strikes something more.
    pub(super) fn offer_with(&self, finder: &mut Finder<'_>, twin: &Fish<'_>) {
        let (position, more) = (finder.position, twin.struck - self.struck);
        if !more.is_empty() {
            finder.offer(
                position.candidates_in(self.body | self.fins, self.digit),
                vec![self.inference(position, self.struck), twin.inference(position, more)],
            );
        }
    }

    fn inference(&self, position: &SmallPosition, struck: SmallCellSet) -> Inference {
        let constraints = |houses: &[&House]| {
            let mut houses = houses.to_vec();
            houses.sort_by_key(|house| house.index());
            houses.into_iter().map(|house| Constraint::Places(house.id(), self.digit)).collect()
        };
        let rule = Rule::Cover { bases: constraints(self.bases), covers: constraints(self.covers) };
        Inference::striking(rule, position.candidates_in(struck, self.digit))
    }

    fn species(&self) -> Species {
        let shape = self.shape();
        let is_thin = |base: &&House| (base.small_set() & self.body).len() < 2;
        let fins = if self.fins.is_empty() {
            Fins::Finless
        } else if shape == FishKind::Basic && self.bases.iter().any(is_thin) {
            Fins::Sashimi
        } else {
            Fins::Finned
        };
        Species { size: self.bases.len(), shape, fins }
    }

    fn shape(&self) -> FishKind {
        let has = |houses: &[&House], kind| houses.iter().any(|house| house.kind() == kind);
        let keeps_to = |(along, across)| !has(self.bases, across) && !has(self.covers, along);
        if !DIRECTIONS.into_iter().any(keeps_to) {
            FishKind::Mutant
        } else if has(self.bases, HouseKind::Box) || has(self.covers, HouseKind::Box) {
            FishKind::Franken
        } else {
            FishKind::Basic
        }
    }

    /// Whether some of the bases make a fish by themselves, which is finless or strikes as much.
    fn holds_a_smaller_fish(&self) -> bool {
        let all_bases = (1_u32 << self.bases.len()) - 1;
        (1..all_bases).any(|choice| {
            let chosen = self.bases.iter().enumerate().filter(|(at, _)| choice >> at & 1 == 1);
            let cells =
                chosen.fold(SmallCellSet::EMPTY, |cells, (_, base)| cells | base.small_set());
            let covers =
                self.covers.iter().filter(|cover| cover.small_set().meets(cells & self.body));
            let covered =
                covers.clone().fold(SmallCellSet::EMPTY, |cells, cover| cells | cover.small_set());
            let base_count = choice.count_ones() as usize;
            match covers.count().cmp(&base_count) {
                Ordering::Less => true,
                Ordering::Equal => !cells.meets(self.fins) || self.struck.is_within(covered),
                Ordering::Greater => false,
            }
        })
    }
}

/// The cells that lie in at least one of some houses, in at least two, and in three.
#[derive(Clone, Copy, Default)]
struct Depths([SmallCellSet; 3]);

impl Depths {
    fn of(houses: &[&House]) -> Self {
        houses.iter().fold(Self::default(), |Self([one, two, three]), house| {
            let cells = house.small_set();
            Self([one | cells, two | (one & cells), three | (two & cells)])
        })
    }

    fn any(self) -> SmallCellSet {
        self.0[0]
    }

    fn deeper_than(self, other: Self) -> SmallCellSet {
        self.0
            .into_iter()
            .zip(other.0)
            .fold(SmallCellSet::EMPTY, |all, (own, other)| all | (own - other))
    }
}

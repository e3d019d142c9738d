//! Compact regions, made by trading cells across the borders of the boxes.

use ninefold_grid::{Cell, CellSet, Size};
use ninefold_rules::{Clue, Rule};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::variant::kind::Setter;

/// The regions come before the grid, since few grids can be cut into regions.
pub(in crate::variant) const JIGSAW: Setter = Setter { rules: &[Rule::Region], draw: None };

#[derive(Clone)]
pub(in crate::variant) struct Regions {
    size: Size,
    sets: Vec<CellSet>,
}

impl Regions {
    pub(in crate::variant) fn boxes(size: Size) -> Self {
        let cells = |rank| size.cells().filter(|&cell| size.box_of(cell) == rank).collect();
        Self { size, sets: (0..size.side()).map(cells).collect() }
    }

    pub(in crate::variant) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.sets.iter().map(|&set| Clue::new(Rule::Region, Vec::from_iter(set), []))
    }

    /// How many are no longer boxes.
    pub(in crate::variant) fn changed(&self) -> usize {
        let boxes = Self::boxes(self.size).sets;
        self.sets.iter().filter(|set| !boxes.contains(set)).count()
    }

    /// Tries to trade one cell each between two regions that touch.
    pub(in crate::variant) fn trade(&mut self, random: &mut impl Rng) -> Option<()> {
        let size = self.size;
        let region_of = |cell: Cell| self.sets.iter().position(|set| set.contains(cell));
        let given = size.cells().choose(random)?;
        let (one, other) = (region_of(given)?, region_of(size.neighbours(given).choose(random)?)?);
        let borders =
            |&cell: &Cell| size.neighbours(cell).any(|it| (self.sets[one] - given).contains(it));
        let taken =
            self.sets[other].iter().filter(borders).choose(random).filter(|_| one != other)?;
        let traded = [(self.sets[one] - given) | taken, (self.sets[other] - taken) | given];
        traded
            .iter()
            .all(|&set| self.is_compact(set))
            .then(|| [self.sets[one], self.sets[other]] = traded)
    }

    /// Whether it is in one piece, and not a mere string of cells where it has enough to be more.
    fn is_compact(&self, set: CellSet) -> bool {
        let inside = |cell: Cell| self.size.neighbours(cell).filter(move |&it| set.contains(it));
        let grown = |part: CellSet| part | part.iter().flat_map(inside).collect::<CellSet>();
        let reached = set.iter().fold(set.iter().take(1).collect(), |part, _| grown(part));
        let inner_edges = set.iter().flat_map(inside).count() / 2;
        reached == set && inner_edges + 1 >= set.len() + set.len() / 8
    }
}

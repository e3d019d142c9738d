//! Finds the unique loops.
//!
//! A loop grows from a cell with two candidates. While some house has only one of its cells, a
//! second is chosen there, to hold the other digit. It is closed when no such house is left.

use ninefold_grid::{Cell, DigitSet, SmallCellSet};

use crate::SmallPosition;
use crate::techniques::deadly::Pattern;

/// Any fewer are a rectangle.
const FEWEST_CELLS: usize = 6;
/// Real puzzles need far fewer, but a board marked with little else than one pair has no end of
/// loops.
const MOST_TRIES: u32 = 2_000;

/// The loops in which this is the first cell with no escape, and whose escapes suit some ending.
pub(super) fn starting_at(position: &SmallPosition, start: Cell) -> Vec<Pattern<'_>> {
    let pair = position.candidates(start);
    if pair.len() != 2 {
        return Vec::new();
    }
    let is_usable = |&cell: &Cell| {
        let digits = position.candidates(cell);
        digits & pair == pair && (digits != pair || cell > start)
    };
    let usable = position.size().cells().filter(is_usable).collect();
    let mut search =
        LoopSearch { position, pair, usable, tries_left: MOST_TRIES, loops: Vec::new() };
    search.grow(Growth { sides: [start.into(), SmallCellSet::EMPTY], ..Growth::default() });
    search.loops
}

struct LoopSearch<'a> {
    position: &'a SmallPosition,
    pair: DigitSet,
    usable: SmallCellSet,
    tries_left: u32,
    loops: Vec<Pattern<'a>>,
}

/// A loop that may not be closed yet.
#[derive(Clone, Copy, Default)]
struct Growth {
    /// The cells that would hold one digit, and those that would hold the other.
    sides: [SmallCellSet; 2],
    roof_cells: usize,
    extras: DigitSet,
}

impl LoopSearch<'_> {
    fn grow(&mut self, growth: Growth) {
        let Some(tries_left) = self.tries_left.checked_sub(1) else { return };
        self.tries_left = tries_left;
        let cells = growth.sides[0] | growth.sides[1];
        let Some((side, choices)) = self.tightest_gap(growth.sides) else {
            if cells.len() >= FEWEST_CELLS {
                let pairs = cells.iter().map(|cell| (cell, self.pair)).collect();
                self.loops.extend(Pattern::new(self.position, pairs));
            }
            return;
        };
        for cell in choices {
            let extras = self.position.candidates(cell) - self.pair;
            let mut grown = growth;
            grown.sides[side] |= cell;
            grown.roof_cells += usize::from(!extras.is_empty());
            grown.extras |= extras;
            if grown.roof_cells <= 2 || grown.extras.len() == 1 {
                self.grow(grown);
            }
        }
    }

    /// Of the houses that have a cell of one side only, the one with the fewest ways to get a cell
    /// of the other: that side, and those ways.
    fn tightest_gap(&self, sides: [SmallCellSet; 2]) -> Option<(usize, SmallCellSet)> {
        let position = self.position;
        let gaps_of = |side: usize| {
            let (own, other) = (sides[side], sides[1 - side]);
            let free =
                own.iter().fold(self.usable - other, |free, cell| free - position.peers(cell));
            other
                .iter()
                .flat_map(move |cell| position.layout().houses_of(cell))
                .filter(move |house| !house.small_set().meets(own))
                .map(move |house| (side, free & house.small_set()))
        };
        gaps_of(0).chain(gaps_of(1)).min_by_key(|(_, choices)| choices.len())
    }
}

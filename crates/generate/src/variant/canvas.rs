//! A solved grid that clues are drawn on, so that they neither crowd nor cross.

use std::ops::RangeInclusive;

use ninefold_grid::{Cell, CellSet, Grid, Size};
use ninefold_rules::{Clue, Rule};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::Level;

const STEPS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

pub(super) struct Canvas<'a> {
    pub(super) size: Size,
    pub(super) level: Level,
    pub(super) random: &'a mut Pcg64Mcg,
    pub(super) clues: Vec<Clue>,
    pub(super) solution: &'a Grid,
    /// Whether two kinds draw on it, so that each has less room.
    pub(super) is_shared: bool,
    /// The cells that have something in their middle.
    pub(super) taken: CellSet,
}

/// What a line must be.
pub(super) struct LinePlan {
    pub(super) rule: Rule,
    pub(super) count: usize,
    pub(super) lengths: RangeInclusive<usize>,
    /// Whether these values may begin a line.
    pub(super) may_begin: fn(&[u32]) -> bool,
    /// Whether they are then a whole one.
    pub(super) is_whole: fn(&[u32]) -> bool,
}

impl Canvas<'_> {
    pub(super) fn value(&self, cell: Cell) -> u32 {
        self.solution[cell].map_or(0, |digit| digit.value().into())
    }

    /// So many clues, or fewer beside another kind.
    pub(super) fn quota(&self, alone: usize) -> usize {
        if self.is_shared { alone * 3 / 5 } else { alone }
    }

    pub(super) fn shuffled_cells(&mut self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.size.cells());
        cells.shuffle(self.random);
        cells
    }

    /// Marks some of the edges that `clue_of` has a clue for, given the values on both sides. No
    /// cell gets more than two, and no edge that a line runs over gets one.
    pub(super) fn mark_edges(
        &mut self,
        count: usize,
        clue_of: impl Fn([Cell; 2], [u32; 2]) -> Option<Clue>,
    ) {
        let size = self.size;
        let mut edges = Vec::from_iter(
            size.cells().flat_map(|cell| size.neighbours(cell).map(move |next| [cell, next])),
        );
        edges.retain(|&[one, other]| {
            one < other && !(self.taken.contains(one) && self.taken.contains(other))
        });
        edges.shuffle(self.random);
        let quota = self.clues.len() + self.quota(count);
        for edge in edges {
            let signs =
                self.clues.iter().filter(|clue| clue.cells.len() == 2 && clue.rule != Rule::Cage);
            let is_full =
                |cell: &Cell| signs.clone().filter(|clue| clue.cells.contains(cell)).count() >= 2;
            let is_marked =
                signs.clone().any(|clue| edge.iter().all(|cell| clue.cells.contains(cell)));
            if self.clues.len() < quota && !is_marked && !edge.iter().any(is_full) {
                self.clues.extend(clue_of(edge, edge.map(|cell| self.value(cell))));
            }
        }
    }

    /// Draws lines that share no cell, never cross, and never double back beside themselves.
    pub(super) fn draw_lines(&mut self, plan: &LinePlan) {
        let quota = self.clues.len() + self.quota(plan.count);
        // Long lines need the most room, so they come first.
        for shortest in [plan.lengths.start() + 1, *plan.lengths.start()] {
            for start in self.shuffled_cells() {
                let (mut line, length) =
                    (vec![start], self.random.random_range(shortest..=*plan.lengths.end()));
                if self.clues.len() < quota
                    && !self.taken.contains(start)
                    && self.extend(&mut line, length, plan)
                {
                    self.taken |= CellSet::from_iter(line.iter().copied());
                    self.clues.push(Clue::new(plan.rule, line, []));
                }
            }
        }
    }

    fn extend(&mut self, line: &mut Vec<Cell>, length: usize, plan: &LinePlan) -> bool {
        let values = Vec::from_iter(line.iter().map(|&cell| self.value(cell)));
        if !(plan.may_begin)(&values) || line.len() == length {
            return (plan.may_begin)(&values) && (plan.is_whole)(&values);
        }
        let last = line[line.len() - 1];
        let heading =
            line.len().checked_sub(2).map(|before| self.size.direction(line[before], last));
        let mut steps = STEPS;
        steps.shuffle(self.random);
        // Straight on is the easiest to follow, and then along the grid.
        steps.sort_by_key(|&step| (Some(step) != heading, step.0 * step.1 != 0));
        for step in steps {
            let is_sharp = heading.is_some_and(|it| it.0 * step.0 + it.1 * step.1 < 0);
            let Some(next) =
                self.size.step(last, step).filter(|&it| !is_sharp && self.is_free(line, it, step))
            else {
                continue;
            };
            line.push(next);
            if self.extend(line, length, plan) {
                return true;
            }
            line.pop();
        }
        false
    }

    fn is_free(&self, line: &[Cell], next: Cell, (down, across): (isize, isize)) -> bool {
        let (&last, earlier) = line.split_last().unwrap_or((&next, &[]));
        let is_taken = |step| self.size.step(last, step).is_some_and(|it| self.taken.contains(it));
        let crosses = down * across != 0 && is_taken((down, 0)) && is_taken((0, across));
        let is_marked = |clue: &Clue| {
            clue.rule != Rule::Cage
                && clue.cells.len() == 2
                && [last, next].iter().all(|it| clue.cells.contains(it))
        };
        !self.taken.contains(next)
            && !crosses
            && !earlier
                .iter()
                .any(|&cell| cell == next || self.size.neighbours(cell).any(|it| it == next))
            && !self.clues.iter().any(is_marked)
    }
}

//! What the rules plainly forbid: what one clue shows by itself, from the digits that are written.

use std::ops::Range;

use ninefold_grid::{Candidates, Cell, CellSet, DigitSet, Grid, Layout};

use crate::board::Board;
use crate::narrowing::narrow;
use crate::{Constraint, Primitive, Shape};

/// What some digits break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breaches {
    /// The cells whose digits clash, or are part of a broken clue.
    pub cells: CellSet,
    /// The ranks of the broken clues, in order.
    pub clues: Vec<usize>,
}

/// Constraints that are read together: those of a clue, or one of a rule about the whole board.
struct Part {
    constraints: Range<usize>,
    cells: CellSet,
    clue: usize,
    /// Whether it asks more than that its cells differ.
    asks_more: bool,
}

pub(crate) struct Plain {
    peers: Vec<CellSet>,
    regions: Vec<Option<usize>>,
    parts: Vec<Part>,
}

impl Plain {
    pub(crate) fn new(board: &Board, layout: &Layout, constraints: &[Constraint]) -> Self {
        let peers = board.size.cells().map(|cell| layout.peer_set(cell)).collect();
        let mut parts: Vec<Part> = Vec::new();
        for (at, Constraint { primitive, clue }) in constraints.iter().enumerate() {
            let Some(clue) = *clue else { continue };
            let cells = CellSet::from_iter(primitive.cells());
            let asks_more = !matches!(primitive, Primitive::House(_) | Primitive::Distinct(_));
            match parts.last_mut() {
                Some(part)
                    if part.clue == clue && board.clues[clue].rule.shape() != Shape::Board =>
                {
                    part.constraints.end = at + 1;
                    part.cells |= cells;
                    part.asks_more |= asks_more;
                }
                _ => parts.push(Part { constraints: at..at + 1, cells, clue, asks_more }),
            }
        }
        Self {
            peers,
            regions: board.size.cells().map(|cell| board.region_of(cell)).collect(),
            parts,
        }
    }

    pub(crate) fn region_of(&self, cell: Cell) -> Option<usize> {
        self.regions[cell.index()]
    }

    fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    pub(crate) fn bound_to(&self, cell: Cell) -> CellSet {
        self.parts_at(cell).fold(self.peers(cell), |cells, part| cells | part.cells) - cell
    }

    pub(crate) fn allowed(&self, constraints: &[Constraint], grid: &Grid, cell: Cell) -> DigitSet {
        let digits = grid.size().digits();
        let mut allowed =
            digits - self.peers(cell).iter().filter_map(|peer| grid[peer]).collect::<DigitSet>();
        for part in self.parts_at(cell) {
            let mut candidates = Candidates::from(grid);
            candidates[cell] = digits;
            if self.can_hold(part, constraints, &mut candidates) {
                allowed &= candidates[cell];
            }
        }
        allowed
    }

    pub(crate) fn breaches(&self, constraints: &[Constraint], grid: &Grid) -> Breaches {
        let mut holding = vec![CellSet::EMPTY; grid.size().side()];
        grid.filled().for_each(|(cell, digit)| holding[digit.index()] |= cell);
        let filled = holding.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        let clashes_in = |cells: CellSet| -> CellSet {
            let clashes = |&cell: &Cell| {
                grid[cell].is_some_and(|it| self.peers(cell).meets(holding[it.index()] & cells))
            };
            cells.iter().filter(clashes).collect()
        };
        let mut breaches = Breaches { cells: clashes_in(filled), clues: Vec::new() };
        for part in &self.parts {
            let written = part.cells & filled;
            if (part.asks_more || written.meets(breaches.cells))
                && !self.can_hold(part, constraints, &mut grid.into())
            {
                breaches.clues.push(part.clue);
                // A repeated digit is cause enough, and the others may be right.
                if clashes_in(written).is_empty() {
                    breaches.cells |= written;
                }
            }
        }
        breaches.clues.dedup();
        breaches
    }

    fn parts_at(&self, cell: Cell) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| part.asks_more && part.cells.contains(cell))
    }

    fn can_hold(
        &self,
        part: &Part,
        constraints: &[Constraint],
        candidates: &mut Candidates,
    ) -> bool {
        let differ = |cells: &[Cell]| {
            let set = CellSet::from_iter(cells.iter().copied());
            cells.iter().all(|&cell| (set - cell).is_within(self.peers(cell)))
        };
        let left = |candidates: &Candidates| -> usize {
            part.cells.iter().map(|it| candidates[it].len()).sum()
        };
        loop {
            let before = left(candidates);
            let mut own = constraints[part.constraints.clone()].iter();
            if !own.all(|it| narrow(&it.primitive, candidates, &differ)) {
                return false;
            }
            if left(candidates) == before {
                return true;
            }
        }
    }
}

//! The open constraints of a position and their candidates, numbered, so that cells and houses
//! are handled alike and what is left of a constraint fits in a word.

use std::collections::HashSet;

use ninefold_grid::{Cell, CellSet};

use crate::demand::Demand;
use crate::techniques::rule_of_45::short_sums;
use crate::{Candidate, Constraint, Position, Rule, Technique};

/// The number of a candidate.
pub(super) type CandidateId = u16;
/// The number of a constraint.
pub(super) type Set = u16;

/// The number of a demand.
pub(super) type DemandId = usize;

/// The kinds of constraint, in the order of a candidate's seats: its cell, its row, its column and
/// its box. Any extra houses follow.
pub(super) const CELL: usize = 0;
pub(super) const BOX: usize = 3;

/// Sums with more open cells are slow to narrow, and seldom show anything.
const MOST_IMPLIED_CELLS: usize = 5;

/// Where a candidate sits in one of its constraints.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub(super) set: Set,
    pub(super) bit: u32,
}

pub(super) struct Table<'a> {
    pub(super) position: &'a Position,
    candidates: Vec<Candidate>,
    /// For each cell, its first candidate.
    firsts: Vec<CandidateId>,
    seats: Vec<Seat>,
    /// For each candidate, where its seats start and end.
    seat_ranges: Vec<(u32, u32)>,
    /// How many kinds of seat every candidate has.
    pub(super) kinds: usize,
    constraints: Vec<Constraint>,
    members: Vec<Vec<CandidateId>>,
    /// For each candidate, those that clash with it outside its constraints.
    clashes: Vec<Vec<CandidateId>>,
    pub(super) demands: Vec<Demand>,
    /// The demands from here on are the sums that the others imply.
    pub(super) first_implied: DemandId,
    /// For each cell.
    demands_at: Vec<Vec<DemandId>>,
}

impl<'a> Table<'a> {
    pub(super) fn of(position: &'a Position, technique: Technique) -> Self {
        let (size, digits) = (position.size(), position.size().digits());
        let candidates: Vec<Candidate> = position.candidates_among(size.cells(), digits).collect();
        let first = |cell| candidates.partition_point(|it| it.cell < cell) as CandidateId;
        let (mut seat_ranges, mut seats) = (Vec::new(), 0);
        for candidate in &candidates {
            seat_ranges.push((seats, seats));
            seats += 1 + position.layout().house_indices(candidate.cell).count() as u32;
        }
        let has_boxes = position.rules().regions().len() == size.side();
        let mut table = Self {
            position,
            firsts: size.cells().map(first).collect(),
            candidates,
            seats: vec![Seat::default(); seats as usize],
            seat_ranges,
            kinds: BOX + usize::from(has_boxes),
            constraints: Vec::new(),
            members: Vec::new(),
            clashes: Vec::new(),
            demands: Vec::new(),
            first_implied: 0,
            demands_at: Vec::new(),
        };
        for cell in position.digits().blanks() {
            table.add(Constraint::Cell(cell), position.candidates_among([cell], digits));
        }
        for house in position.houses() {
            for digit in position.missing(house) {
                let places = position.candidates_among(house.cells().iter().copied(), digit.into());
                table.add(Constraint::Places(house.id(), digit), places);
            }
        }
        if !position.rules().clues().is_empty() {
            table.add_clues(technique);
        }
        table
    }

    fn add(&mut self, constraint: Constraint, of: impl Iterator<Item = Candidate>) {
        let set = self.constraints.len() as Set;
        let members: Vec<CandidateId> = of.map(|member| self.node(member)).collect();
        for (rank, &node) in members.iter().enumerate() {
            let (_, end) = &mut self.seat_ranges[usize::from(node)];
            self.seats[*end as usize] = Seat { set, bit: 1 << rank };
            *end += 1;
        }
        self.constraints.push(constraint);
        self.members.push(members);
    }

    fn add_clues(&mut self, technique: Technique) {
        let position = self.position;
        let clashes = |node: CandidateId| {
            let others = self.candidate(node).clashing_elsewhere(position.rules());
            let is_apart = |&other: &CandidateId| {
                self.seats(node)
                    .iter()
                    .all(|own| self.seats(other).iter().all(|it| it.set != own.set))
            };
            others.filter(|&it| position.has(it)).map(|it| self.node(it)).filter(is_apart).collect()
        };
        self.clashes = self.nodes().map(clashes).collect();
        if technique >= Technique::DynamicForcingChain {
            self.demands = Demand::all(position, |_| true);
        }
        self.first_implied = self.demands.len();
        if technique > Technique::DynamicForcingChain {
            let mut known: HashSet<CellSet> =
                self.demands.iter().map(|it| it.cells.iter().copied().collect()).collect();
            for (sum, open) in short_sums(position, MOST_IMPLIED_CELLS) {
                if known.insert(open.iter().map(|term| term.0).collect()) {
                    let rule = Rule::Total(sum.parts.clone());
                    self.demands.push(Demand::of_sum(position, rule, &sum.terms, sum.total));
                }
            }
        }
        self.demands_at = vec![Vec::new(); position.size().area()];
        for (id, demand) in self.demands.iter().enumerate() {
            demand.cells.iter().for_each(|cell| self.demands_at[cell.index()].push(id));
        }
    }

    /// The number of a candidate of the position.
    pub(super) fn node(&self, Candidate { cell, digit }: Candidate) -> CandidateId {
        let lower = self.position.candidates(cell).bits() & ((1 << digit.index()) - 1);
        self.firsts[cell.index()] + lower.count_ones() as CandidateId
    }

    pub(super) fn clashes(&self, node: CandidateId) -> &[CandidateId] {
        self.clashes.get(usize::from(node)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn demands_at(&self, cell: Cell) -> &[DemandId] {
        &self.demands_at[cell.index()]
    }

    pub(super) fn nodes(&self) -> std::ops::Range<CandidateId> {
        0..self.candidates.len() as CandidateId
    }

    pub(super) fn sets(&self) -> std::ops::Range<Set> {
        0..self.constraints.len() as Set
    }

    pub(super) fn candidate(&self, node: CandidateId) -> Candidate {
        self.candidates[usize::from(node)]
    }

    pub(super) fn constraint(&self, set: Set) -> Constraint {
        self.constraints[usize::from(set)]
    }

    pub(super) fn seats(&self, node: CandidateId) -> &[Seat] {
        let (start, end) = self.seat_ranges[usize::from(node)];
        &self.seats[start as usize..end as usize]
    }

    /// The candidates that a constraint has before anything is supposed.
    pub(super) fn members(&self, set: Set) -> &[CandidateId] {
        &self.members[usize::from(set)]
    }

    /// A candidate's constraint of one kind.
    pub(super) fn set_of(&self, node: CandidateId, kind: usize) -> Set {
        self.seats[self.seat_ranges[usize::from(node)].0 as usize + kind].set
    }

    /// Whether two candidates have their constraint of one kind in common.
    pub(super) fn share(&self, one: CandidateId, other: CandidateId, kind: usize) -> bool {
        self.set_of(one, kind) == self.set_of(other, kind)
    }
}

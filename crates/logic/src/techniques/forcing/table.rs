//! The open constraints of a position and their candidates, numbered, so that cells and houses
//! are handled alike and what is left of a constraint fits in a word.

use ninefold_grid::HouseKind;

use crate::{Candidate, Constraint, Position};

/// The number of a candidate.
pub(super) type CandidateId = u16;
/// The number of a constraint.
pub(super) type Set = u16;

/// The kinds of constraint, in the order of a candidate's seats.
pub(super) const CELL: usize = 0;
const ROW: usize = 1;
const COLUMN: usize = 2;
pub(super) const BOX: usize = 3;
pub(super) const KINDS: usize = 4;

/// Where a candidate sits in one of its constraints.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub(super) set: Set,
    pub(super) bit: u32,
}

pub(super) struct Table {
    candidates: Vec<Candidate>,
    seats: Vec<[Seat; KINDS]>,
    constraints: Vec<Constraint>,
    members: Vec<Vec<CandidateId>>,
}

impl Table {
    pub(super) fn of(position: &Position) -> Self {
        let (open, digits) = (position.open_cells(), position.size().digits());
        let candidates: Vec<Candidate> = position.candidates_in(open, digits).collect();
        let seats = vec![Default::default(); candidates.len()];
        let mut table = Self { candidates, seats, constraints: Vec::new(), members: Vec::new() };
        for cell in open {
            table.add(Constraint::Cell(cell), CELL, position.candidates_in(cell, digits));
        }
        for house in position.houses() {
            let kind = match house.kind() {
                HouseKind::Row => ROW,
                HouseKind::Column => COLUMN,
                HouseKind::Box => BOX,
            };
            for digit in position.missing(house) {
                let places = position.candidates_in(position.places(digit, house), digit);
                table.add(Constraint::Places(house, digit), kind, places);
            }
        }
        table
    }

    fn add(&mut self, constraint: Constraint, kind: usize, of: impl Iterator<Item = Candidate>) {
        let set = self.constraints.len() as Set;
        let number =
            |member| self.candidates.partition_point(|&other| other < member) as CandidateId;
        let members: Vec<CandidateId> = of.map(number).collect();
        for (rank, &node) in members.iter().enumerate() {
            self.seats[usize::from(node)][kind] = Seat { set, bit: 1 << rank };
        }
        self.constraints.push(constraint);
        self.members.push(members);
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

    pub(super) fn seats(&self, node: CandidateId) -> &[Seat; KINDS] {
        &self.seats[usize::from(node)]
    }

    /// The candidates that a constraint has before anything is supposed.
    pub(super) fn members(&self, set: Set) -> &[CandidateId] {
        &self.members[usize::from(set)]
    }

    /// A candidate's constraint of one kind.
    pub(super) fn set_of(&self, node: CandidateId, kind: usize) -> Set {
        self.seats(node)[kind].set
    }

    /// Whether two candidates have their constraint of one kind in common.
    pub(super) fn share(&self, one: CandidateId, other: CandidateId, kind: usize) -> bool {
        self.set_of(one, kind) == self.set_of(other, kind)
    }
}

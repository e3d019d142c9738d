//! Follows a supposition breadth first, which keeps chains short. Each consequence goes on a
//! trail with its reason, and the trail is both the queue and the means to take it all back.

use std::rc::Rc;

use super::clues::Agenda;
use super::table::{CELL, CandidateId, DemandId, Seat, Set, Table};
use super::trace::Trace;

/// What the engine may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// The places of the supposed digit, as they dwindle.
    OneDigit,
    /// Only constraints with two candidates on the unchanged board, so no chain branches.
    Fixed,
    /// Any constraint, as it dwindles.
    Dynamic,
}

/// Why a candidate is on (the first two) or off.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Support {
    Supposed,
    /// It is the last one in this constraint.
    Last(Set),
    /// It clashes with this one, which is on.
    Clash(CandidateId),
    /// What is left of the base lies in the candidate's own constraint of this kind.
    Locked {
        base: Set,
        kind: u8,
    },
    /// What is left of two bases lies in two covers.
    Paired {
        bases: [Set; 2],
        covers: [Set; 2],
    },
    /// A clue, or a sum that the clues imply, has no room for it.
    Demand(DemandId),
    /// Supposing it leads to a contradiction.
    Refuted(Rc<Trace>),
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Consequence {
    pub(super) node: CandidateId,
    pub(super) reason: Support,
}

impl Consequence {
    pub(super) fn is_on(&self) -> bool {
        matches!(self.reason, Support::Supposed | Support::Last(_))
    }
}

/// A contradiction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conflict {
    /// This constraint has lost its last candidate.
    Emptied(Set),
    /// This demand cannot be met.
    Unmet(DemandId),
}

pub(super) struct Engine<'a> {
    pub(super) table: &'a Table<'a>,
    links: Links,
    /// For each constraint, a bit for each member that is not off.
    left: Vec<u32>,
    trail: Vec<Consequence>,
    /// For each candidate, where the trail turns it on, and where off.
    on_at: Vec<Option<u16>>,
    off_at: Vec<Option<u16>>,
    pub(super) agenda: Agenda,
}

impl<'a> Engine<'a> {
    pub(super) fn new(table: &'a Table<'a>, links: Links) -> Self {
        let left = table.sets().map(|set| (1 << table.members(set).len()) - 1).collect();
        let nowhere = vec![None; table.nodes().len()];
        let (trail, agenda) = (Vec::new(), Agenda::new(table));
        Self { table, links, left, trail, on_at: nowhere.clone(), off_at: nowhere, agenda }
    }

    pub(super) fn trail(&self) -> &[Consequence] {
        &self.trail
    }

    pub(super) fn on_at(&self, node: CandidateId) -> Option<usize> {
        self.on_at[usize::from(node)].map(usize::from)
    }

    pub(super) fn off_at(&self, node: CandidateId) -> Option<usize> {
        self.off_at[usize::from(node)].map(usize::from)
    }

    pub(super) fn is_undecided(&self, node: CandidateId) -> bool {
        self.on_at(node).is_none() && self.off_at(node).is_none()
    }

    /// The members of a constraint that are not off now. The engine may change meanwhile.
    pub(super) fn left(&self, set: Set) -> impl Iterator<Item = CandidateId> + Clone + use<'a> {
        let (members, mut bits) = (self.table.members(set), self.left[usize::from(set)]);
        std::iter::from_fn(move || {
            let node = *members.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(node)
        })
    }

    pub(super) fn count_left(&self, set: Set) -> u32 {
        self.left[usize::from(set)].count_ones()
    }

    /// Turns a candidate on, and follows it.
    pub(super) fn suppose(&mut self, node: CandidateId) -> Result<(), Conflict> {
        let start = self.trail.len();
        self.turn_on(node, Support::Supposed);
        self.follow(start)
    }

    /// Turns off those of some candidates that are not off yet, and follows them.
    pub(super) fn strike(
        &mut self,
        nodes: impl IntoIterator<Item = CandidateId>,
        reason: &Support,
    ) -> Result<(), Conflict> {
        let start = self.trail.len();
        for node in nodes {
            if self.off_at(node).is_none() {
                self.turn_off(node, reason.clone())?;
            }
        }
        self.follow(start)
    }

    /// Marks what the supposition at `start` turned on. It met no contradiction, so neither would they.
    pub(super) fn mark_harmless(&self, start: usize, is_harmless: &mut [bool]) {
        for entry in &self.trail[start..] {
            is_harmless[usize::from(entry.node)] |= entry.is_on();
        }
    }

    /// Takes back all but the first entries of the trail.
    pub(super) fn undo(&mut self, kept: usize) {
        self.agenda.clear();
        for entry in self.trail.drain(kept..) {
            if entry.is_on() {
                self.on_at[usize::from(entry.node)] = None;
            } else {
                self.off_at[usize::from(entry.node)] = None;
                self.agenda.restore(self.table, entry.node);
                for seat in self.table.seats(entry.node) {
                    self.left[usize::from(seat.set)] |= seat.bit;
                }
            }
        }
    }

    /// Follows the trail from this entry on. A clue is read only when no single is left.
    pub(super) fn follow(&mut self, mut next: usize) -> Result<(), Conflict> {
        loop {
            self.follow_singles(next)?;
            next = self.trail.len();
            let Some(demand) = self.agenda.next_clue() else { return Ok(()) };
            self.meet(demand)?;
        }
    }

    fn follow_singles(&mut self, mut next: usize) -> Result<(), Conflict> {
        while let Some(entry) = self.trail.get(next) {
            let (node, is_on) = (entry.node, entry.is_on());
            for &Seat { set, .. } in self.usable_seats(node) {
                if is_on {
                    for other in self.left(set).filter(|&other| other != node) {
                        self.turn_off(other, Support::Clash(node))?;
                    }
                } else if let Some(last) = self.last_after(node, set) {
                    self.turn_on(last, Support::Last(set));
                }
            }
            for &other in if is_on { self.table.clashes(node) } else { &[] } {
                let is_usable = self.links != Links::OneDigit
                    || self.table.candidate(other).digit == self.table.candidate(node).digit;
                if is_usable && self.off_at(other).is_none() {
                    self.turn_off(other, Support::Clash(node))?;
                }
            }
            next += 1;
        }
        Ok(())
    }

    fn usable_seats(&self, node: CandidateId) -> &'a [Seat] {
        let seats = self.table.seats(node);
        if self.links == Links::OneDigit { &seats[CELL + 1..] } else { seats }
    }

    /// The member that a constraint is forced to take, now that it has lost this one.
    fn last_after(&self, lost: CandidateId, set: Set) -> Option<CandidateId> {
        if self.links == Links::Fixed {
            let &[one, other] = self.table.members(set) else { return None };
            return Some(if one == lost { other } else { one });
        }
        let bits = self.left[usize::from(set)];
        if bits & bits.wrapping_sub(1) == 0 { self.left(set).next() } else { None }
    }

    fn turn_on(&mut self, node: CandidateId, reason: Support) {
        if self.on_at(node).is_none() {
            self.on_at[usize::from(node)] = Some(self.trail.len() as u16);
            self.trail.push(Consequence { node, reason });
        }
    }

    #[inline]
    pub(super) fn turn_off(&mut self, node: CandidateId, reason: Support) -> Result<(), Conflict> {
        self.off_at[usize::from(node)] = Some(self.trail.len() as u16);
        self.trail.push(Consequence { node, reason });
        self.agenda.strike(self.table, node);
        for seat in self.usable_seats(node) {
            let bits = &mut self.left[usize::from(seat.set)];
            *bits &= !seat.bit;
            if *bits == 0 && self.links != Links::Fixed {
                return Err(Conflict::Emptied(seat.set));
            }
        }
        Ok(())
    }
}

//! Simple patterns that appear under a supposition: locked candidates, pairs and X-Wings,
//! and the rule of 45.
//!
//! A new pattern has a base that has just lost a candidate, so the trail says where to look.

use super::engine::{Conflict, Engine, Support};
use super::table::{BOX, CELL, CandidateId, Set};

impl Engine<'_> {
    /// Applies and follows every pattern that the trail makes from this entry on.
    pub(super) fn apply_patterns(&mut self, mut next: usize) -> Result<(), Conflict> {
        loop {
            self.apply_classic_patterns(next)?;
            next = self.trail().len();
            let Some(sum) = self.agenda.next_implied() else { return Ok(()) };
            self.meet(sum)?;
            self.follow(next)?;
        }
    }

    fn apply_classic_patterns(&mut self, mut next: usize) -> Result<(), Conflict> {
        while let Some(entry) = self.trail().get(next) {
            if !entry.is_on() {
                for (kind, seat) in
                    self.table.seats(entry.node)[..self.table.kinds].iter().enumerate()
                {
                    self.apply_locked(seat.set, kind)?;
                    self.apply_paired(seat.set, kind)?;
                }
            }
            next += 1;
        }
        Ok(())
    }

    fn apply_locked(&mut self, base: Set, base_kind: usize) -> Result<(), Conflict> {
        if base_kind == CELL || self.count_left(base) < 2 {
            return Ok(());
        }
        let (table, mut rest) = (self.table, self.left(base));
        let Some(first) = rest.next() else { return Ok(()) };
        for kind in (CELL + 1..table.kinds).filter(|&kind| (kind == BOX) != (base_kind == BOX)) {
            if rest.clone().all(|other| table.share(first, other, kind)) {
                let cover = self.left(table.set_of(first, kind));
                let struck = cover.filter(|&node| !table.share(first, node, base_kind));
                self.strike(struck, &Support::Locked { base, kind: kind as u8 })?;
            }
        }
        Ok(())
    }

    /// Two cells in two houses' digits are a naked pair, the reverse is a hidden pair, and two
    /// lines in two lines are an X-Wing.
    fn apply_paired(&mut self, base: Set, base_kind: usize) -> Result<(), Conflict> {
        let table = self.table;
        let is_named = |&kind: &usize| {
            kind != base_kind && (kind.min(base_kind) == CELL || kind.max(base_kind) != BOX)
        };
        for kind in (0..table.kinds).filter(is_named) {
            let Some(pair) = self.pair_in(base) else { break };
            let covers = pair.map(|node| table.set_of(node, kind));
            let is_twin = |&other: &Set| {
                let lies_in = self.pair_in(other).map(|twin| twin.map(|n| table.set_of(n, kind)));
                other != base && lies_in == Some(covers)
            };
            let mut crossing = self.left(covers[0]).map(|node| table.set_of(node, base_kind));
            if let Some(twin) = crossing.find(is_twin) {
                let bases = [base, twin];
                let struck = self.left(covers[0]).chain(self.left(covers[1]));
                self.strike(
                    struck.filter(|&node| !bases.contains(&table.set_of(node, base_kind))),
                    &Support::Paired { bases, covers },
                )?;
            }
        }
        Ok(())
    }

    fn pair_in(&self, set: Set) -> Option<[CandidateId; 2]> {
        let mut left = self.left(set);
        let pair = [left.next()?, left.next()?];
        left.next().is_none().then_some(pair)
    }
}

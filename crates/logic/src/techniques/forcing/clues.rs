//! How a supposition passes through the clues: which to read next, what each strikes, and which
//! earlier losses that rests on.

use std::collections::VecDeque;

use ninefold_grid::DigitSet;

use super::engine::{Conflict, Engine, Support};
use super::table::{CandidateId, DemandId, Table};
use crate::Candidate;

/// The demands whose cells have lost a candidate since they were last read.
pub(super) struct Agenda {
    /// What each cell may hold now. It is empty where there is no demand.
    options: Vec<DigitSet>,
    clues: VecDeque<DemandId>,
    implied: VecDeque<DemandId>,
    is_waiting: Vec<bool>,
    /// Kept to save allocating it.
    narrowed: Vec<DigitSet>,
}

impl Agenda {
    pub(super) fn new(table: &Table<'_>) -> Self {
        let cells = table.position.size().cells().filter(|_| !table.demands.is_empty());
        Self {
            options: cells.map(|cell| table.position.options(cell)).collect(),
            clues: VecDeque::new(),
            implied: VecDeque::new(),
            is_waiting: vec![false; table.demands.len()],
            narrowed: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn strike(&mut self, table: &Table<'_>, node: CandidateId) {
        if !self.options.is_empty() {
            let Candidate { cell, digit } = table.candidate(node);
            self.options[cell.index()] -= digit;
            for &id in table.demands_at(cell) {
                if !std::mem::replace(&mut self.is_waiting[id], true) {
                    if id < table.first_implied { &mut self.clues } else { &mut self.implied }
                        .push_back(id);
                }
            }
        }
    }

    #[inline]
    pub(super) fn restore(&mut self, table: &Table<'_>, node: CandidateId) {
        if !self.options.is_empty() {
            let Candidate { cell, digit } = table.candidate(node);
            self.options[cell.index()] |= digit;
        }
    }

    pub(super) fn clear(&mut self) {
        self.clues.clear();
        self.implied.clear();
        self.is_waiting.fill(false);
    }

    pub(super) fn next_clue(&mut self) -> Option<DemandId> {
        self.clues.pop_front()
    }

    pub(super) fn next_implied(&mut self) -> Option<DemandId> {
        self.implied.pop_front()
    }
}

impl Engine<'_> {
    /// Strikes what a demand has no room for, in its own cells and in those that see all the
    /// places of a digit that it needs.
    pub(super) fn meet(&mut self, id: DemandId) -> Result<(), Conflict> {
        let (table, demand) = (self.table, &self.table.demands[id]);
        let mut narrowed = std::mem::take(&mut self.agenda.narrowed);
        narrowed.clear();
        narrowed.extend(demand.cells.iter().map(|cell| self.agenda.options[cell.index()]));
        let mut required = demand.narrow(&mut narrowed).ok_or(Conflict::Unmet(id))?;
        for (&cell, &kept) in demand.cells.iter().zip(&narrowed) {
            for digit in self.agenda.options[cell.index()] - kept {
                self.turn_off(table.node(Candidate::new(cell, digit)), Support::Demand(id))?;
            }
            // A single sees to its own digit.
            required -= kept.only().map_or(DigitSet::EMPTY, DigitSet::from);
        }
        for digit in required {
            for victim in demand.seeing_every_place(table.position, &narrowed, digit) {
                if self.agenda.options[victim.cell.index()].contains(digit) {
                    self.turn_off(table.node(victim), Support::Demand(id))?;
                }
            }
        }
        (self.agenda.narrowed, self.agenda.is_waiting[id]) = (narrowed, false);
        Ok(())
    }

    /// Marks as needed a few entries of the trail, all before `end`, by which a demand strikes the
    /// victim, or with none fails. Those that are needed anyway cost nothing.
    pub(super) fn mark_causes(
        &self,
        id: DemandId,
        victim: Option<Candidate>,
        end: usize,
        is_needed: &mut [bool],
    ) {
        let (table, demand, position) = (self.table, &self.table.demands[id], self.table.position);
        let before_end = |at: Option<usize>| at.filter(|&at| at < end);
        let lost_at = |it: Candidate| before_end(self.off_at(table.node(it)));
        let candidates = |place: usize| {
            position.candidates_among([demand.cells[place]], position.size().digits())
        };
        let mut options = demand.options(position);
        for (place, option) in options.iter_mut().enumerate() {
            candidates(place)
                .filter(|&it| lost_at(it).is_some())
                .for_each(|it| *option -= it.digit);
        }
        let mut narrowed = options.clone();
        let mut can_restore = |place: usize, digits: DigitSet| {
            narrowed.copy_from_slice(&options);
            narrowed[place] |= digits;
            let holds = demand.narrow(&mut narrowed).is_none_or(|required| {
                victim.is_some_and(|Candidate { cell, digit }| {
                    let mut places = demand.cells.iter().zip(&narrowed);
                    places.clone().any(|(&own, kept)| own == cell && !kept.contains(digit))
                        || required.contains(digit)
                            && places.all(|(&own, kept)| {
                                !kept.contains(digit) || position.layout().are_peers(own, cell)
                            })
                })
            });
            options[place] |= if holds { digits } else { DigitSet::EMPTY };
            holds
        };
        for place in 0..demand.cells.len() {
            let mut losses =
                Vec::from_iter(candidates(place).filter_map(|it| Some((lost_at(it)?, it.digit))));
            losses.retain(|&(at, _)| !is_needed[at]);
            if losses.is_empty() || can_restore(place, losses.iter().map(|it| it.1).collect()) {
                continue;
            }
            match candidates(place).find_map(|it| before_end(self.on_at(table.node(it)))) {
                Some(written) => is_needed[written] = true,
                None => {
                    losses.sort_unstable();
                    losses
                        .into_iter()
                        .rev()
                        .for_each(|(at, digit)| is_needed[at] |= !can_restore(place, digit.into()));
                }
            }
        }
    }
}

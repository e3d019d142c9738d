//! Cuts a trail down to the entries that its outcome rests on, and tells them as a proof.

use super::engine::{Conflict, Consequence, Engine, Support};
use super::table::{CELL, CandidateId, Set, Table};
use crate::{Candidate, Constraint, Fact, Inference, Rule};

/// The way from a supposition to an outcome.
#[derive(PartialEq, Eq)]
pub(super) struct Trace {
    pub(super) supposed: CandidateId,
    /// About as many inferences as it takes to tell.
    pub(super) length: usize,
    entries: Vec<Consequence>,
    conflict: Option<Conflict>,
    /// The places on the trail of the entries that it needs from before the supposition.
    leans_on: Vec<usize>,
}

impl Trace {
    /// From the supposition at `start` on the trail to a contradiction.
    pub(super) fn to_contradiction(engine: &Engine<'_>, start: usize, conflict: Conflict) -> Self {
        let mut is_needed = vec![false; engine.trail().len()];
        match conflict {
            Conflict::Emptied(set) => {
                let ends = engine.table.members(set).iter().filter_map(|&node| engine.off_at(node));
                ends.for_each(|at| is_needed[at] = true);
            }
            Conflict::Unmet(id) => engine.mark_causes(id, None, is_needed.len(), &mut is_needed),
        }
        Self { conflict: Some(conflict), ..Self::to_needed(engine, start, is_needed) }
    }

    /// From the supposition at `start` on the trail to the entries at `ends`.
    pub(super) fn to_entries(
        engine: &Engine<'_>,
        start: usize,
        ends: impl IntoIterator<Item = usize>,
    ) -> Self {
        let mut is_needed = vec![false; engine.trail().len()];
        ends.into_iter().for_each(|at| is_needed[at] = true);
        Self::to_needed(engine, start, is_needed)
    }

    fn to_needed(engine: &Engine<'_>, start: usize, mut is_needed: Vec<bool>) -> Self {
        let trail = engine.trail();
        for at in (start..trail.len()).rev() {
            if is_needed[at] {
                mark_causes(engine, at, &mut is_needed);
            }
        }
        let needed = (start..trail.len()).filter(|&at| is_needed[at]);
        let entries: Vec<Consequence> = needed.map(|at| trail[at].clone()).collect();
        let length = |entry: &Consequence| match &entry.reason {
            Support::Clash(_) => 0,
            Support::Supposed | Support::Last(_) | Support::Locked { .. } | Support::Demand(_) => 1,
            Support::Paired { bases, covers } => bases.len() + covers.len(),
            Support::Refuted(inner) => inner.length + 2,
        };
        Self {
            supposed: trail[start].node,
            length: entries.iter().map(length).sum(),
            entries,
            conflict: None,
            leans_on: (0..start).filter(|&at| is_needed[at]).collect(),
        }
    }

    /// Whether it uses a clue, or a constraint with more than two candidates, as no plain chain does.
    pub(super) fn branches(&self, table: &Table<'_>) -> bool {
        let forcing = self.entries.iter().filter_map(|entry| match entry.reason {
            Support::Last(set) => Some(set),
            _ => None,
        });
        let emptied = match self.conflict {
            Some(Conflict::Emptied(set)) => Some(set),
            _ => return true,
        };
        self.entries.iter().any(|entry| matches!(entry.reason, Support::Demand(_)))
            || forcing.chain(emptied).any(|set| table.members(set).len() > 2)
    }

    /// The candidates on its way, without those of inner suppositions.
    pub(super) fn candidates(&self, table: &Table<'_>) -> impl Iterator<Item = Candidate> {
        self.entries.iter().map(|entry| table.candidate(entry.node))
    }

    /// The inference that strikes what was supposed, for a trace to a contradiction.
    pub(super) fn refutation(&self, table: &Table<'_>) -> Inference {
        let supposed = table.candidate(self.supposed);
        Inference::striking(Rule::Suppose(Fact::On(supposed), self.inferences(table)), [supposed])
    }

    /// What follows the supposition. A candidate that is on and those it strikes are told as one.
    pub(super) fn inferences(&self, table: &Table<'_>) -> Vec<Inference> {
        let one_of = |set| Rule::OneOf(table.constraint(set));
        let mut inferences = Vec::new();
        for run in self.entries.chunk_by(|one, next| !one.is_on() && one.reason == next.reason) {
            let Consequence { node, reason } = &run[0];
            let candidate = table.candidate(*node);
            let struck = run.iter().map(|entry| table.candidate(entry.node));
            inferences.push(match reason {
                Support::Clash(_) => continue,
                Support::Supposed => Inference::new(
                    Rule::OneOf(Constraint::Cell(candidate.cell)),
                    self.struck_by(*node, table),
                ),
                Support::Last(set) => Inference::new(
                    one_of(*set),
                    [Fact::On(candidate)].into_iter().chain(self.struck_by(*node, table)),
                ),
                Support::Locked { base, .. } => Inference::striking(one_of(*base), struck),
                Support::Paired { bases, covers } => {
                    let [bases, covers] =
                        [bases, covers].map(|sets| sets.map(|set| table.constraint(set)).to_vec());
                    Inference::striking(Rule::Cover { bases, covers }, struck)
                }
                Support::Demand(id) => Inference::striking(table.demands[*id].rule.clone(), struck),
                Support::Refuted(inner) => inner.refutation(table),
            });
        }
        inferences.retain(|inference| !inference.facts.is_empty());
        let failing = |conflict: Conflict| match conflict {
            Conflict::Emptied(set) => one_of(set),
            Conflict::Unmet(id) => table.demands[id].rule.clone(),
        };
        inferences
            .extend(self.conflict.map(|it| Inference::new(failing(it), [Fact::Contradiction])));
        inferences
    }

    /// What a candidate strikes in other cells. In its own, that goes without saying.
    fn struck_by(&self, on: CandidateId, table: &Table<'_>) -> impl Iterator<Item = Fact> {
        self.entries
            .iter()
            .filter(move |entry| matches!(entry.reason, Support::Clash(by) if by == on))
            .filter(move |entry| !table.share(entry.node, on, CELL))
            .map(|entry| Fact::Off(table.candidate(entry.node)))
    }
}

/// Marks the entries of the trail that the one at this place follows from directly.
fn mark_causes(engine: &Engine<'_>, at: usize, is_needed: &mut [bool]) {
    let (table, entry) = (engine.table, &engine.trail()[at]);
    let members = |set: Set| table.members(set).iter().copied();
    let mut visit = |cause: usize| is_needed[cause] = true;
    let visit_off = |node: CandidateId| engine.off_at(node).into_iter().for_each(&mut visit);
    match &entry.reason {
        Support::Demand(id) => {
            engine.mark_causes(*id, Some(table.candidate(entry.node)), at, is_needed)
        }
        Support::Supposed => {}
        Support::Clash(on) => engine.on_at(*on).into_iter().for_each(visit),
        Support::Last(set) => members(*set).filter(|&node| node != entry.node).for_each(visit_off),
        Support::Locked { base, kind } => members(*base)
            .filter(|&node| !table.share(node, entry.node, usize::from(*kind)))
            .for_each(visit_off),
        Support::Paired { bases, covers } => bases
            .iter()
            .flat_map(|&base| members(base))
            .filter(|&node| !table.seats(node).iter().any(|seat| covers.contains(&seat.set)))
            .for_each(visit_off),
        Support::Refuted(inner) => inner.leans_on.iter().copied().for_each(visit),
    }
}

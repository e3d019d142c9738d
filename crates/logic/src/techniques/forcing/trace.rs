//! Cuts a trail down to the entries that its outcome rests on, and tells them as a proof.

use super::engine::{Consequence, Emptied, Engine, Support};
use super::table::{CELL, CandidateId, Set, Table};
use crate::{Candidate, Constraint, Fact, Inference, Rule};

/// The way from a supposition to an outcome.
#[derive(PartialEq, Eq)]
pub(super) struct Trace {
    pub(super) supposed: CandidateId,
    /// About as many inferences as it takes to tell.
    pub(super) length: usize,
    entries: Vec<Consequence>,
    emptied: Option<Set>,
    /// The candidates that it needs to be off, and that were so before the supposition.
    leans_on: Vec<CandidateId>,
}

impl Trace {
    /// From the supposition at `start` on the trail to a contradiction.
    pub(super) fn to_contradiction(engine: &Engine<'_>, start: usize, emptied: Emptied) -> Self {
        let Emptied(set) = emptied;
        let ends = engine.table.members(set).iter().filter_map(|&node| engine.off_at(node));
        Self { emptied: Some(set), ..Self::to_entries(engine, start, ends) }
    }

    /// From the supposition at `start` on the trail to the entries at `ends`.
    pub(super) fn to_entries(
        engine: &Engine<'_>,
        start: usize,
        ends: impl IntoIterator<Item = usize>,
    ) -> Self {
        let trail = engine.trail();
        let mut is_needed = vec![false; trail.len()];
        ends.into_iter().for_each(|at| is_needed[at] = true);
        for at in (start..trail.len()).rev() {
            if is_needed[at] {
                for_each_cause(engine, &trail[at], |cause| is_needed[cause] = true);
            }
        }
        let needed =
            |range: std::ops::Range<usize>| range.filter(|&at| is_needed[at]).map(|at| &trail[at]);
        let entries: Vec<Consequence> = needed(start..trail.len()).cloned().collect();
        let length = |entry: &Consequence| match &entry.reason {
            Support::Clash(_) => 0,
            Support::Supposed | Support::Last(_) | Support::Locked { .. } => 1,
            Support::Paired { bases, covers } => bases.len() + covers.len(),
            Support::Refuted(inner) => inner.length + 2,
        };
        Self {
            supposed: trail[start].node,
            length: entries.iter().map(length).sum(),
            entries,
            emptied: None,
            leans_on: needed(0..start).map(|entry| entry.node).collect(),
        }
    }

    /// Whether it uses a constraint with more than two candidates, as no plain chain does.
    pub(super) fn branches(&self, table: &Table) -> bool {
        let forcing = self.entries.iter().filter_map(|entry| match entry.reason {
            Support::Last(set) => Some(set),
            _ => None,
        });
        forcing.chain(self.emptied).any(|set| table.members(set).len() > 2)
    }

    /// The candidates on its way, without those of inner suppositions.
    pub(super) fn candidates(&self, table: &Table) -> impl Iterator<Item = Candidate> {
        self.entries.iter().map(|entry| table.candidate(entry.node))
    }

    /// The inference that strikes what was supposed, for a trace to a contradiction.
    pub(super) fn refutation(&self, table: &Table) -> Inference {
        let supposed = table.candidate(self.supposed);
        Inference::striking(Rule::Suppose(Fact::On(supposed), self.inferences(table)), [supposed])
    }

    /// What follows the supposition. A candidate that is on and those it strikes are told as one.
    pub(super) fn inferences(&self, table: &Table) -> Vec<Inference> {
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
                Support::Refuted(inner) => inner.refutation(table),
            });
        }
        inferences.retain(|inference| !inference.facts.is_empty());
        inferences
            .extend(self.emptied.map(|set| Inference::new(one_of(set), [Fact::Contradiction])));
        inferences
    }

    /// What a candidate strikes in other cells. In its own, that goes without saying.
    fn struck_by(&self, on: CandidateId, table: &Table) -> impl Iterator<Item = Fact> {
        self.entries
            .iter()
            .filter(move |entry| matches!(entry.reason, Support::Clash(by) if by == on))
            .filter(move |entry| !table.share(entry.node, on, CELL))
            .map(|entry| Fact::Off(table.candidate(entry.node)))
    }
}

/// Visits the places on the trail of the entries that this one follows from directly.
fn for_each_cause(engine: &Engine<'_>, entry: &Consequence, mut visit: impl FnMut(usize)) {
    let table = engine.table;
    let members = |set: Set| table.members(set).iter().copied();
    let mut visit_off = |node: CandidateId| engine.off_at(node).into_iter().for_each(&mut visit);
    match &entry.reason {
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
        Support::Refuted(inner) => inner.leans_on.iter().for_each(|&node| visit_off(node)),
    }
}

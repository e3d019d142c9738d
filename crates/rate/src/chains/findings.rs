//! Measures chains, and keeps the simplest.

use std::hash::{BuildHasher, Hasher};

use foldhash::quality::FixedState;

use super::trace::{Literal, Nested, Trace, TraceEntry};
use crate::Rating;
use crate::board::Board;
use crate::mark::{Mark, Unit};

/// The order in which chains of equal rating and complexity are preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Double,
    X,
    Y,
    Mixed,
    Cell,
    House,
    Contradiction,
}

/// The lowest is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Grade {
    pub(super) rating: Rating,
    complexity: u32,
    kind: Kind,
}

impl Grade {
    /// Adds a tenth for each of the lengths 4, 6, 8, 12, 16, 24 and so on that the chain exceeds.
    #[inline]
    pub(super) fn new(base: Rating, kind: Kind, complexity: u32) -> Self {
        let last = complexity.saturating_sub(3);
        let bonus = match last.checked_ilog2() {
            Some(log @ 2..) => 2 * log - 3 + (last >> (log - 1) & 1),
            _ => 0,
        };
        Self { rating: base.plus(bonus as usize), complexity, kind }
    }
}

pub(super) struct FoundChain {
    pub(super) grade: Grade,
    pub(super) placement: Option<Mark>,
    pub(super) victims: Vec<Mark>,
    /// The units that must have no more options than they have.
    pub(super) units: Vec<Unit>,
    signature: u64,
}

impl FoundChain {
    pub(super) fn as_nested(&self) -> Nested {
        Nested { signature: self.signature, complexity: self.grade.complexity }
    }
}

/// A trace, and the rank in it of the entry that a chain ends with.
pub(super) type Branch<'a> = (&'a Trace, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    Best,
    BestForEachVictim,
}

/// What a search found, the best first and then in the order found.
pub(super) struct Found {
    pub(super) chains: Vec<FoundChain>,
    /// Whether the scale may have passed over a chain that it would take on a board with more marks.
    pub(super) may_have_missed: bool,
}

pub(super) struct Findings<'a> {
    pub(super) may_have_missed: bool,
    board: &'a Board,
    pub(super) keep: Keep,
    found: Vec<FoundChain>,
    /// The grade to beat: just one, or one for each mark.
    records: Vec<Option<Grade>>,
    /// The ranks of one branch's entries while it is measured, and which ranks are among them.
    ancestors: Vec<usize>,
    is_ancestor: Vec<bool>,
}

impl<'a> Findings<'a> {
    #[inline]
    pub(super) fn new(board: &'a Board, keep: Keep) -> Self {
        let records = vec![None; if keep == Keep::Best { 1 } else { board.mark_limit() }];
        Self {
            may_have_missed: false,
            board,
            keep,
            found: Vec::new(),
            records,
            ancestors: Vec::new(),
            is_ancestor: Vec::new(),
        }
    }

    pub(super) fn finish(mut self) -> Found {
        self.found.sort_by_key(|finding| finding.grade);
        Found { chains: self.found, may_have_missed: self.may_have_missed }
    }

    /// Whether no chain of this grade would be kept, whatever it proved.
    #[inline]
    pub(super) fn is_outdone(&self, grade: Grade) -> bool {
        self.keep == Keep::Best && self.records[0].is_some_and(|record| record <= grade)
    }

    /// Promises a chain of this grade, so that the search for longer ones can be spared.
    pub(super) fn foresee(&mut self, grade: Grade) {
        let just_worse = Grade { complexity: grade.complexity + 1, ..grade };
        if self.keep == Keep::Best && !self.is_outdone(just_worse) {
            self.records[0] = Some(just_worse);
        }
    }

    /// Offers branches that prove `conclusion` between them, one for each option of `split` if any.
    pub(super) fn offer(
        &mut self,
        (base, kind): (Rating, Kind),
        conclusion: Literal,
        split: Option<Unit>,
        branches: &[Branch],
    ) {
        let at_least =
            branches.iter().map(|&(trace, end)| u32::from(trace.entries[end].depth)).sum();
        let victims = victims(self.board, conclusion);
        if !self.improves(Grade::new(base, kind, at_least), victims.clone()) {
            return;
        }
        let grade = Grade::new(base, kind, self.complexity(branches));
        if !self.improves(grade, victims.clone()) {
            return;
        }
        let (mut units, mut hasher) = (Vec::from_iter(split), FixedState::default().build_hasher());
        self.for_each_ancestor(branches, |_, entry| {
            hasher.write_u16(entry.node.index() as u16);
            units.extend(entry.link().filter(|_| entry.node.is_on));
        });
        let placement = conclusion.is_on.then_some(conclusion.mark);
        let victims = victims.collect();
        self.record(FoundChain { grade, placement, victims, units, signature: hasher.finish() });
    }

    /// Offers a cycle, which is read both ways and so rests on its weak links too.
    pub(super) fn offer_cycle(
        &mut self,
        grade: Grade,
        victims: Vec<Mark>,
        (trace, end): Branch,
        closing: Unit,
    ) {
        if !self.improves(grade, victims.iter().copied()) {
            return;
        }
        let (mut units, mut hasher) = (vec![closing], FixedState::default().build_hasher());
        for entry in trace.path(end) {
            hasher.write_u16(entry.node.index() as u16);
            units.extend(entry.link());
        }
        self.record(FoundChain {
            grade,
            placement: None,
            victims,
            units,
            signature: hasher.finish(),
        });
    }

    fn record_of(&self, victim: Mark) -> usize {
        if self.keep == Keep::Best { 0 } else { victim.index() }
    }

    fn improves(&self, grade: Grade, mut victims: impl Iterator<Item = Mark>) -> bool {
        victims.any(|it| self.records[self.record_of(it)].is_none_or(|record| grade < record))
    }

    fn record(&mut self, finding: FoundChain) {
        for &victim in &finding.victims {
            let at = self.record_of(victim);
            self.records[at] =
                Some(self.records[at].map_or(finding.grade, |it| it.min(finding.grade)));
        }
        self.found.push(finding);
    }

    /// The nodes of each branch, and of each distinct chain nested in any.
    fn complexity(&mut self, branches: &[Branch]) -> u32 {
        let (mut nodes, mut nested) = (0, Vec::new());
        self.for_each_ancestor(branches, |trace, entry| {
            nodes += 1;
            if let Some(chain) = trace.chain_of(entry).filter(|chain| !nested.contains(chain)) {
                nested.push(chain);
            }
        });
        nodes + nested.iter().map(|chain| chain.complexity).sum::<u32>()
    }

    fn for_each_ancestor(
        &mut self,
        branches: &[Branch],
        mut visit: impl FnMut(&Trace, &TraceEntry),
    ) {
        for &(trace, end) in branches {
            self.is_ancestor.clear();
            self.is_ancestor.resize(end, false);
            self.ancestors.push(end);
            while let Some(rank) = self.ancestors.pop() {
                visit(trace, &trace.entries[rank]);
                trace.for_each_parent(self.board, rank, |parent| {
                    if !std::mem::replace(&mut self.is_ancestor[parent], true) {
                        self.ancestors.push(parent);
                    }
                });
            }
        }
    }
}

/// The marks that a conclusion removes from its own cell.
fn victims(
    board: &Board,
    Literal { mark, is_on }: Literal,
) -> impl Iterator<Item = Mark> + Clone + use<> {
    let digits = board.digits(mark.cell);
    let others = digits.without(mark.digit());
    let removed = if is_on { others } else { digits - others };
    removed.iter().map(move |digit| Mark::new(mark.cell, digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tenth_is_added_just_past_each_length() {
        let bonus = |length: u32| Grade::new(Rating::from_tenths(0), Kind::X, length + 2).rating;
        for (tenths, length) in (0..).zip([4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128]) {
            assert_eq!(bonus(length).tenths(), tenths);
            assert_eq!(bonus(length + 1).tenths(), tenths + 1);
        }
    }
}

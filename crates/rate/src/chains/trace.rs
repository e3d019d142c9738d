//! What follows from one assumption, with the first reason found for each consequence.

use std::ops::Range;

use crate::board::Board;
use crate::mark::{Mark, Unit};

/// A mark taken to be true (on) or false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal {
    pub(super) mark: Mark,
    pub(super) is_on: bool,
}

impl Literal {
    #[inline]
    pub(super) fn on(mark: Mark) -> Self {
        Self { mark, is_on: true }
    }

    #[inline]
    pub(super) fn off(mark: Mark) -> Self {
        Self { mark, is_on: false }
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self { is_on: !self.is_on, ..self }
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        2 * self.mark.index() + usize::from(self.is_on)
    }
}

/// A chain that serves as one link of another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Nested {
    /// A hash of its nodes, since a chain that is used twice counts once.
    pub(super) signature: u64,
    pub(super) complexity: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Premise {
    Assumed,
    /// It follows in this unit from the entry of this rank. An on-node also rests on every other
    /// mark of the unit being off.
    Link(Unit, u16),
    /// The rank of the inference among those of the trace.
    Inferred(u16),
}

#[derive(Clone, Copy)]
pub(super) struct TraceEntry {
    pub(super) node: Literal,
    pub(super) reason: Premise,
    /// The nodes on one way back to the assumption, both ends included.
    pub(super) depth: u16,
}

impl TraceEntry {
    pub(super) fn link(&self) -> Option<Unit> {
        if let Premise::Link(unit, _) = self.reason { Some(unit) } else { None }
    }
}

/// One use of an inner rule.
struct Inference {
    premises: Range<usize>,
    chain: Option<Nested>,
}

/// Entries are named by their rank, in the order found. The assumption is the first.
#[derive(Default)]
pub(super) struct Trace {
    pub(super) entries: Vec<TraceEntry>,
    /// Two entries that put one mark on and off.
    pub(super) clash: Option<[usize; 2]>,
    /// Whether its last nested search may have passed over a chain.
    pub(super) may_have_missed: bool,
    inferences: Vec<Inference>,
    /// The ranks that the inferences rest on, end to end.
    premises: Vec<u16>,
    /// For each node, one more than its rank, or 0 if it has not been reached.
    ranks: Vec<u16>,
}

impl Trace {
    pub(super) fn restart(&mut self, board: &Board, assumption: Literal) {
        self.ranks.resize(2 * board.mark_limit(), 0);
        for entry in self.entries.drain(..) {
            self.ranks[entry.node.index()] = 0;
        }
        self.inferences.clear();
        self.premises.clear();
        self.clash = None;
        self.may_have_missed = false;
        self.reach(TraceEntry { node: assumption, reason: Premise::Assumed, depth: 1 });
    }

    #[inline]
    pub(super) fn find(&self, node: Literal) -> Option<usize> {
        usize::from(self.ranks[node.index()]).checked_sub(1)
    }

    /// The entry for a node that follows from the entry at `rank` in a unit.
    #[inline]
    pub(super) fn linked(&self, rank: usize, unit: Unit, node: Literal) -> TraceEntry {
        TraceEntry {
            node,
            reason: Premise::Link(unit, rank as u16),
            depth: self.entries[rank].depth + 1,
        }
    }

    /// Adds an entry, unless its node has one.
    #[inline]
    pub(super) fn reach(&mut self, entry: TraceEntry) {
        let known = &mut self.ranks[entry.node.index()];
        if *known == 0 {
            self.entries.push(entry);
            *known = self.entries.len() as u16;
        }
    }

    /// Adds an entry that nothing will build on, and gives its rank.
    #[inline]
    pub(super) fn end_with(&mut self, entry: TraceEntry) -> usize {
        self.entries.push(entry);
        self.entries.len() - 1
    }

    /// Puts off the victims of an inner rule, which holds because the `premises` are off.
    /// What holds without any premise owes nothing to the assumption, and does not count.
    pub(super) fn infer(
        &mut self,
        premises: impl Iterator<Item = Mark>,
        chain: Option<Nested>,
        victims: &[Mark],
    ) {
        if victims.iter().all(|&victim| self.find(Literal::off(victim)).is_some()) {
            return;
        }
        let start = self.premises.len();
        let ranks =
            premises.filter_map(|mark| self.ranks[Literal::off(mark).index()].checked_sub(1));
        self.premises.extend(ranks);
        let depths = self.premises[start..].iter().map(|&it| self.entries[usize::from(it)].depth);
        let Some(deepest) = depths.max() else { return };
        let reason = Premise::Inferred(self.inferences.len() as u16);
        self.inferences.push(Inference { premises: start..self.premises.len(), chain });
        for &victim in victims {
            self.reach(TraceEntry { node: Literal::off(victim), reason, depth: deepest + 1 });
        }
    }

    /// The nested chain that an entry follows by, if any.
    #[inline]
    pub(super) fn chain_of(&self, entry: &TraceEntry) -> Option<Nested> {
        let Premise::Inferred(rank) = entry.reason else { return None };
        self.inferences[usize::from(rank)].chain
    }

    /// Visits the ranks that an entry rests on. Few entries are ever asked, so these are not stored.
    #[inline]
    pub(super) fn for_each_parent(&self, root: &Board, rank: usize, mut visit: impl FnMut(usize)) {
        let TraceEntry { node, reason, .. } = self.entries[rank];
        match reason {
            Premise::Assumed => {}
            Premise::Link(unit, _) if node.is_on => {
                let others = root.marks_of(unit).filter(|&mark| mark != node.mark);
                others.filter_map(|mark| self.find(Literal::off(mark))).for_each(visit);
            }
            Premise::Link(_, parent) => visit(parent.into()),
            Premise::Inferred(rank) => {
                let premises = self.inferences[usize::from(rank)].premises.clone();
                self.premises[premises].iter().for_each(|&parent| visit(parent.into()));
            }
        }
    }

    /// An entry, the one that it is linked from, and so on back.
    pub(super) fn path(&self, rank: usize) -> impl Iterator<Item = &TraceEntry> {
        std::iter::successors(self.entries.get(rank), |entry| match entry.reason {
            Premise::Link(_, parent) => self.entries.get(usize::from(parent)),
            _ => None,
        })
    }
}

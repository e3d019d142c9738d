//! What follows from one assumption, with the first reason found for each consequence.

use std::ops::Range;

use crate::rating::board::{Board, Mark, Unit};

/// A mark taken to be true (on) or false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) mark: Mark,
    pub(super) is_on: bool,
}

impl Node {
    pub(super) fn on(mark: Mark) -> Self {
        Self { mark, is_on: true }
    }

    pub(super) fn off(mark: Mark) -> Self {
        Self { mark, is_on: false }
    }

    pub(super) fn opposite(self) -> Self {
        Self { is_on: !self.is_on, ..self }
    }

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
pub(super) enum Reason {
    Assumed,
    Link(Unit),
    Pattern,
    /// The rank of the chain among those of the trace.
    Chain(u16),
}

pub(super) struct Entry {
    pub(super) node: Node,
    pub(super) reason: Reason,
    /// The nodes on the longest way back to the assumption, both ends included.
    pub(super) depth: u16,
    parents: Range<u32>,
}

/// Entries are named by their rank, in the order found. The assumption is the first.
#[derive(Default)]
pub(super) struct Trace {
    pub(super) entries: Vec<Entry>,
    pub(super) nested: Vec<Nested>,
    /// Two entries that put one mark on and off.
    pub(super) clash: Option<[usize; 2]>,
    parents: Vec<u16>,
    /// For each node, one more than its rank, or 0 if it has not been reached.
    ranks: Vec<u16>,
}

impl Trace {
    pub(super) fn restart(&mut self, board: &Board, assumption: Node) {
        self.ranks.resize(2 * board.mark_limit(), 0);
        for entry in self.entries.drain(..) {
            self.ranks[entry.node.index()] = 0;
        }
        self.parents.clear();
        self.nested.clear();
        self.clash = None;
        self.reach(assumption, Reason::Assumed, []);
    }

    #[inline]
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        usize::from(self.ranks[node.index()]).checked_sub(1)
    }

    #[inline]
    pub(super) fn reach(
        &mut self,
        node: Node,
        reason: Reason,
        parents: impl IntoIterator<Item = Node>,
    ) {
        self.ranks[node.index()] = self.end_with(node, reason, parents) as u16 + 1;
    }

    /// Adds an entry that nothing will build on, and gives its rank.
    #[inline]
    pub(super) fn end_with(
        &mut self,
        node: Node,
        reason: Reason,
        parents: impl IntoIterator<Item = Node>,
    ) -> usize {
        let (start, mut depth) = (self.parents.len() as u32, 0);
        for parent in parents {
            if let Some(rank) = self.find(parent) {
                depth = depth.max(self.entries[rank].depth);
                self.parents.push(rank as u16);
            }
        }
        let parents = start..self.parents.len() as u32;
        self.entries.push(Entry { node, reason, depth: depth + 1, parents });
        self.entries.len() - 1
    }

    pub(super) fn parents(&self, rank: usize) -> impl Iterator<Item = usize> {
        let Range { start, end } = self.entries[rank].parents;
        self.parents[start as usize..end as usize].iter().map(|&parent| parent.into())
    }

    /// An entry, its first parent, and so on back to the assumption.
    pub(super) fn path(&self, rank: usize) -> impl Iterator<Item = &Entry> {
        std::iter::successors(Some(rank), |&rank| self.parents(rank).next())
            .map(|rank| &self.entries[rank])
    }

    /// The next node from the rank `cursor` on that is on, or off. This makes the trace two queues.
    #[inline]
    pub(super) fn next_waiting(&self, cursor: &mut usize, is_on: bool) -> Option<Node> {
        loop {
            let node = self.entries.get(*cursor)?.node;
            *cursor += 1;
            if node.is_on == is_on {
                return Some(node);
            }
        }
    }
}

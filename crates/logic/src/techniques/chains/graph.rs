//! Nodes and the links between them.
//!
//! A node claims that a digit is in one of some cells. The ends of a *strong* link cannot both be
//! false, and the ends of a *weak* link cannot both be true.

use std::collections::HashMap;

use ninefold_grid::{Cell, Digit, DigitSet, SmallCellSet};

use super::links::{Bond, LinkKind};
use crate::{Candidate, SmallPosition};

/// A node's rank in its graph.
pub(crate) type NodeId = usize;

pub(crate) struct Node {
    pub(crate) digit: Digit,
    pub(crate) cells: SmallCellSet,
    /// Its cell, if it has only one.
    cell: Option<Cell>,
    /// The cells that lose the digit if it is true.
    seen: SmallCellSet,
    /// The other candidates that a dot, a sign or a line then strikes.
    linked: Vec<Candidate>,
    pub(crate) strong: Vec<Link>,
    pub(crate) weak: Vec<NodeId>,
}

/// A strong link: if one node is false, the other is true.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub(crate) from: NodeId,
    pub(crate) to: NodeId,
    pub(crate) reason: LinkKind,
}

pub(crate) struct Graph<'a> {
    pub(crate) position: &'a SmallPosition,
    pub(crate) nodes: Vec<Node>,
}

impl Link {
    /// The same link, followed the other way.
    pub(super) fn turned(&self) -> Self {
        Self { from: self.to, to: self.from, ..*self }
    }
}

impl Node {
    fn new(position: &SmallPosition, digit: Digit, cells: SmallCellSet) -> Self {
        let seen = position.seeing_all(digit, cells);
        let (rules, own) = (position.rules(), cells.iter().map(|it| Candidate::new(it, digit)));
        let is_struck = |it: &Candidate| {
            position.has(*it)
                && !(it.digit == digit && seen.contains(it.cell))
                && own.clone().all(|one| one.clashes_with(*it, rules))
        };
        let linked = own.clone().flat_map(|it| it.clashing_by_links(rules));
        let mut linked = Vec::from_iter(linked.filter(is_struck));
        linked.sort_unstable();
        linked.dedup();
        Self {
            digit,
            cells,
            cell: cells.only(),
            seen,
            linked,
            strong: Vec::new(),
            weak: Vec::new(),
        }
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> + use<> {
        let digit = self.digit;
        self.cells.iter().map(move |cell| Candidate::new(cell, digit))
    }

    /// Its candidate, if it has only one.
    pub(crate) fn single(&self) -> Option<Candidate> {
        self.cell.map(|cell| Candidate::new(cell, self.digit))
    }

    /// Whether the other is false if this is true.
    pub(crate) fn excludes(&self, other: &Self) -> bool {
        let is_seen = match self.digit == other.digit {
            true => other.cells.is_within(self.seen),
            false => self.cell.is_some() && self.cell == other.cell,
        };
        is_seen || !self.linked.is_empty() && other.candidates().all(|it| self.strikes(it))
    }

    /// The candidates that are false if this is true.
    pub(crate) fn victims(&self, position: &SmallPosition) -> impl Iterator<Item = Candidate> {
        let own_cell = self.cell.map_or(SmallCellSet::EMPTY, SmallCellSet::from);
        let in_cell = position.candidates_in(own_cell, position.size().digits() - self.digit);
        in_cell
            .chain(position.candidates_in(self.seen, self.digit))
            .chain(self.linked.iter().copied())
    }

    /// Whether a candidate of the position is false if this is true.
    pub(crate) fn strikes(&self, victim: Candidate) -> bool {
        let Candidate { cell, digit } = victim;
        let is_seen =
            if digit == self.digit { self.seen.contains(cell) } else { self.cell == Some(cell) };
        is_seen || self.linked.contains(&victim)
    }

    /// Whether both strike some candidate. A search asks this at every turn, so it lists none.
    pub(super) fn shares_victim(&self, other: &Self, position: &SmallPosition) -> bool {
        let by_link = |one: &Self, other: &Self| one.linked.iter().any(|&it| other.strikes(it));
        if by_link(self, other) || by_link(other, self) {
            return true;
        }
        if self.digit == other.digit {
            return self.seen.meets(other.seen);
        }
        let is_seen = |one: &Self, by: &Self| one.cell.is_some_and(|cell| by.seen.contains(cell));
        let third_digits =
            |cell: Cell| -> DigitSet { position.candidates(cell) - self.digit - other.digit };
        match self.cell {
            Some(cell) if other.cell == self.cell => !third_digits(cell).is_empty(),
            _ => is_seen(self, other) || is_seen(other, self),
        }
    }
}

impl<'a> Graph<'a> {
    /// The graph of these strong links, and of all weak links between their ends.
    pub(crate) fn new(position: &'a SmallPosition, bonds: impl IntoIterator<Item = Bond>) -> Self {
        let mut nodes: Vec<Node> = Vec::new();
        let mut ids = HashMap::new();
        for Bond { reason, claims } in bonds {
            let id_of = |(digit, cells)| {
                *ids.entry((digit, cells)).or_insert_with(|| {
                    nodes.push(Node::new(position, digit, cells));
                    nodes.len() - 1
                })
            };
            let ends: Vec<NodeId> = claims.into_iter().map(id_of).collect();
            for &from in &ends {
                let others = ends.iter().filter(|&&to| to != from);
                nodes[from].strong.extend(others.map(|&to| Link { from, to, reason }));
            }
        }
        let mut graph = Self { position, nodes };
        graph.add_weak_links();
        graph
    }

    fn add_weak_links(&mut self) {
        let size = self.position.size();
        // But for the links of clues, only nodes that share a digit or a cell can exclude each other.
        let (mut by_digit, mut by_cell) =
            (vec![Vec::new(); size.side()], vec![Vec::new(); size.area()]);
        for (id, node) in self.nodes.iter().enumerate() {
            by_digit[node.digit.index()].push(id);
            if let Some(cell) = node.cell {
                by_cell[cell.index()].push(id);
            }
        }
        for kin in by_digit.iter().chain(&by_cell) {
            for (at, &one) in kin.iter().enumerate() {
                for &other in &kin[..at] {
                    if self.nodes[one].excludes(&self.nodes[other]) {
                        self.nodes[one].weak.push(other);
                        self.nodes[other].weak.push(one);
                    }
                }
            }
        }
        for one in 0..self.nodes.len() {
            for victim in self.nodes[one].linked.clone() {
                let is_it = |&&id: &&NodeId| self.nodes[id].digit == victim.digit;
                if let Some(&other) = by_cell[victim.cell.index()].iter().find(is_it)
                    && !self.nodes[one].weak.contains(&other)
                {
                    self.nodes[one].weak.push(other);
                    self.nodes[other].weak.push(one);
                }
            }
        }
    }
}

impl std::ops::Index<NodeId> for Graph<'_> {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

//! Candidates joined by strong links, in two colours.

use std::collections::VecDeque;

use crate::techniques::chains::links::LinkKind;
use crate::techniques::chains::{Chain, Graph, Link, NodeId};
use crate::{Candidate, Inference, Rule};

/// One colour of a cluster, and the opposite one. Exactly one of them is true throughout.
#[derive(Clone, Copy)]
pub(super) struct Colour<'a> {
    pub(super) graph: &'a Graph<'a>,
    pub(super) nodes: &'a [NodeId],
    opposite: &'a [NodeId],
}

/// The nodes of each of a cluster's colours.
pub(super) struct Cluster<'a> {
    graph: &'a Graph<'a>,
    sides: [Vec<NodeId>; 2],
}

impl<'a> Cluster<'a> {
    /// All the clusters of a graph.
    pub(super) fn all(graph: &'a Graph<'a>) -> Vec<Self> {
        let mut is_coloured = vec![false; graph.nodes.len()];
        let mut clusters = Vec::new();
        for seed in 0..graph.nodes.len() {
            if is_coloured[seed] {
                continue;
            }
            let mut sides = [Vec::new(), Vec::new()];
            let mut waiting = VecDeque::from([(seed, 0)]);
            while let Some((node, side)) = waiting.pop_front() {
                if !std::mem::replace(&mut is_coloured[node], true) {
                    sides[side].push(node);
                    waiting.extend(graph[node].strong.iter().map(|link| (link.to, 1 - side)));
                }
            }
            clusters.push(Self { graph, sides });
        }
        clusters
    }

    pub(super) fn colours(&self) -> [Colour<'_>; 2] {
        let colour = Colour { graph: self.graph, nodes: &self.sides[0], opposite: &self.sides[1] };
        [colour, colour.opposite()]
    }

    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.sides.iter().flatten().flat_map(|&node| self.graph[node].candidates())
    }

    /// Whether it has more than two nodes.
    pub(super) fn branches(&self) -> bool {
        self.sides.iter().any(|side| side.len() > 1)
    }
}

impl<'a> Colour<'a> {
    pub(super) fn opposite(self) -> Self {
        Self { nodes: self.opposite, opposite: self.nodes, ..self }
    }

    /// Its nodes that clash with a candidate.
    pub(super) fn striking(self, victim: Candidate) -> impl Iterator<Item = NodeId> + Clone {
        self.nodes.iter().copied().filter(move |&node| self.graph[node].strikes(victim))
    }

    /// The candidates that are false if it is true, in order.
    pub(super) fn victims(self) -> Vec<Candidate> {
        let nodes = self.nodes.iter().map(|&node| &self.graph[node]);
        let mut victims: Vec<_> =
            nodes.flat_map(|node| node.victims(self.graph.position)).collect();
        victims.sort_unstable();
        victims.dedup();
        victims
    }

    /// The weak links from its nodes to those of a colour, which may be itself.
    pub(super) fn clashes_with(self, other: Self) -> impl Iterator<Item = (NodeId, NodeId)> {
        self.nodes.iter().flat_map(move |&own| {
            let clashing = other.nodes.iter().copied();
            clashing
                .filter(move |&node| self.graph[own].excludes(&self.graph[node]))
                .map(move |node| (own, node))
        })
    }

    /// The shortest chain from one of its nodes to one of the opposite colour.
    pub(super) fn chain(self, from: NodeId, to: NodeId) -> Option<Chain<'a>> {
        if !(self.nodes.contains(&from) && self.opposite.contains(&to)) {
            return None;
        }
        let tree = self.tree(from);
        let leading_to = |node: NodeId| tree.iter().find(|link| link.to == node);
        let path = std::iter::successors(leading_to(to), |link| leading_to(link.from));
        // Every other link of the path serves as a weak one.
        let mut links: Vec<Link> = path.step_by(2).copied().collect();
        links.reverse();
        (!links.is_empty()).then_some(Chain { graph: self.graph, links })
    }

    /// Strikes one of its nodes by a chain whose ends clash with it, and then all the others.
    pub(super) fn refuted(self, root: NodeId, chain: &Chain<'_>) -> Vec<Inference> {
        let victims: Vec<Candidate> = self.graph[root].candidates().collect();
        std::iter::once(chain.striking(&victims)).chain(self.falling_from(root)).collect()
    }

    /// Strikes the rest of this colour, once one of its nodes is false.
    pub(super) fn falling_from(self, root: NodeId) -> Vec<Inference> {
        let tree = self.tree(root);
        let inference = |link: &Link| {
            let LinkKind::Constraint(constraint) = link.reason else { return None };
            let onward = tree.iter().filter(|next| next.from == link.to);
            let struck = onward.flat_map(|next| self.graph[next.to].candidates());
            Some(Inference::striking(Rule::OneOf(constraint), struck))
        };
        let from_false = tree.iter().filter(|link| self.nodes.contains(&link.from));
        from_false.filter_map(inference).filter(|inference| !inference.facts.is_empty()).collect()
    }

    /// The link by which each node is first reached from a root, nearest first.
    fn tree(self, root: NodeId) -> Vec<Link> {
        let mut is_reached = vec![false; self.graph.nodes.len()];
        is_reached[root] = true;
        let mut tree: Vec<Link> = Vec::new();
        let mut waiting = VecDeque::from([root]);
        while let Some(node) = waiting.pop_front() {
            for link in &self.graph[node].strong {
                // With no solution, a link may join two nodes of one colour.
                let alternates = self.nodes.contains(&node) != self.nodes.contains(&link.to);
                if alternates && !std::mem::replace(&mut is_reached[link.to], true) {
                    tree.push(*link);
                    waiting.push_back(link.to);
                }
            }
        }
        tree
    }
}

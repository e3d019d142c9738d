//! The breadth-first search: suppose a node false, and follow strong and weak links by turns.

use super::chain::Chain;
use super::graph::{Graph, Link, NodeId};

/// A strong link that has been followed.
#[derive(Clone, Copy)]
pub(super) struct Arrival<'a> {
    pub(super) link: &'a Link,
    /// How many strong links lead here, this one included.
    pub(super) depth: usize,
    /// Whether no earlier one reached the same node.
    pub(super) is_first: bool,
    /// The rank of the arrival before it.
    previous: Option<usize>,
}

/// A search's memory, kept from one start to the next to save allocating it.
pub(super) struct Walk<'a> {
    graph: &'a Graph<'a>,
    arrivals: Vec<Arrival<'a>>,
    /// The nodes shown false, each with the rank of the arrival that did it.
    queue: Vec<(NodeId, Option<usize>)>,
    is_true: Vec<bool>,
    is_false: Vec<bool>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let unknown = vec![false; graph.nodes.len()];
        let (is_true, is_false) = (unknown.clone(), unknown);
        Self { graph, arrivals: Vec::new(), queue: Vec::new(), is_true, is_false }
    }

    /// Visits the chains from a node that have up to `most_links` strong links, shortest first.
    /// They pass no node twice, though they may end where they began.
    pub(super) fn explore(
        &mut self,
        start: NodeId,
        most_links: usize,
        is_wanted: impl Fn(Arrival<'a>) -> bool,
        mut visit: impl FnMut(&Chain<'a>),
    ) {
        self.restart(start);
        let graph = self.graph;
        let mut next = 0;
        while let Some(&(from, previous)) = self.queue.get(next) {
            next += 1;
            let depth = previous.map_or(0, |rank| self.arrivals[rank].depth) + 1;
            if depth > most_links {
                return;
            }
            for link in &graph[from].strong {
                let arrival = Arrival { link, depth, is_first: !self.is_true[link.to], previous };
                if is_wanted(arrival) && (link.to == start || !self.passes(previous, link.to)) {
                    visit(&self.chain(arrival));
                }
                if arrival.is_first && !(self.is_false[link.to] && self.passes(previous, link.to)) {
                    self.go_on_from(arrival);
                }
            }
        }
    }

    fn restart(&mut self, start: NodeId) {
        self.arrivals.drain(..).for_each(|arrival| self.is_true[arrival.link.to] = false);
        self.queue.drain(..).for_each(|(node, _)| self.is_false[node] = false);
        self.is_false[start] = true;
        self.queue.push((start, None));
    }

    fn go_on_from(&mut self, arrival: Arrival<'a>) {
        let rank = Some(self.arrivals.len());
        self.arrivals.push(arrival);
        self.is_true[arrival.link.to] = true;
        for &node in &self.graph[arrival.link.to].weak {
            if !(self.is_false[node] || self.is_true[node] && self.passes(rank, node)) {
                self.is_false[node] = true;
                self.queue.push((node, rank));
            }
        }
    }

    /// The links that lead to an arrival, last first.
    fn trail(&self, rank: Option<usize>) -> impl Iterator<Item = &'a Link> {
        std::iter::successors(rank, |&rank| self.arrivals[rank].previous)
            .map(|rank| self.arrivals[rank].link)
    }

    fn passes(&self, rank: Option<usize>, node: NodeId) -> bool {
        self.trail(rank).any(|link| link.from == node || link.to == node)
    }

    fn chain(&self, arrival: Arrival<'a>) -> Chain<'a> {
        let mut links = vec![*arrival.link];
        links.extend(self.trail(arrival.previous));
        links.reverse();
        Chain { graph: self.graph, links }
    }
}

//! The breadth-first search: suppose a node false, and follow strong and weak links by turns.
//!
//! It notes only how soon each node is shown true or false. A chain is traced back from its end,
//! where there is a choice of ways, so that one which crosses itself can be passed over.

use super::chain::Chain;
use super::graph::{Graph, Link, NodeId};

/// How many links to try in tracing one chain. Where all ways cross themselves, there can be
/// exponentially many.
const MOST_TRIES: u32 = 64;

/// A strong link that has been followed.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) node: NodeId,
    /// How many strong links lead here, this one included.
    pub(super) depth: usize,
    /// Whether no shorter chain reaches the same node.
    pub(super) is_shortest: bool,
}

/// A search's memory, kept from one start to the next to save allocating it.
pub(super) struct Walk<'a> {
    graph: &'a Graph<'a>,
    /// For each node, the strong links needed to show it true, and to show it false.
    true_at: Vec<Option<usize>>,
    false_at: Vec<Option<usize>>,
    queue: Vec<(NodeId, usize)>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let unknown = vec![None; graph.nodes.len()];
        Self { graph, true_at: unknown.clone(), false_at: unknown, queue: Vec::new() }
    }

    /// Visits the chains from a node that have up to `most_links` strong links, shortest first.
    /// They pass no node twice, though they may end where they began.
    pub(super) fn explore(
        &mut self,
        start: NodeId,
        most_links: usize,
        is_wanted: impl Fn(Arrival) -> bool,
        mut visit: impl FnMut(&Chain<'a>),
    ) {
        self.true_at.fill(None);
        self.false_at.fill(None);
        self.queue.clear();
        self.show_false(start, 0);
        let graph = self.graph;
        let mut next = 0;
        while let Some(&(from, before)) = self.queue.get(next).filter(|(_, at)| *at < most_links) {
            next += 1;
            let depth = before + 1;
            for &link in &graph[from].strong {
                let known = self.true_at[link.to];
                let is_shortest = known.is_none_or(|at| at == depth);
                if is_wanted(Arrival { node: link.to, depth, is_shortest })
                    && let Some(chain) = self.chain_ending(link, before)
                {
                    visit(&chain);
                }
                if known.is_none() {
                    self.true_at[link.to] = Some(depth);
                    graph[link.to].weak.iter().for_each(|&node| self.show_false(node, depth));
                }
            }
        }
    }

    fn show_false(&mut self, node: NodeId, depth: usize) {
        if self.false_at[node].is_none() {
            self.false_at[node] = Some(depth);
            self.queue.push((node, depth));
        }
    }

    fn chain_ending(&self, last: Link, before: usize) -> Option<Chain<'a>> {
        let (mut links, mut tries_left) = (vec![last], MOST_TRIES);
        self.trace(last.from, before, &mut links, &mut tries_left).then(|| {
            links.reverse();
            Chain { graph: self.graph, links }
        })
    }

    /// Adds the `depth` links that show a node false, last first. It fails if each way is crossed.
    fn trace(
        &self,
        node: NodeId,
        depth: usize,
        links: &mut Vec<Link>,
        tries_left: &mut u32,
    ) -> bool {
        if depth == 0 {
            return true;
        }
        let is_used =
            |links: &[Link], node| links.iter().any(|link| link.from == node || link.to == node);
        for &cause in &self.graph[node].weak {
            if self.true_at[cause] != Some(depth) || is_used(links, cause) {
                continue;
            }
            for back in &self.graph[cause].strong {
                let is_on_way = self.false_at[back.to] == Some(depth - 1);
                let closes_loop = depth == 1 && back.to == links[0].to;
                if is_on_way && *tries_left > 0 && (closes_loop || !is_used(links, back.to)) {
                    *tries_left -= 1;
                    links.push(back.turned());
                    if self.trace(back.to, depth - 1, links, tries_left) {
                        return true;
                    }
                    links.pop();
                }
            }
        }
        false
    }
}

//! The breadth-first search: suppose a node false, and follow strong and weak links by turns.
//!
//! It notes only how soon each node is shown true or false. A chain is traced back from its end,
//! where there is a choice of ways, so that one which crosses itself can be passed over.

use super::chain::Chain;
use super::graph::{Graph, Link, NodeId};

/// How many links to try in tracing one chain. Where all ways cross themselves, there can be
/// exponentially many.
const MOST_TRIES: u32 = 64;

const UNREACHED: usize = usize::MAX;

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
    true_at: Vec<usize>,
    false_at: Vec<usize>,
    /// The first `shown_false` are the nodes shown false, in order.
    queue: Vec<NodeId>,
    shown_false: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let unknown = vec![UNREACHED; graph.nodes.len()];
        // One to spare, since `show_false` writes a node before it knows that it is new.
        let queue = vec![0; graph.nodes.len() + 1];
        Self { graph, true_at: unknown.clone(), false_at: unknown, queue, shown_false: 0 }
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
        self.true_at.fill(UNREACHED);
        self.false_at.fill(UNREACHED);
        self.shown_false = 0;
        self.show_false(&[start], 0);
        let graph = self.graph;
        let mut next = 0;
        while let Some(&from) = self.queue[..self.shown_false].get(next)
            && self.false_at[from] < most_links
        {
            let before = self.false_at[from];
            next += 1;
            let depth = before + 1;
            for &link in &graph[from].strong {
                let known = self.true_at[link.to];
                let is_shortest = known >= depth;
                if is_wanted(Arrival { node: link.to, depth, is_shortest })
                    && let Some(chain) = self.chain_ending(link, before)
                {
                    visit(&chain);
                }
                if known == UNREACHED {
                    self.true_at[link.to] = depth;
                    self.show_false(&graph[link.to].weak, depth);
                }
            }
        }
    }

    /// Queues the nodes that are not yet shown false. It has no branch, since which are new cannot be predicted.
    fn show_false(&mut self, nodes: &[NodeId], depth: usize) {
        let (false_at, queue, mut count) =
            (&mut self.false_at[..], &mut self.queue[..], self.shown_false);
        for &node in nodes {
            queue[count] = node;
            count += usize::from(false_at[node] == UNREACHED);
            false_at[node] = false_at[node].min(depth);
        }
        self.shown_false = count;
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
            if self.true_at[cause] != depth || is_used(links, cause) {
                continue;
            }
            for back in &self.graph[cause].strong {
                let is_on_way = self.false_at[back.to] == depth - 1;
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

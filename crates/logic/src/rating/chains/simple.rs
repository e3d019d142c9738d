//! Cycles and forcing chains that never branch, on the unchanged board.

use ninefold_grid::CellSet;

use super::findings::{Findings, Grade, Kind};
use super::graph::{Graph, Links};
use super::survey::{Shortest, survey};
use super::trace::{Node, Reason, Trace};
use crate::rating::Rating;
use crate::rating::bits::Bits;
use crate::rating::board::{Board, Mark, Unit};

struct Pass {
    kind: Kind,
    links: Links,
    cycle: Rating,
    chain: Option<Rating>,
}

const PASSES: [Pass; 3] = [
    Pass {
        kind: Kind::X,
        links: Links { weak: 1..4, strong: 1..4 },
        cycle: Rating::from_tenths(65),
        chain: Some(Rating::from_tenths(66)),
    },
    Pass {
        kind: Kind::Y,
        links: Links { weak: 0..4, strong: 0..1 },
        cycle: Rating::from_tenths(65),
        chain: None,
    },
    Pass {
        kind: Kind::Mixed,
        links: Links { weak: 0..4, strong: 0..4 },
        cycle: Rating::from_tenths(70),
        chain: Some(Rating::from_tenths(70)),
    },
];

/// The fewest nodes that a chain or a cycle can have.
const SHORTEST: u32 = 4;

pub(super) fn search(board: &Board, trace: &mut Trace, findings: &mut Findings) {
    let open = board.cells_where(Bits::has_several);
    let marks: Vec<Mark> = board.marks_in(open, Bits::below(board.geometry.side)).collect();
    for pass in &PASSES {
        if findings.is_outdone(Grade::new(pass.cycle, pass.kind, SHORTEST)) {
            continue;
        }
        let search = Search { graph: Graph::new(board, &pass.links, &marks), pass };
        let shortest = survey(&search.graph, &marks, pass.chain.is_some());
        let length = marks.iter().filter_map(|mark| shortest[mark.index()].chain).min();
        if let Some((base, length)) = pass.chain.zip(length) {
            findings.foresee(Grade::new(base, pass.kind, length));
        }
        for &mark in &marks {
            search.walk(Node::on(mark), shortest[mark.index()], trace, findings);
            // A chain from off to on, turned by one link, takes a partner from on to off.
            let partners = search.graph.partners(mark).iter();
            let chain = partners.filter_map(|(partner, _)| shortest[partner.index()].chain).min();
            search.walk(Node::off(mark), Shortest { chain, cycle: None }, trace, findings);
        }
    }
}

struct Search<'a> {
    graph: Graph<'a>,
    pass: &'a Pass,
}

impl Search<'_> {
    /// Goes breadth first from an assumption until nothing better can be found.
    fn walk(&self, source: Node, shortest: Shortest, trace: &mut Trace, findings: &mut Findings) {
        let pass = self.pass;
        let Some(at_least) = shortest.chain.into_iter().chain(shortest.cycle).min() else { return };
        if findings.is_outdone(Grade::new(pass.cycle, pass.kind, at_least)) {
            return;
        }
        trace.restart(self.graph.board, source);
        let can_cycle = shortest.cycle.is_some();
        let mut chain = shortest.chain.and(pass.chain);
        let mut rank = 0;
        while let Some(entry) = trace.entries.get(rank) {
            let (node, length) = (entry.node, u32::from(entry.depth) + 1);
            if node.is_on == source.is_on {
                if findings.is_outdone(Grade::new(pass.cycle, pass.kind, length)) {
                    return;
                }
                if can_cycle && rank > 0 {
                    self.close_cycles(source.mark, rank, trace, findings);
                }
                if let Some(base) = chain
                    && let Some(unit) = self.link_back(node, source.mark)
                {
                    let end = trace.end_with(source.opposite(), Reason::Link(unit), [node]);
                    findings.offer((base, pass.kind), source.opposite(), None, &[(trace, end)]);
                    trace.entries.pop();
                    chain = None;
                    if !can_cycle {
                        return;
                    }
                }
            }
            self.follow(node, trace);
            rank += 1;
        }
    }

    #[inline]
    fn link_back(&self, node: Node, source: Mark) -> Option<Unit> {
        if node.is_on {
            return self.graph.weak_link(node.mark, source);
        }
        self.graph
            .partners(node.mark)
            .iter()
            .find(|(mark, _)| *mark == source)
            .map(|&(_, unit)| unit)
    }

    #[inline]
    fn follow(&self, node: Node, trace: &mut Trace) {
        let mut reach = |next: Node, unit: Unit| {
            if trace.find(next).is_none() {
                trace.reach(next, Reason::Link(unit), [node]);
            }
        };
        if !node.is_on {
            return self
                .graph
                .partners(node.mark)
                .iter()
                .for_each(|&(it, unit)| reach(Node::on(it), unit));
        }
        self.graph
            .for_each_rival(&self.graph.linked, node.mark, |it, unit| reach(Node::off(it), unit));
    }

    /// Offers each cycle that the on-node at `rank` closes by putting off a partner of the source.
    fn close_cycles(&self, source: Mark, rank: usize, trace: &mut Trace, findings: &mut Findings) {
        let node = trace.entries[rank].node;
        for &(partner, closing) in self.graph.partners(source) {
            let last = Node::off(partner);
            if let Some(unit) = self.graph.weak_link(node.mark, partner)
                && trace.path(rank).all(|entry| entry.node != last)
            {
                let end = trace.end_with(last, Reason::Link(unit), [node]);
                let grade =
                    Grade::new(self.pass.cycle, self.pass.kind, trace.entries[end].depth.into());
                findings.offer_cycle(grade, self.cycle_victims(trace, end), (trace, end), closing);
                trace.entries.pop();
            }
        }
    }

    /// The marks outside a cycle's cells that see both an on-node and an off-node.
    fn cycle_victims(&self, trace: &Trace, end: usize) -> Vec<Mark> {
        let nodes = || trace.path(end).map(|entry| entry.node);
        let cells: CellSet = nodes().map(|node| node.mark.cell).collect();
        let digits: Bits = nodes().map(|node| node.mark.digit()).collect();
        let mut victims = Vec::new();
        for digit in digits.iter() {
            let mut seen = [CellSet::EMPTY; 2];
            for node in nodes().filter(|node| node.mark.digit() == digit) {
                seen[usize::from(node.is_on)] |= self.graph.board.geometry.peers(node.mark.cell);
            }
            victims.extend(self.graph.board.marks_in((seen[0] & seen[1]) - cells, Bits::of(digit)));
        }
        victims.sort_unstable();
        victims
    }
}

//! Cycles and forcing chains that never branch, on the unchanged board.

use std::num::NonZeroU16;

use ninefold_grid::SmallCellSet;

use super::findings::{Findings, Grade, Kind};
use super::graph::{Graph, Links};
use super::survey::{Batch, Shortest, survey};
use super::trace::{Literal, Trace};
use crate::Rating;
use crate::bits::Bits;
use crate::board::Board;
use crate::mark::{Mark, Scope, Unit};

/// One choice of links, with the ratings of its shortest cycle and chain.
pub(super) struct Pass {
    kind: Kind,
    links: Links,
    cycle: Rating,
    chain: Option<Rating>,
}

impl Pass {
    /// Whether a cycle with at least this many nodes could be kept. No chain that long rates lower.
    #[inline]
    pub(super) fn wants_cycle(&self, nodes: u16, findings: &Findings) -> bool {
        let nodes = nodes.max(SHORTEST).next_multiple_of(2);
        !findings.is_outdone(Grade::new(self.cycle, self.kind, nodes.into()))
    }

    pub(super) fn chain_grade(&self, nodes: u16) -> Option<Grade> {
        Some(Grade::new(self.chain?, self.kind, nodes.into()))
    }
}

const PASSES: [Pass; 3] = [
    Pass {
        kind: Kind::X,
        links: Links { weak: Scope::Houses, strong: Scope::Houses },
        cycle: Rating::from_tenths(65),
        chain: Some(Rating::from_tenths(66)),
    },
    Pass {
        kind: Kind::Y,
        links: Links { weak: Scope::Any, strong: Scope::Cell },
        cycle: Rating::from_tenths(65),
        chain: None,
    },
    Pass {
        kind: Kind::Mixed,
        links: Links::ANY,
        cycle: Rating::from_tenths(70),
        chain: Some(Rating::from_tenths(70)),
    },
];

/// The fewest nodes that a chain or a cycle can have.
const SHORTEST: u16 = 4;

pub(super) fn search(board: &Board, trace: &mut Trace, findings: &mut Findings) {
    let open = board.cells_where(Bits::has_several);
    let marks: Vec<Mark> = board.marks_in(open, Bits::ALL).collect();
    let batches = Batch::all(board, &marks);
    for pass in &PASSES {
        if !pass.wants_cycle(SHORTEST, findings) {
            continue;
        }
        let search = ChainSearch { graph: Graph::new(board, &pass.links), pass };
        let Some(shortest) = survey(&search.graph, pass, &batches, findings) else { continue };
        let from_off = chains_from_off(&search.graph, &shortest);
        for &mark in &marks {
            search.walk(Literal::on(mark), shortest[mark.index()], trace, findings);
            let chain = from_off[mark.index()];
            search.walk(Literal::off(mark), Shortest { chain, cycle: None }, trace, findings);
        }
    }
}

/// How short a chain from each mark off to itself on could be, by [`Mark::index`]. Turned by one
/// link, such a chain takes a partner from on to off.
fn chains_from_off(graph: &Graph, shortest: &[Shortest]) -> Vec<Option<NonZeroU16>> {
    let mut lengths = vec![None; shortest.len()];
    let index = |rank: u16| graph.marks[usize::from(rank)].index();
    for edge in &graph.strong {
        let known = &mut lengths[index(edge.from)];
        *known = shortest[index(edge.to)].chain.into_iter().chain(*known).min();
    }
    lengths
}

struct ChainSearch<'a> {
    graph: Graph<'a>,
    pass: &'a Pass,
}

impl ChainSearch<'_> {
    /// Goes breadth first from an assumption until nothing better can be found.
    fn walk(
        &self,
        source: Literal,
        shortest: Shortest,
        trace: &mut Trace,
        findings: &mut Findings,
    ) {
        let pass = self.pass;
        let can_cycle = shortest.cycle.is_some_and(|it| pass.wants_cycle(it.get(), findings));
        let grade = shortest.chain.map(NonZeroU16::get).and_then(|it| pass.chain_grade(it));
        let mut chain = grade.filter(|&grade| !findings.is_outdone(grade)).and(pass.chain);
        if !can_cycle && chain.is_none() {
            return;
        }
        trace.restart(self.graph.board, source);
        let mut rank = 0;
        while let Some(entry) = trace.entries.get(rank) {
            let (node, length) = (entry.node, entry.depth + 1);
            if node.is_on == source.is_on {
                if !pass.wants_cycle(length, findings) {
                    return;
                }
                if can_cycle && rank > 0 {
                    self.close_cycles(source.mark, rank, trace, findings);
                }
                if let Some(base) = chain
                    && let Some(unit) = self.link_back(node, source.mark)
                {
                    let end = trace.end_with(trace.linked(rank, unit, source.opposite()));
                    findings.offer((base, pass.kind), source.opposite(), None, &[(trace, end)]);
                    trace.entries.pop();
                    chain = None;
                    if !can_cycle {
                        return;
                    }
                }
            }
            self.follow(rank, trace);
            rank += 1;
        }
    }

    #[inline]
    fn link_back(&self, node: Literal, source: Mark) -> Option<Unit> {
        if node.is_on {
            return self.graph.weak_link(node.mark, source);
        }
        let mut link = None;
        self.graph.for_each_partner(node.mark, |partner, unit| {
            link = link.or((partner == source).then_some(unit));
        });
        link
    }

    #[inline]
    fn follow(&self, rank: usize, trace: &mut Trace) {
        let node = trace.entries[rank].node;
        let mut reach = |next: Literal, unit: Unit| trace.reach(trace.linked(rank, unit, next));
        if node.is_on {
            self.graph.for_each_clash(node.mark, |it, unit| reach(Literal::off(it), unit));
        } else {
            self.graph.for_each_partner(node.mark, |it, unit| reach(Literal::on(it), unit));
        }
    }

    /// Offers each cycle that the on-node at `rank` closes by putting off a partner of the source.
    fn close_cycles(&self, source: Mark, rank: usize, trace: &mut Trace, findings: &mut Findings) {
        let node = trace.entries[rank].node;
        self.graph.for_each_partner(source, |partner, closing| {
            let last = Literal::off(partner);
            if let Some(unit) = self.graph.weak_link(node.mark, partner)
                && trace.path(rank).all(|entry| entry.node != last)
            {
                let end = trace.end_with(trace.linked(rank, unit, last));
                let grade =
                    Grade::new(self.pass.cycle, self.pass.kind, trace.entries[end].depth.into());
                findings.offer_cycle(grade, self.cycle_victims(trace, end), (trace, end), closing);
                trace.entries.pop();
            }
        });
    }

    /// The marks outside a cycle's cells that see both an on-node and an off-node.
    fn cycle_victims(&self, trace: &Trace, end: usize) -> Vec<Mark> {
        let nodes = || trace.path(end).map(|entry| entry.node);
        let cells = self.graph.board.geometry.set_of(nodes().map(|node| node.mark.cell));
        let digits: Bits = nodes().map(|node| node.mark.digit()).collect();
        let mut victims = Vec::new();
        for digit in digits.iter() {
            let mut seen = [SmallCellSet::EMPTY; 2];
            for node in nodes().filter(|node| node.mark.digit() == digit) {
                seen[usize::from(node.is_on)] |= self.graph.board.geometry.peers(node.mark.cell);
            }
            victims.extend(self.graph.board.marks_in((seen[0] & seen[1]) - cells, Bits::of(digit)));
        }
        victims.sort_unstable();
        victims
    }
}

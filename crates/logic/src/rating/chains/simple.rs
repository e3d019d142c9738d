//! Cycles and forcing chains that never branch, on the unchanged board.

use std::ops::Range;

use ninefold_grid::CellSet;

use super::findings::{Findings, Grade, Kind};
use super::trace::{Node, Reason, Trace};
use crate::rating::Rating;
use crate::rating::bits::Bits;
use crate::rating::board::{Board, Mark, Unit};

struct Pass {
    kind: Kind,
    /// Which of [`Board::units_of`] lead from on to off, and from off to on.
    weak: Range<usize>,
    strong: Range<usize>,
    cycle: Rating,
    chain: Option<Rating>,
}

const PASSES: [Pass; 3] = [
    Pass {
        kind: Kind::X,
        weak: 1..4,
        strong: 1..4,
        cycle: Rating::from_tenths(65),
        chain: Some(Rating::from_tenths(66)),
    },
    Pass { kind: Kind::Y, weak: 0..4, strong: 0..1, cycle: Rating::from_tenths(65), chain: None },
    Pass {
        kind: Kind::Mixed,
        weak: 0..4,
        strong: 0..4,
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
        let graph = Graph::new(board, pass, &marks);
        for &mark in &marks {
            let is_linked = !graph.partners(mark).is_empty();
            if is_linked || pass.chain.is_some() {
                graph.walk(Node::on(mark), trace, findings);
            }
            if is_linked && pass.chain.is_some() {
                graph.walk(Node::off(mark), trace, findings);
            }
        }
    }
}

struct Graph<'a> {
    board: &'a Board,
    pass: &'a Pass,
    /// The board with just the marks that have a partner: a chain goes on through no others.
    linked: Board,
    partners: Vec<(Mark, Unit)>,
    partners_by_mark: Vec<Range<u16>>,
}

impl<'a> Graph<'a> {
    fn new(board: &'a Board, pass: &'a Pass, marks: &[Mark]) -> Self {
        let (mut linked, mut partners) = (board.clone(), Vec::new());
        let mut partners_by_mark = vec![0..0; board.mark_limit()];
        for &mark in marks {
            let start = partners.len();
            for &(unit, option) in &board.units_of(mark)[pass.strong.clone()] {
                if let Some(other) = board.options(unit).without(option).only() {
                    let partner = board.mark_at(unit, other);
                    if partners[start..].iter().all(|&(known, _)| known != partner) {
                        partners.push((partner, unit));
                    }
                }
            }
            partners_by_mark[mark.index()] = start as u16..partners.len() as u16;
            if partners.len() == start {
                linked.strike(mark);
            }
        }
        Self { board, pass, linked, partners, partners_by_mark }
    }

    /// The marks that are on if this one is off.
    fn partners(&self, mark: Mark) -> &[(Mark, Unit)] {
        let Range { start, end } = self.partners_by_mark[mark.index()];
        &self.partners[start.into()..end.into()]
    }

    /// The first unit in which one mark puts the other off.
    #[inline]
    fn weak_link(&self, from: Mark, to: Mark) -> Option<Unit> {
        if from.cell == to.cell {
            return (from != to && self.pass.weak.contains(&0)).then_some(Unit::Cell(from.cell));
        }
        let geometry = self.board.geometry;
        if from.digit() != to.digit() || !geometry.peers(from.cell).contains(to.cell) {
            return None;
        }
        let mut seats = geometry.seats(from.cell).iter().zip(geometry.seats(to.cell));
        seats.find(|(a, b)| a.house() == b.house()).map(|(a, _)| Unit::house(a.house(), to.digit()))
    }

    /// Goes breadth first from an assumption until nothing better can be found.
    fn walk(&self, source: Node, trace: &mut Trace, findings: &mut Findings) {
        let pass = self.pass;
        trace.restart(self.board, source);
        let can_cycle = source.is_on && !self.partners(source.mark).is_empty();
        let mut chain = pass.chain;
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
            return self.weak_link(node.mark, source);
        }
        self.partners(node.mark).iter().find(|(mark, _)| *mark == source).map(|&(_, unit)| unit)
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
                .partners(node.mark)
                .iter()
                .for_each(|&(it, unit)| reach(Node::on(it), unit));
        }
        for &(unit, option) in &self.board.units_of(node.mark)[self.pass.weak.clone()] {
            for other in self.linked.options(unit).without(option).iter() {
                reach(Node::off(self.board.mark_at(unit, other)), unit);
            }
        }
    }

    /// Offers each cycle that the on-node at `rank` closes by putting off a partner of the source.
    fn close_cycles(&self, source: Mark, rank: usize, trace: &mut Trace, findings: &mut Findings) {
        let node = trace.entries[rank].node;
        for &(partner, closing) in self.partners(source) {
            let last = Node::off(partner);
            if let Some(unit) = self.weak_link(node.mark, partner)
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
                seen[usize::from(node.is_on)] |= self.board.geometry.peers(node.mark.cell);
            }
            victims.extend(self.board.marks_in((seen[0] & seen[1]) - cells, Bits::of(digit)));
        }
        victims.sort_unstable();
        victims
    }
}

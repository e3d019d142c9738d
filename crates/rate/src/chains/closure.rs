//! What each mark forces, found with no reasons and in any order.
//!
//! That is many times cheaper than a trace, and a trace reaches no more. Most nested searches find
//! nothing, and this shows which few of their cases are worth a trace.

use super::Forcing;
use super::graph::{Edge, Graph, Links};
use super::probes::{PROBES, bits, spread};
use super::singles::Options;
use super::trace::Trace;
use crate::bits::Bits;
use crate::board::Board;
use crate::mark::{Mark, Scope};

/// A set among [`BLOCK`] marks.
type Block = [u64; BLOCK / 64];
const BLOCK: usize = 256;
const EMPTY: Block = [0; _];

pub(super) struct Closures<'a> {
    board: &'a Board,
    marks: Vec<Mark>,
    /// The place of each mark among them, by [`Mark::index`].
    ranks: Vec<u16>,
    /// The indices of each one's units.
    units: Vec<[u16; 4]>,
    /// Whether each one's trace could end in a clash.
    clashes: Vec<bool>,
    /// From a mark to each that it forces.
    forced: Vec<Edge>,
}

impl<'a> Closures<'a> {
    /// There are none for a rule that has inner rules.
    pub(super) fn of(board: &'a Board, rule: Forcing) -> Option<Self> {
        if matches!(rule, Forcing::Dynamic(1..)) {
            return None;
        }
        let (mut marks, mut ranks) = (Vec::new(), vec![0; board.mark_limit()]);
        board.marks_in(board.geometry.all_cells.iter().copied(), Bits::ALL).for_each(|mark| {
            ranks[mark.index()] = marks.len() as u16;
            marks.push(mark);
        });
        let units_of = |&mark: &Mark| board.units_of(mark).map(|it| board.unit_index(it.0) as u16);
        let (units, clashes) = (marks.iter().map(units_of).collect(), vec![false; marks.len()]);
        let mut closures = Self { board, marks, ranks, units, clashes, forced: Vec::new() };
        if rule == Forcing::Static {
            closures.follow_pairs();
        } else {
            closures.follow_singles();
        }
        Some(closures)
    }

    fn follow_singles(&mut self) {
        let (options, mut on) = (Options::of(self.board), Vec::new());
        for (from, &mark) in (0..).zip(&self.marks) {
            on.clear();
            on.push(mark);
            if options.clone().follow(&mut on).is_ok() {
                let edge = |forced: &Mark| Edge { from, to: self.ranks[forced.index()] };
                self.forced.extend(on[1..].iter().map(edge));
            } else {
                self.clashes[usize::from(from)] = true;
            }
        }
    }

    /// A chain of pairs reads the same backwards. So the probes that put a mark on start at the
    /// marks that it would put on by being off.
    fn follow_pairs(&mut self) {
        let graph = Graph::new(self.board, &Links::ANY);
        let mut rivals = Vec::new();
        for (batch, starts) in graph.marks.chunks(PROBES).enumerate() {
            let [mut on, mut off] = [(); 2].map(|()| vec![0; graph.marks.len()]);
            (0..starts.len()).for_each(|bit| off[batch * PROBES + bit] = 1 << bit);
            while spread(&graph.strong, &off, &mut on) {
                spread(&graph.weak, &on, &mut off);
            }
            for (&mark, &probes) in graph.marks.iter().zip(&on).filter(|it| *it.1 != 0) {
                rivals.clear();
                self.board.for_each_unit(mark, Scope::Any, |unit, others| {
                    rivals.extend(others.iter().map(|it| self.rank(self.board.mark_at(unit, it))));
                });
                bits(probes).for_each(|bit| self.force_by_pairs(&rivals, self.rank(starts[bit])));
            }
        }
    }

    /// A chain of pairs that clashes goes on to force a rival of its start.
    #[inline]
    fn force_by_pairs(&mut self, starts: &[u16], to: u16) {
        let units = self.units[usize::from(to)];
        self.forced.extend(starts.iter().map(|&from| {
            let shared = self.units[usize::from(from)].iter().zip(&units);
            let shares_unit = shared.fold(false, |any, (own, other)| any | (own == other));
            self.clashes[usize::from(from)] |= shares_unit & (from != to);
            Edge { from, to }
        }));
    }

    #[inline]
    fn rank(&self, mark: Mark) -> u16 {
        self.ranks[mark.index()]
    }

    pub(super) fn clashing(&self) -> Vec<Mark> {
        self.marks.iter().zip(&self.clashes).filter(|it| *it.1).map(|it| *it.0).collect()
    }

    /// Adds what the trace of a clashing mark put on. How far it gets depends on the order.
    pub(super) fn add_clashing(&mut self, trace: &Trace) {
        let from = self.rank(trace.entries[0].node.mark);
        let on = trace.entries.iter().filter(|entry| entry.node.is_on);
        self.forced.extend(on.map(|it| Edge { from, to: self.ranks[it.node.mark.index()] }));
    }

    /// By [`Board::unit_index`], whether there are several options that all put off one mark.
    /// Options that all put a mark on agree on its rivals too.
    pub(super) fn agreements(&self) -> Vec<bool> {
        let mut by_unit = vec![EMPTY; self.board.unit_limit()];
        let mut agreements = vec![false; by_unit.len()];
        for first in (0..self.marks.len()).step_by(BLOCK) {
            let off = self.put_off(first, &mut by_unit);
            by_unit.fill([u64::MAX; _]);
            for (units, &off) in self.units.iter().zip(&off) {
                for unit in units.map(usize::from) {
                    by_unit[unit] = combine(by_unit[unit], off, |a, b| a & b);
                }
            }
            agreements.iter_mut().zip(&by_unit).for_each(|(any, common)| *any |= *common != EMPTY);
        }
        let mut options = vec![0_u8; agreements.len()];
        self.units.as_flattened().iter().for_each(|&unit| options[usize::from(unit)] += 1);
        agreements.into_iter().zip(options).map(|(agree, options)| agree & (options > 1)).collect()
    }

    /// What each mark puts off, among the block of marks from the rank `first`. It works in `members`.
    fn put_off(&self, first: usize, members: &mut [Block]) -> Vec<Block> {
        let flip = |block: &mut Block, bit: usize| block[bit / 64] ^= 1 << (bit % 64);
        let union = |one, other| combine(one, other, |a, b| a | b);
        members.fill(EMPTY);
        for (bit, units) in (0..BLOCK).zip(&self.units[first..]) {
            units.iter().for_each(|&unit| flip(&mut members[usize::from(unit)], bit));
        }
        let sharing = |units: &[u16; 4]| {
            units.iter().fold(EMPTY, |any, &unit| union(any, members[usize::from(unit)]))
        };
        let mut rivals = Vec::from_iter(self.units.iter().map(sharing));
        (0..BLOCK).zip(&mut rivals[first..]).for_each(|(bit, own)| flip(own, bit));
        let mut off = rivals.clone();
        for edge in &self.forced {
            let off = &mut off[usize::from(edge.from)];
            *off = union(*off, rivals[usize::from(edge.to)]);
        }
        off
    }
}

#[inline]
fn combine(one: Block, other: Block, operation: impl Fn(u64, u64) -> u64) -> Block {
    std::array::from_fn(|at| operation(one[at], other[at]))
}

#[cfg(test)]
mod tests {
    use super::super::Chains;
    use super::super::samples::{boards, marks};
    use super::super::trace::Literal;
    use super::*;
    use crate::mark::Unit;

    #[test]
    fn closures_foretell_just_the_clashes_and_agreements_that_traces_have() {
        let (mut chains, mut outcomes) = (Chains::new(&|| false), [0; 2]);
        for board in boards() {
            for rule in [Forcing::Static, Forcing::Dynamic(0)] {
                let mut trace = |mark| chains.propagate(&board, rule, Literal::on(mark)).unwrap();
                let closures = Closures::of(&board, rule).unwrap();
                let (clashing, agreements) = (closures.clashing(), closures.agreements());
                for mark in marks(&board) {
                    assert_eq!(clashing.contains(&mark), trace(mark).clash.is_some());
                    let unit =
                        Unit::house(board.geometry.seats(mark.cell)[0].house(), mark.digit());
                    if board.marks_of(unit).all(|it| !clashing.contains(&it)) {
                        let traces = Vec::from_iter(board.marks_of(unit).map(&mut trace));
                        let mut nodes = traces[0].entries.iter().map(|entry| entry.node);
                        let agree =
                            nodes.any(|node| traces.iter().all(|it| it.find(node).is_some()));
                        assert_eq!(agreements[board.unit_index(unit)], agree);
                        outcomes[usize::from(agree)] += 1;
                    }
                }
            }
        }
        assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
    }
}

//! Finds how short a chain or a cycle from each mark could be, by going breadth first from many
//! marks at once. Most marks start none, and this spares them a search of their own.

use std::num::NonZeroU16;

use super::findings::Findings;
use super::graph::{Edge, Graph};
use super::probes::{PROBES, Probes, bits, spread};
use super::simple::Pass;
use crate::board::Board;
use crate::mark::Mark;

/// The fewest nodes that a chain from on to off, and a cycle with a victim, could have.
#[derive(Clone, Copy, Default)]
pub(super) struct Shortest {
    pub(super) chain: Option<NonZeroU16>,
    pub(super) cycle: Option<NonZeroU16>,
}

/// Marks that each send a probe.
pub(super) struct Batch<'a> {
    marks: &'a [Mark],
    /// The probes that start in each unit.
    by_unit: Vec<Probes>,
}

impl<'a> Batch<'a> {
    pub(super) fn all(board: &Board, marks: &'a [Mark]) -> Vec<Self> {
        let batch = |marks: &'a [Mark]| {
            let mut by_unit = vec![0; board.unit_limit()];
            for (bit, &mark) in marks.iter().enumerate() {
                for (unit, _) in board.units_of(mark) {
                    by_unit[board.unit_index(unit)] |= 1 << bit;
                }
            }
            Self { marks, by_unit }
        };
        marks.chunks(PROBES).map(batch).collect()
    }

    /// The probes that put this mark off by their first link.
    fn rivals_of(&self, graph: &Graph, mark: Mark) -> Probes {
        let board = graph.board;
        let [cell, a, b, c] =
            board.units_of(mark).map(|(it, _)| self.by_unit[board.unit_index(it)]);
        let own = cell & a;
        (if graph.links.weak.has_cell() { cell | a | b | c } else { a | b | c }) & !own
    }
}

/// Gives a table by [`Mark::index`], unless the pass has nothing to find.
pub(super) fn survey(
    graph: &Graph,
    pass: &Pass,
    batches: &[Batch],
    findings: &mut Findings,
) -> Option<Vec<Shortest>> {
    let mut chains = Vec::new();
    batches.iter().for_each(|batch| measure_chains(graph, pass, batch, findings, &mut chains));
    chains.retain(|&(_, nodes)| wants_victim(pass, nodes, findings));
    if chains.is_empty() {
        return None;
    }
    let mut shortest = vec![Shortest::default(); graph.board.mark_limit()];
    for &(victim, nodes) in &chains {
        shortest[victim.index()].chain = NonZeroU16::new(nodes);
    }
    for links in graph.strong.chunks(PROBES) {
        let laps = Laps::measure(graph, pass, links, findings);
        let fruitful = chains.iter().fold(0, |any, &(it, _)| any | laps.removing(graph, it));
        for bit in bits(fruitful) {
            let source = graph.marks[usize::from(links[bit].from)];
            let known = &mut shortest[source.index()].cycle;
            *known = laps.nodes[bit].into_iter().chain(*known).min();
        }
    }
    Some(shortest)
}

/// Whether a mark with a chain this long matters. The victim of a cycle always has a chain, which
/// has at most two more nodes than the cycle.
fn wants_victim(pass: &Pass, chain_nodes: u16, findings: &Findings) -> bool {
    pass.wants_cycle(chain_nodes - 2, findings)
}

/// A chain from a mark on to itself off reads the same backwards. So it shows halfway along, as a
/// mark that the probe has put both on and off.
fn measure_chains(
    graph: &Graph,
    pass: &Pass,
    batch: &Batch,
    findings: &mut Findings,
    chains: &mut Vec<(Mark, u16)>,
) {
    let mut off: Vec<_> = graph.marks.iter().map(|&mark| batch.rivals_of(graph, mark)).collect();
    let (mut on, mut measured) = (vec![0; off.len()], 0);
    for links in 2.. {
        let nodes = 2 * links;
        if !wants_victim(pass, nodes, findings) {
            return;
        }
        if links % 2 == 1 {
            spread(&graph.weak, &on, &mut off);
        } else if !spread(&graph.strong, &off, &mut on) {
            return;
        }
        let clashing = on.iter().zip(&off).fold(0, |any, (on, off)| any | on & off);
        chains.extend(bits(clashing & !measured).map(|bit| (batch.marks[bit], nodes)));
        if let Some(grade) = pass.chain_grade(nodes).filter(|_| clashing != 0) {
            findings.foresee(grade);
        }
        measured = clashing;
    }
}

/// Probes that each start at one end of a strong link, and go round to put off the other.
struct Laps {
    on: Vec<Probes>,
    off: Vec<Probes>,
    arrived: Probes,
    /// The length of each probe's shortest cycle.
    nodes: [Option<NonZeroU16>; PROBES],
}

impl Laps {
    fn measure(graph: &Graph, pass: &Pass, links: &[Edge], findings: &Findings) -> Self {
        let [mut sources, mut targets, mut off] = [(); 3].map(|()| vec![0; graph.marks.len()]);
        for (bit, link) in links.iter().enumerate() {
            sources[usize::from(link.from)] |= 1 << bit;
            targets[usize::from(link.to)] |= 1 << bit;
        }
        spread(&graph.weak, &sources, &mut off);
        let (mut on, mut arrived, mut lengths) = (sources.clone(), 0, [None; _]);
        for nodes in (4..).step_by(2).take_while(|&nodes| pass.wants_cycle(nodes, findings)) {
            // A probe must not go on from its target, nor take the short way from its source again.
            combine(&mut off, &targets, |off, targets| off & !targets);
            if !spread(&graph.strong, &off, &mut on) {
                break;
            }
            combine(&mut on, &sources, |on, sources| on & !sources);
            spread(&graph.weak, &on, &mut off);
            combine(&mut on, &sources, |on, sources| on | sources);
            let there = off.iter().zip(&targets).fold(0, |any, (off, targets)| any | off & targets);
            bits(there & !arrived).for_each(|bit| lengths[bit] = NonZeroU16::new(nodes));
            arrived = there;
        }
        combine(&mut off, &targets, |off, targets| off | targets);
        Self { on, off, arrived, nodes: lengths }
    }

    /// The probes whose cycles could have both an on-node and an off-node that `victim` sees.
    /// A node is on a probe's cycle only if the twin, going the other way, reaches its opposite.
    fn removing(&self, graph: &Graph, victim: Mark) -> Probes {
        let (mut sees_on, mut sees_off) = (0, 0);
        graph.for_each_clash(victim, |clashing, _| {
            if clashing.cell != victim.cell {
                let (on, off) = (self.on[graph.rank(clashing)], self.off[graph.rank(clashing)]);
                sees_on |= on & twins(off);
                sees_off |= off & twins(on);
            }
        });
        sees_on & sees_off & self.arrived
    }
}

/// The probes of the same strong links, from their other ends.
fn twins(probes: Probes) -> Probes {
    const EVEN: Probes = Probes::MAX / 3;
    (probes & EVEN) << 1 | (probes >> 1) & EVEN
}

fn combine(sets: &mut [Probes], others: &[Probes], operation: impl Fn(Probes, Probes) -> Probes) {
    sets.iter_mut().zip(others).for_each(|(set, &other)| *set = operation(*set, other));
}

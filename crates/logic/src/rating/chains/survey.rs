//! Finds how short a chain or a cycle from each mark could be, by going breadth first from many
//! marks at once. Most marks start none, and this spares them a search of their own.

use std::num::NonZeroU16;

use super::findings::Findings;
use super::graph::{Edge, Graph};
use super::simple::Pass;
use crate::rating::board::{Board, Mark};

/// A set of searches that run side by side, one bit each.
type Probes = u128;
const PROBES: usize = Probes::BITS as usize;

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
        let sharing = board.units_of(mark).map(|(unit, _)| self.by_unit[board.unit_index(unit)]);
        let own = sharing.iter().fold(Probes::MAX, |all, probes| all & probes);
        sharing[graph.links.weak.clone()].iter().fold(0, |any, probes| any | probes) & !own
    }
}

struct Survey<'a> {
    graph: &'a Graph<'a>,
    pass: &'a Pass,
    /// By [`Mark::index`]. It stays empty until there is a chain.
    shortest: Vec<Shortest>,
    /// Which of the graph's marks the victim of some chain puts both on and off. A cycle's victim
    /// does that to all of its marks, by going round it both ways.
    is_torn: Vec<bool>,
}

/// Gives a table by [`Mark::index`], unless the pass has nothing to find.
pub(super) fn survey(
    graph: &Graph,
    pass: &Pass,
    batches: &[Batch],
    findings: &mut Findings,
) -> Option<Vec<Shortest>> {
    let is_torn = vec![false; graph.marks.len()];
    let mut survey = Survey { graph, pass, shortest: Vec::new(), is_torn };
    batches.iter().for_each(|batch| survey.measure_chains(batch, findings));
    if survey.shortest.is_empty() {
        return None;
    }
    let [weak, strong] = [&graph.weak, &graph.strong].map(|edges| survey.torn_edges(edges));
    strong.chunks(PROBES).for_each(|ends| survey.measure_cycles(ends, &weak, &strong, findings));
    Some(survey.shortest)
}

impl Survey<'_> {
    /// A chain from a mark on to itself off reads the same backwards, so it shows halfway along,
    /// as a mark that the probe has put both on and off.
    fn measure_chains(&mut self, batch: &Batch, findings: &mut Findings) {
        let (graph, pass) = (self.graph, self.pass);
        let mut off: Vec<_> = graph.marks.iter().map(|&it| batch.rivals_of(graph, it)).collect();
        let (mut on, mut victims) = (vec![0; off.len()], 0);
        for links in 2.. {
            // The victim of a cycle has a chain with at most two more nodes.
            let wants_victims = pass.wants_cycle(2 * links - 2, findings);
            if !(wants_victims || victims != 0 && pass.wants_cycle(links, findings)) {
                break;
            }
            if links % 2 == 1 {
                spread(&graph.weak, &on, &mut off);
            } else if !spread(&graph.strong, &off, &mut on) {
                break;
            }
            if wants_victims {
                let clashing = on.iter().zip(&off).fold(0, |any, (on, off)| any | on & off);
                self.note_chains(batch, clashing & !victims, 2 * links, findings);
                victims |= clashing;
            }
        }
        for (is_torn, (on, off)) in self.is_torn.iter_mut().zip(on.iter().zip(&off)) {
            *is_torn |= on & off & victims != 0;
        }
    }

    fn note_chains(
        &mut self,
        batch: &Batch,
        mut found: Probes,
        nodes: u16,
        findings: &mut Findings,
    ) {
        if found == 0 {
            return;
        }
        self.shortest.resize(self.graph.board.mark_limit(), Shortest::default());
        let Some(grade) = self.pass.chain_grade(nodes) else { return };
        findings.foresee(grade);
        while found != 0 {
            let mark = batch.marks[found.trailing_zeros() as usize];
            self.shortest[mark.index()].chain = NonZeroU16::new(nodes);
            found &= found - 1;
        }
    }

    fn torn_edges(&self, edges: &[Edge]) -> Vec<Edge> {
        let is_torn = |rank: u16| self.is_torn[usize::from(rank)];
        edges.iter().copied().filter(|edge| is_torn(edge.from) & is_torn(edge.to)).collect()
    }

    /// Sends a probe from one end of each strong link, to put off the other end by a longer way.
    fn measure_cycles(
        &mut self,
        ends: &[Edge],
        weak: &[Edge],
        strong: &[Edge],
        findings: &Findings,
    ) {
        let [mut on, mut off, mut sources] = [(); 3].map(|()| vec![0; self.graph.marks.len()]);
        for (bit, edge) in ends.iter().enumerate() {
            sources[usize::from(edge.from)] |= 1 << bit;
        }
        spread(weak, &sources, &mut off);
        for nodes in (4..).step_by(2).take_while(|&nodes| self.pass.wants_cycle(nodes, findings)) {
            for (bit, edge) in ends.iter().enumerate() {
                off[usize::from(edge.to)] &= !(1 << bit);
            }
            // A probe that came back to its source would arrive by the short way.
            on.iter_mut().zip(&sources).for_each(|(on, sources)| *on |= sources);
            if !spread(strong, &off, &mut on) {
                break;
            }
            on.iter_mut().zip(&sources).for_each(|(on, sources)| *on &= !sources);
            spread(weak, &on, &mut off);
            for (bit, edge) in ends.iter().enumerate() {
                if off[usize::from(edge.to)] & 1 << bit != 0 {
                    let source = self.graph.marks[usize::from(edge.from)];
                    let cycle = &mut self.shortest[source.index()].cycle;
                    *cycle = cycle.iter().copied().chain(NonZeroU16::new(nodes)).min();
                }
            }
        }
    }
}

/// Passes the probes along every edge, and says whether any reached a mark for the first time.
#[inline]
fn spread(edges: &[Edge], from: &[Probes], to: &mut [Probes]) -> bool {
    let mut news = 0;
    for edge in edges {
        let (probes, reached) = (from[usize::from(edge.from)], &mut to[usize::from(edge.to)]);
        news |= probes & !*reached;
        *reached |= probes;
    }
    news != 0
}

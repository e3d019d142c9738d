//! Finds how short a chain or a cycle from each mark could be, for many marks at once. Most marks
//! start none, and this spares them a search of their own.

use super::graph::Graph;
use crate::rating::board::Mark;

/// A set of probes, one bit each.
type Probes = u128;

/// Asks whether `source` being on puts `target` off by more than one link. Both are ranks of marks.
struct Probe {
    source: usize,
    target: usize,
}

/// The fewest nodes that a chain from on to off, and a cycle, could have.
#[derive(Clone, Copy, Default)]
pub(super) struct Shortest {
    pub(super) chain: Option<u32>,
    pub(super) cycle: Option<u32>,
}

/// Lists of ranks, end to end.
struct Lists {
    items: Vec<u16>,
    ends: Vec<usize>,
}

impl Lists {
    fn new(marks: &[Mark], mut fill: impl FnMut(Mark, &mut Vec<u16>)) -> Self {
        let (mut items, mut ends) = (Vec::with_capacity(8 * marks.len()), vec![0]);
        ends.extend(marks.iter().map(|&mark| {
            fill(mark, &mut items);
            items.len()
        }));
        Self { items, ends }
    }

    #[inline]
    fn of(&self, rank: usize) -> &[u16] {
        &self.items[self.ends[rank]..self.ends[rank + 1]]
    }

    /// Moves the probes of each rank to those on its list.
    fn spread(&self, from: &mut [Probes], to: &mut [Probes]) {
        for (rank, probes) in from.iter_mut().enumerate().filter(|(_, probes)| **probes != 0) {
            let probes = std::mem::take(probes);
            self.of(rank).iter().for_each(|&next| to[usize::from(next)] |= probes);
        }
    }
}

/// Gives a table by [`Mark::index`].
pub(super) fn survey(graph: &Graph, marks: &[Mark], seeks_chains: bool) -> Vec<Shortest> {
    let board = graph.board;
    let mut ranks = vec![0; board.mark_limit()];
    (0..).zip(marks).for_each(|(rank, mark)| ranks[mark.index()] = rank);
    let rivals = Lists::new(marks, |mark, list| {
        graph.for_each_rival(board, mark, |rival, _| list.push(ranks[rival.index()]));
    });
    let partners = Lists::new(marks, |mark, list| {
        list.extend(graph.partners(mark).iter().map(|(partner, _)| ranks[partner.index()]));
    });
    let mut probes = Vec::new();
    for source in 0..marks.len() {
        probes.extend(seeks_chains.then_some(Probe { source, target: source }));
        probes.extend(partners.of(source).iter().map(|&it| Probe { source, target: it.into() }));
    }
    let mut table = vec![Shortest::default(); board.mark_limit()];
    for batch in probes.chunks(Probes::BITS as usize) {
        send(batch, &rivals, &partners, |probe, length| {
            let Shortest { chain, cycle } = &mut table[marks[probe.source].index()];
            let shortest = if probe.source == probe.target { chain } else { cycle };
            *shortest = Some(shortest.map_or(length, |known| known.min(length)));
        });
    }
    table
}

/// Goes breadth first for all probes together, and tells the length at which each arrives.
fn send(batch: &[Probe], rivals: &Lists, partners: &Lists, mut arrive: impl FnMut(&Probe, u32)) {
    let count = rivals.ends.len() - 1;
    let [mut on, mut off, mut targets] = [(); 3].map(|()| vec![0; count]);
    for (bit, probe) in batch.iter().enumerate() {
        on[probe.source] |= 1 << bit;
        targets[probe.target] |= 1 << bit;
    }
    let mut been_on = on.clone();
    let mut under_way = Probes::MAX;
    for length in (2..).step_by(2) {
        rivals.spread(&mut on, &mut off);
        let mut arrived = 0;
        for (off, &targets) in off.iter_mut().zip(&targets) {
            arrived |= *off & targets;
            *off &= !targets;
        }
        while length > 2 && arrived != 0 {
            let bit = arrived.trailing_zeros();
            arrive(&batch[bit as usize], length);
            arrived &= arrived - 1;
            under_way &= !(1 << bit);
        }
        partners.spread(&mut off, &mut on);
        let mut moving = 0;
        for (on, been_on) in on.iter_mut().zip(&mut been_on) {
            *on &= under_way & !*been_on;
            *been_on |= *on;
            moving |= *on;
        }
        if moving == 0 {
            return;
        }
    }
}

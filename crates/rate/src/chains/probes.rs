//! Searches of a graph that run side by side, one bit each.

use super::graph::Edge;

pub(super) type Probes = u128;
pub(super) const PROBES: usize = Probes::BITS as usize;

#[inline]
pub(super) fn bits(mut probes: Probes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (probes != 0).then(|| probes.trailing_zeros() as usize)?;
        probes &= probes - 1;
        Some(bit)
    })
}

/// Passes the probes along every edge, and says whether any reached a mark for the first time.
#[inline]
pub(super) fn spread(edges: &[Edge], from: &[Probes], to: &mut [Probes]) -> bool {
    let mut news = 0;
    for edge in edges {
        let (probes, reached) = (from[usize::from(edge.from)], &mut to[usize::from(edge.to)]);
        news |= probes & !*reached;
        *reached |= probes;
    }
    news != 0
}

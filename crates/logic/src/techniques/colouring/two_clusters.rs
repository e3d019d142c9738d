//! Multi-colours. If colours of two clusters clash, one of their opposites is true.

use super::cluster::{Cluster, Colour};
use super::striking_each;
use crate::finder::Finder;
use crate::techniques::chains::{Chain, NodeId};
use crate::{Candidate, Inference};

pub(super) fn search(finder: &mut Finder<'_>, clusters: &[Cluster<'_>]) {
    for (at, one) in clusters.iter().enumerate() {
        for other in &clusters[..at] {
            let premises = || one.candidates().chain(other.candidates());
            for near in one.colours() {
                for far in other.colours() {
                    if near.clashes_with(far).next().is_some() {
                        finder.offer(premises(), trap(near, far));
                        finder.offer(premises(), wrap(near, far));
                        finder.offer(premises(), wrap(far, near));
                    }
                }
            }
        }
    }
}

/// An uncoloured candidate that clashes with both opposites is false.
fn trap(near: Colour<'_>, far: Colour<'_>) -> Vec<Inference> {
    let is_uncoloured = |victim: &Candidate| {
        let mut nodes = near.nodes.iter().chain(far.nodes);
        nodes.all(|&node| near.graph[node].single() != Some(*victim))
    };
    let victims = near.opposite().victims().into_iter().filter(is_uncoloured);
    striking_each(victims.filter_map(|victim| Some((victim, bridge(near, far, victim)?))))
}

/// A colour that clashes with both colours of the other cluster is false.
fn wrap(near: Colour<'_>, far: Colour<'_>) -> Vec<Inference> {
    let refutation = |&root: &NodeId| Some((root, bridge(near, far, near.graph[root].single()?)?));
    (near.nodes.iter().filter_map(refutation))
        .min_by_key(|(_, chain)| chain.links.len())
        .map_or_else(Vec::new, |(root, chain)| near.refuted(root, &chain))
}

/// The shortest chain from one opposite to the other whose ends both clash with the victim.
fn bridge<'a>(near: Colour<'a>, far: Colour<'a>, victim: Candidate) -> Option<Chain<'a>> {
    far.opposite().striking(victim).next()?;
    let length = |chain: &Chain<'a>| chain.links.len();
    let across = |(near_end, far_end)| {
        let starts = near.opposite().striking(victim);
        let ends = far.opposite().striking(victim);
        let mut chain =
            starts.filter_map(|from| near.opposite().chain(from, near_end)).min_by_key(length)?;
        chain.links.extend(ends.filter_map(|to| far.chain(far_end, to)).min_by_key(length)?.links);
        Some(chain)
    };
    near.clashes_with(far).filter_map(across).min_by_key(length)
}

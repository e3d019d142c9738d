//! Give the ends of each strong link opposite colours. In a cluster so joined, one colour is true
//! throughout and the other false.
//!
//! Simple colouring and multi-colours follow one digit. Medusa also passes between the digits of
//! a cell that has two. Each finding is proved by the chain that runs through the cluster.

mod cluster;
mod one_cluster;
mod two_clusters;

use self::cluster::Cluster;
use super::chains::{Chain, Graph, links};
use crate::finder::Finder;
use crate::{Cancelled, Candidate, Inference, Technique};

pub(crate) fn search(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    if finder.technique == Technique::Medusa {
        return medusa(finder);
    }
    let position = finder.position;
    for digit in position.size().digits() {
        finder.proceed()?;
        let graph = Graph::new(position, links::conjugate_pairs(position, digit));
        let clusters = Cluster::all(&graph);
        if finder.technique == Technique::MultiColours {
            two_clusters::search(finder, &clusters);
            continue;
        }
        for cluster in clusters.iter().filter(|cluster| cluster.branches()) {
            let proof = match finder.technique {
                Technique::ColourTrap => one_cluster::trap(cluster, |_| true),
                _ => one_cluster::wrap(cluster, |_| true),
            };
            finder.offer(cluster.candidates(), proof);
        }
    }
    Ok(())
}

fn medusa(finder: &mut Finder<'_>) -> Result<(), Cancelled> {
    let graph = Graph::new(finder.position, links::plain(finder.position));
    let changes_digit = |chain: &Chain<'_>| !chain.keeps_to_one_digit();
    for cluster in Cluster::all(&graph).iter().filter(|cluster| cluster.branches()) {
        finder.proceed()?;
        finder.offer(cluster.candidates(), one_cluster::wrap(cluster, changes_digit));
        finder.offer(cluster.candidates(), one_cluster::trap(cluster, changes_digit));
        for colour in cluster.colours() {
            if let Some(proof) = one_cluster::emptied_cell(colour) {
                finder.offer(cluster.candidates(), proof);
            }
        }
    }
    Ok(())
}

/// Strikes each victim by its chain. Victims of one chain share an inference.
fn striking_each<'a>(chains: impl Iterator<Item = (Candidate, Chain<'a>)>) -> Vec<Inference> {
    let mut shared: Vec<(Chain<'a>, Vec<Candidate>)> = Vec::new();
    for (victim, chain) in chains {
        let strikes_too =
            |earlier: &Chain<'a>| earlier.first().strikes(victim) && earlier.last().strikes(victim);
        match shared.iter_mut().find(|(earlier, _)| strikes_too(earlier)) {
            Some((_, victims)) => victims.push(victim),
            None => shared.push((chain, vec![victim])),
        }
    }
    shared.iter().map(|(chain, victims)| chain.striking(victims)).collect()
}

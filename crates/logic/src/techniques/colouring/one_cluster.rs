//! What one cluster shows: a candidate that neither colour allows, or a colour that cannot be true.

use super::cluster::{Cluster, Colour};
use super::striking_each;
use crate::techniques::chains::Chain;
use crate::{Candidate, Constraint, Fact, Inference, Rule};

/// An uncoloured candidate that clashes with both colours is false.
pub(super) fn trap(cluster: &Cluster<'_>, suits: impl Fn(&Chain<'_>) -> bool) -> Vec<Inference> {
    let [colour, opposite] = cluster.colours();
    let shortest_chain = |victim: Candidate| {
        let ends = colour
            .striking(victim)
            .flat_map(|from| opposite.striking(victim).map(move |to| (from, to)));
        let chain = ends
            .filter_map(|(from, to)| colour.chain(from, to))
            .filter(|chain| chain.links.len() > 1 && suits(chain))
            .min_by_key(|chain| chain.links.len())?;
        Some((victim, chain))
    };
    let is_uncoloured = |victim: &Candidate| cluster.candidates().all(|own| own != *victim);
    striking_each(colour.victims().into_iter().filter(is_uncoloured).filter_map(shortest_chain))
}

/// A colour with two candidates that clash is false.
pub(super) fn wrap(cluster: &Cluster<'_>, suits: impl Fn(&Chain<'_>) -> bool) -> Vec<Inference> {
    let refutations = cluster.colours().into_iter().flat_map(|colour| {
        colour.clashes_with(colour).flat_map(move |(root, twin)| {
            let chains = colour.graph[root].strong.iter();
            chains.filter_map(move |link| Some((colour, root, colour.chain(twin, link.to)?)))
        })
    });
    refutations
        .filter(|(_, _, chain)| suits(chain))
        .min_by_key(|(_, _, chain)| chain.links.len())
        .map_or_else(Vec::new, |(colour, root, chain)| colour.refuted(root, &chain))
}

/// A colour that clashes with every candidate of an uncoloured cell is false.
pub(super) fn emptied_cell(colour: Colour<'_>) -> Option<Vec<Inference>> {
    let graph = colour.graph;
    let victims = colour.victims();
    let is_emptied = |in_cell: &&[Candidate]| {
        let cell = in_cell[0].cell;
        let mut coloured = colour.nodes.iter().chain(colour.opposite().nodes);
        in_cell.len() > 1
            && in_cell.len() == graph.position.candidates(cell).len()
            && !coloured.any(|&node| graph[node].cells.contains(cell))
    };
    let emptied = victims.chunk_by(|one, other| one.cell == other.cell).find(is_emptied)?;
    let root = colour.striking(emptied[0]).next()?;
    let partner = graph[root].strong.first()?.to;

    let mut parts: Vec<Inference> = Vec::new();
    for &victim in emptied {
        let chains = colour.striking(victim).filter_map(|to| colour.opposite().chain(partner, to));
        let chain = chains.min_by_key(|chain| chain.links.len())?;
        for part in chain.leading_to([Fact::Off(victim)]) {
            // The chains start alike, and what they share is told once.
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
    }
    let empty_cell = Rule::OneOf(Constraint::Cell(emptied[0].cell));
    parts.push(Inference::new(empty_cell, [Fact::Contradiction]));
    let either = Rule::Either(graph[partner].candidates().collect(), parts);
    let mut proof = vec![Inference::striking(either, graph[root].candidates())];
    proof.extend(colour.falling_from(root));
    Some(proof)
}

//! What makes a chain one technique and not another: its links, its length and how it ends.

use super::chain::Chain;
use super::continuous;
use super::graph::{Graph, NodeId};
use super::walk::Arrival;
use crate::{Inference, Technique};

/// The strong links that a technique uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Cells that all have the same two candidates.
    OnePair,
    /// Houses with two places for one digit.
    OneDigit,
    /// Cells with two candidates.
    Cells,
    /// Both cells and houses.
    Plain,
    /// Groups too.
    Groups,
    /// Almost locked sets too.
    Sets,
}

/// How the ends of a chain are used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// They strike what clashes with both.
    Open,
    /// A weak link joins them.
    Continuous,
    /// They are the same candidate, or meet in one that they strike.
    Discontinuous,
}

#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) links: Links,
    ending: Ending,
    /// With fewer strong links it has a simpler name.
    pub(super) fewest_links: usize,
}

impl Form {
    pub(super) fn of(technique: Technique) -> Self {
        let (links, ending, fewest_links) = match technique {
            Technique::RemotePair => (Links::OnePair, Ending::Open, 4),
            Technique::XCycle => (Links::OneDigit, Ending::Continuous, 3),
            Technique::XChain => (Links::OneDigit, Ending::Open, 2),
            Technique::XyChain => (Links::Cells, Ending::Open, 4),
            Technique::ContinuousLoop => (Links::Plain, Ending::Continuous, 3),
            Technique::Aic => (Links::Plain, Ending::Open, 2),
            Technique::DiscontinuousLoop => (Links::Plain, Ending::Discontinuous, 2),
            Technique::GroupedContinuousLoop => (Links::Groups, Ending::Continuous, 2),
            Technique::GroupedAic => (Links::Groups, Ending::Open, 2),
            _ => (Links::Groups, Ending::Discontinuous, 2),
        };
        Self { links, ending, fewest_links }
    }

    pub(super) fn with_sets(self) -> Self {
        Self { links: Links::Sets, ..self }
    }

    /// Whether a chain from `start` could end here. This is quick, and spares building most chains.
    #[inline]
    pub(super) fn may_end(self, graph: &Graph<'_>, start: NodeId, arrival: Arrival) -> bool {
        let (first, last) = (&graph[start], &graph[arrival.node]);
        if arrival.depth < self.fewest_links {
            return false;
        }
        match self.ending {
            // Loops with the same ends differ in what they strike on the way.
            Ending::Continuous => last.excludes(first),
            _ if arrival.node == start => {
                self.ending == Ending::Discontinuous && first.single().is_some()
            }
            _ => {
                let needs_one_digit = matches!(self.links, Links::OnePair | Links::Cells);
                // The shortest chain may be of a simpler form.
                (arrival.is_shortest || self.links == Links::Sets)
                    && (first.digit == last.digit || !needs_one_digit)
                    && first.shares_victim(last, graph.position)
            }
        }
    }

    /// Whether a chain is of this form and of no simpler one.
    pub(super) fn fits(self, chain: &Chain<'_>) -> bool {
        let is_xy_chain = || chain.keeps_to_cells() && chain.first().digit == chain.last().digit;
        let needs_its_links = match (self.links, self.ending) {
            (Links::Plain, Ending::Open) => !chain.keeps_to_one_digit() && !is_xy_chain(),
            (Links::Plain, Ending::Continuous) => !chain.keeps_to_one_digit(),
            (Links::Groups, _) => chain.has_group(),
            (Links::Sets, _) => chain.has_almost_locked_set(),
            _ => true,
        };
        needs_its_links && !chain.keeps_to_one_house()
    }

    /// The proof of each step that a chain gives.
    pub(super) fn proofs(self, chain: &Chain<'_>) -> Vec<Vec<Inference>> {
        let at_ends = |chain: &Chain<'_>| {
            let victims = chain.victims();
            (!victims.is_empty()).then(|| chain.striking(&victims))
        };
        match (self.ending, chain.first().single()) {
            (Ending::Open, _) if self.links == Links::OnePair => {
                vec![at_ends(chain).into_iter().chain(at_ends(&chain.mirrored())).collect()]
            }
            (Ending::Open, _) => vec![at_ends(chain).into_iter().collect()],
            (Ending::Continuous, _) => vec![continuous::inferences(chain)],
            (Ending::Discontinuous, Some(end)) if chain.last().single() == Some(end) => {
                vec![vec![chain.confirming(end)]]
            }
            (Ending::Discontinuous, _) => {
                chain.victims().into_iter().map(|victim| vec![chain.refuting(victim)]).collect()
            }
        }
    }
}

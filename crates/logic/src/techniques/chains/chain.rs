//! A chain, and what its two ends prove.
//!
//! If its first node is false, a strong link makes the second true, a weak link makes the third
//! false, and so on to the last, which is true. So one end or the other is true.

use ninefold_grid::{DigitSet, SmallCellSet};

use super::graph::{Graph, Link, Node};
use super::links::{LinkKind, digits_in};
use crate::{Candidate, Constraint, Fact, Inference, Rule};

/// One or more strong links, each joined to the next by a weak link.
pub(crate) struct Chain<'a> {
    pub(crate) graph: &'a Graph<'a>,
    pub(crate) links: Vec<Link>,
}

impl<'a> Chain<'a> {
    pub(crate) fn first(&self) -> &'a Node {
        &self.graph[self.links[0].from]
    }

    pub(crate) fn last(&self) -> &'a Node {
        &self.graph[self.links[self.links.len() - 1].to]
    }

    fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.links.iter().flat_map(|link| [link.from, link.to]).map(|id| &self.graph[id])
    }

    /// The candidates of its nodes and of its almost locked sets.
    pub(super) fn premises(&self) -> impl Iterator<Item = Candidate> {
        let position = self.graph.position;
        let in_sets = self.links.iter().flat_map(|link| {
            let cells = match link.reason {
                LinkKind::AlmostLocked(cells) => cells,
                LinkKind::Constraint(_) => SmallCellSet::EMPTY,
            };
            position.candidates_in(cells, position.size().digits())
        });
        self.nodes().flat_map(Node::candidates).chain(in_sets)
    }

    pub(crate) fn keeps_to_one_digit(&self) -> bool {
        self.nodes().all(|node| node.digit == self.first().digit)
    }

    pub(super) fn keeps_to_one_house(&self) -> bool {
        let cells = self.premises().map(|candidate| candidate.cell).collect();
        self.graph.position.houses_holding(cells).next().is_some()
    }

    /// Whether each strong link lies within a cell.
    pub(super) fn keeps_to_cells(&self) -> bool {
        self.links
            .iter()
            .all(|link| matches!(link.reason, LinkKind::Constraint(Constraint::Cell(_))))
    }

    pub(super) fn has_group(&self) -> bool {
        self.nodes().any(|node| node.single().is_none())
    }

    pub(super) fn has_almost_locked_set(&self) -> bool {
        self.links.iter().any(|link| matches!(link.reason, LinkKind::AlmostLocked(..)))
    }

    /// The same path with each link turned round. In a remote pair, this is the other digit's chain.
    pub(super) fn mirrored(&self) -> Self {
        Self { graph: self.graph, links: self.links.iter().map(Link::turned).collect() }
    }

    /// The candidates that clash with both ends.
    pub(super) fn victims(&self) -> Vec<Candidate> {
        let of_first = self.first().victims(self.graph.position);
        of_first.filter(|&victim| self.last().strikes(victim)).collect()
    }

    /// Proves that candidates which clash with both ends are false.
    pub(crate) fn striking(&self, victims: &[Candidate]) -> Inference {
        let otherwise = self.leading_to(victims.iter().copied().map(Fact::Off));
        let rule = Rule::Either(self.first().candidates().collect(), otherwise);
        Inference::striking(rule, victims.iter().copied())
    }

    /// The same, told as a loop: if the victim were true, the chain would come round and strike it.
    pub(super) fn refuting(&self, victim: Candidate) -> Inference {
        let mut parts = self.leading_to([Fact::Off(victim)]);
        // Supposing the victim already clears its own cell.
        if self.first().cells != victim.cell.into() {
            let rule = Rule::OneOf(Constraint::Cell(victim.cell));
            parts.insert(0, Inference::striking(rule, self.first().candidates()));
        }
        Inference::striking(Rule::Suppose(Fact::On(victim), parts), [victim])
    }

    /// Proves the candidate that is both ends: if it were false, it would be true.
    pub(super) fn confirming(&self, end: Candidate) -> Inference {
        let rule = Rule::Suppose(Fact::Off(end), self.leading_to([Fact::On(end)]));
        Inference::new(rule, [Fact::On(end)])
    }

    /// What follows, link by link, from the first node being false. The last link shows `ending`.
    pub(crate) fn leading_to(&self, ending: impl IntoIterator<Item = Fact>) -> Vec<Inference> {
        let next_nodes = self.links.iter().skip(1).map(|next| &self.graph[next.from]);
        let facts = next_nodes
            .map(|node| node.candidates().map(Fact::Off).collect::<Vec<Fact>>())
            .chain([ending.into_iter().collect()]);
        let rules = self.links.iter().map(|link| self.rule(link));
        rules.zip(facts).map(|(rule, facts)| Inference { rule, facts }).collect()
    }

    fn rule(&self, link: &Link) -> Rule {
        match link.reason {
            LinkKind::Constraint(constraint) => Rule::OneOf(constraint),
            LinkKind::AlmostLocked(cells) => self.counting(link, cells),
        }
    }

    /// Without the link's two digits, the set has too few to fill its cells.
    fn counting(&self, link: &Link, cells: SmallCellSet) -> Rule {
        let position = self.graph.position;
        let cover = |digit| {
            let houses = position.houses_holding(position.cells_with(digit) & cells);
            let house = houses.max_by_key(|house| (house.small_set() & cells).len())?;
            Some(Constraint::Places(house.id(), digit))
        };
        Rule::Cover {
            bases: cells.iter().map(Constraint::Cell).collect(),
            covers: self.inner_digits(link, cells).iter().filter_map(cover).collect(),
        }
    }

    /// The digits of an almost locked set other than the two by which a link enters and leaves.
    pub(super) fn inner_digits(&self, link: &Link, cells: SmallCellSet) -> DigitSet {
        digits_in(self.graph.position, cells)
            - self.graph[link.from].digit
            - self.graph[link.to].digit
    }
}

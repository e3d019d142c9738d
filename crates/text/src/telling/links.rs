//! The links that a sentence speaks of, so that a picture can draw them as it is read.

use ninefold_grid::DigitSet;
use ninefold_proof::{Candidate, Constraint, Fact, Remaining, Why};
use ninefold_rules::Rules;

use super::proof::Narrator;
use super::statements::{as_cells, struck_by};

/// One sentence of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The words. What holds only under a supposition is indented by two spaces a level.
    pub text: String,
    /// The links that it follows.
    pub links: Vec<Link>,
}

/// A move from some candidates to others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it starts.
    pub from: Vec<Candidate>,
    /// Where it leads.
    pub to: Vec<Candidate>,
    /// Strong: those are all false, so one of these is true. Weak: one of those is true, so these
    /// are all false.
    pub is_strong: bool,
}

impl Link {
    fn new(from: Vec<Candidate>, to: Vec<Candidate>, is_strong: bool) -> Option<Self> {
        (!from.is_empty() && !to.is_empty()).then_some(Self { from, to, is_strong })
    }

    /// From candidates of which one is true, to those struck that clash with them all.
    pub(super) fn striking(rules: &Rules, from: &[Candidate], facts: &[Fact]) -> Option<Self> {
        let mut struck = struck_by(facts);
        struck.retain(|&candidate| from.iter().all(|&it| it.clashes_with(candidate, rules)));
        Self::new(from.to_vec(), struck, false)
    }

    /// One for each false candidate.
    pub(super) fn arrow_count(&self) -> usize {
        if self.is_strong { self.from.len() } else { self.to.len() }
    }
}

impl Narrator<'_> {
    /// Gives the line just written the links of its rule, if it is part of a chain.
    pub(super) fn link_up(&mut self, left: &Remaining<'_>, why: &Why<'_>, facts: &[Fact]) {
        let links = match why {
            _ if self.page.depth == 0 => return,
            Why::OneOf(constraint, remaining) => {
                let is_supposed =
                    matches!(remaining[..], [lone] if left.settled_digit(lone.cell).is_some());
                let gone = if is_supposed { Vec::new() } else { self.gone(left, &[*constraint]) };
                self.passage(left, gone, remaining.clone(), facts)
            }
            // A set of cells passes a loss on. A fish has no one link that an arrow could show.
            Why::Cover { bases, .. } if as_cells(bases).is_some() => {
                let digits: DigitSet = struck_by(facts).iter().map(|it| it.digit).collect();
                let passage = |digit| {
                    let mut held = left.members_of_all(bases);
                    held.retain(|member| member.digit == digit);
                    self.passage(left, self.gone(left, bases), held, facts)
                };
                digits.iter().flat_map(passage).collect()
            }
            Why::Primitives(_) | Why::Total(_) => {
                let held = self
                    .changed(left, why)
                    .iter()
                    .flat_map(|it| left.members(Constraint::Cell(it)));
                Vec::from_iter(Link::new(held.collect(), struck_by(facts), false))
            }
            _ => return,
        };
        self.page.attach(links);
    }

    /// What some constraints have lost since the proof began.
    fn gone(&self, left: &Remaining<'_>, constraints: &[Constraint]) -> Vec<Candidate> {
        let (mut gone, kept) =
            (self.start.members_of_all(constraints), left.members_of_all(constraints));
        gone.retain(|candidate| !kept.contains(candidate));
        gone
    }

    /// With some candidates gone, one of those held is true, and strikes others.
    fn passage(
        &self,
        left: &Remaining<'_>,
        gone: Vec<Candidate>,
        held: Vec<Candidate>,
        facts: &[Fact],
    ) -> Vec<Link> {
        let displacements = gone.iter().filter_map(|&lost| {
            let taken = Candidate::new(lost.cell, left.settled_digit(lost.cell)?);
            Link::new(vec![taken], vec![lost], false).filter(|_| left.is_displaced(lost))
        });
        let mut links: Vec<Link> = displacements.collect();
        let onward = Link::striking(self.name.rules, &held, facts);
        links.extend(Link::new(gone, held, true));
        links.extend(onward);
        links
    }
}

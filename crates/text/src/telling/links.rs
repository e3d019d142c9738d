//! The links that a sentence speaks of, so that a picture can draw them as it is read.

use ninefold_logic::{Candidate, Fact, Rule};

use super::proof::Narrator;
use super::remaining::Remaining;
use super::statements::struck_by;

/// One sentence of a step.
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

    /// From candidates of which one is true, to the others that the facts strike.
    pub(super) fn striking(from: &[Candidate], facts: &[Fact]) -> Option<Self> {
        let mut struck = struck_by(facts);
        struck.retain(|candidate| !from.contains(candidate));
        Self::new(from.to_vec(), struck, false)
    }
}

impl Narrator<'_> {
    /// Gives the line just written the links of its rule, if it is part of a chain.
    pub(super) fn link_up(&mut self, left: &Remaining, rule: &Rule, facts: &[Fact]) {
        let constraints = match rule {
            _ if self.page.depth == 0 => return,
            Rule::OneOf(constraint) => std::slice::from_ref(constraint),
            Rule::Cover { bases, .. } => bases,
            _ => return,
        };
        let mut remaining = left.members_of_all(constraints);
        let mut gone = self.start.members_of_all(constraints);
        gone.retain(|candidate| !remaining.contains(candidate));
        if let [supposed] = remaining[..]
            && left.settled_digit(supposed.cell).is_some()
        {
            gone.clear();
        }
        if let Rule::Cover { .. } = rule {
            let struck = struck_by(facts);
            remaining.retain(|member| struck.iter().any(|it| it.digit == member.digit));
        }
        let displacements = gone.iter().filter_map(|&lost| {
            let taken = Candidate::new(lost.cell, left.settled_digit(lost.cell)?);
            Link::new(vec![taken], vec![lost], false).filter(|_| left.is_displaced(lost))
        });
        let mut links: Vec<Link> = displacements.collect();
        links.extend(Link::new(gone, remaining.clone(), true));
        links.extend(Link::striking(&remaining, facts));
        self.page.attach(links);
    }
}

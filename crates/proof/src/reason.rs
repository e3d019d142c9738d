//! What the checker saw as it replayed a proof. Words and pictures are made from this.

use ninefold_grid::{Cell, DigitSet};

use crate::{Candidate, Constraint, Fact, Remaining};

/// A whole proof, or the part of one that lies under a supposition.
pub struct Branch<'a> {
    /// What is supposed.
    pub supposed: Vec<Fact>,
    /// One for each inference.
    pub reasons: Vec<Reason<'a>>,
}

/// Why one inference holds.
pub struct Reason<'a> {
    /// The candidates that were left before it.
    pub before: Remaining<'a>,
    /// Its rule, with all that the checker worked out to apply it.
    pub why: Why<'a>,
    /// What it shows.
    pub facts: &'a [Fact],
    /// The first cell that those facts leave with no candidate.
    pub emptied: Option<Cell>,
}

/// A [`Rule`](crate::Rule) as it applies at one point of a proof.
pub enum Why<'a> {
    /// The constraint, and the candidates left in it.
    OneOf(Constraint, Vec<Candidate>),
    /// A count.
    Cover {
        /// Constraints that need a candidate each.
        bases: &'a [Constraint],
        /// Constraints with room for one each.
        covers: &'a [Constraint],
        /// The candidates that lie in more bases than covers.
        fins: Vec<Candidate>,
    },
    /// The constraints whose every way was tried.
    EveryWay(&'a [Constraint]),
    /// The ranks of the primitives whose every way was tried.
    Primitives(&'a [usize]),
    /// The houses and sums that were added up, each with its factor.
    Total(&'a [(usize, i8)]),
    /// The pattern, and the candidates of its cells that lie outside it.
    Deadly(&'a [(Cell, DigitSet)], Vec<Candidate>),
    /// The way to the contradiction.
    Suppose(Branch<'a>),
    /// The candidates, and what follows if they are all off.
    Either(&'a [Candidate], Branch<'a>),
    /// The constraint whose candidates are the cases, unless they are one candidate on and off.
    Cases(Option<Constraint>, Vec<Branch<'a>>),
}

impl Why<'_> {
    /// Whether its constraints plainly cannot be met, whatever the proof draws from them.
    pub fn is_impossible(&self) -> bool {
        match self {
            Self::OneOf(_, members) => members.is_empty(),
            Self::Cover { bases, covers, fins } => bases.len() > covers.len() && fins.is_empty(),
            _ => false,
        }
    }
}

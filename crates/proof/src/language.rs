//! The language of proofs.
//!
//! A proof works on the candidates of a position, where a filled cell has its digit as its one
//! candidate. Each [`Inference`] applies a [`Rule`] to what is left at that point and states some
//! [`Fact`]s, which strike more. A cell left with no candidate is a contradiction, and so is
//! [`Fact::Contradiction`]; after one, anything follows.

use ninefold_grid::{Cell, Digit, DigitSet, HouseId};
use ninefold_rules::Rules;
use serde::{Deserialize, Serialize};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// This digit in this cell.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the two are different digits of one cell, one digit in two peers, or a pair that a
    /// dot, a sign or a line forbids.
    #[inline]
    pub fn clashes_with(self, other: Self, rules: &Rules) -> bool {
        !rules.beside(self.cell, self.digit, other.cell).contains(other.digit)
    }

    /// Every digit of every other cell that clashes with it. One may come twice.
    pub fn clashing_elsewhere(self, rules: &Rules) -> impl Iterator<Item = Self> {
        let seen = rules.layout().peers(self.cell).iter();
        seen.map(move |&peer| Self::new(peer, self.digit)).chain(self.clashing_by_links(rules))
    }

    /// Those of them that a dot, a sign or a line forbids.
    pub fn clashing_by_links(self, rules: &Rules) -> impl Iterator<Item = Self> {
        rules.links(self.cell).iter().flat_map(move |link| {
            let forbidden = rules.size().digits() - link.partners(self.digit);
            forbidden.iter().map(|digit| Self::new(link.other, digit))
        })
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Constraint {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a house.
    Places(HouseId, Digit),
}

/// Something shown or supposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fact {
    /// The cell holds the digit. This strikes the cell's other candidates, and nothing in its
    /// peers: that takes [`Rule::OneOf`] on the cell.
    On(Candidate),
    /// The cell does not hold the digit.
    Off(Candidate),
    /// What was supposed cannot be.
    Contradiction,
}

impl Fact {
    /// Whether it holds whichever one of these candidates is true.
    pub fn follows_from_each(self, candidates: &[Candidate], rules: &Rules) -> bool {
        candidates.iter().all(|&candidate| match self {
            Self::On(placed) => placed == candidate,
            Self::Off(struck) => struck.clashes_with(candidate, rules),
            Self::Contradiction => false,
        })
    }
}

/// Why some facts follow. [`Candidate::clashes_with`] says what it is to *clash*.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// One of the candidates left in a constraint is true. So one that clashes with them all is
    /// off, a lone one is on, and none is a contradiction.
    OneOf(Constraint),
    /// Counting. The bases hold as many true candidates as there are bases, and likewise the
    /// covers. A fact follows if denying it leaves no way to balance the two counts. Constraints
    /// may overlap or repeat. Supposing a candidate also strikes those that clash with it, which
    /// takes care of fins.
    Cover {
        /// Constraints that need a candidate each.
        bases: Vec<Constraint>,
        /// Constraints with room for one each.
        covers: Vec<Constraint>,
    },
    /// No way to choose a candidate from each of these few constraints, without a clash, denies
    /// the fact. The checker tries every way, up to a limit.
    EveryWay(Vec<Constraint>),
    /// No way to fill the cells of the puzzle's primitives of these ranks, that meets them all and
    /// has no clash, denies the fact. The checker tries every way, up to a limit.
    Primitives(Vec<usize>),
    /// The same for the one sum that is made by adding up these houses and sums, each times its
    /// factor. That is the rule of 45.
    Total(Vec<(usize, i8)>),
    /// If these cells, none a given or part of a clue, kept to these pairs of digits, they could all be swapped,
    /// since each digit stands twice or never in each house. With one solution, some other
    /// candidate of these cells is true, and that works like [`Rule::OneOf`].
    Deadly(Vec<(Cell, DigitSet)>),
    /// Supposing a fact leads to a contradiction, so its opposite holds.
    Suppose(Fact, Vec<Inference>),
    /// Either one of these candidates is true, or they are all off and the inferences apply.
    /// What follows both ways holds. On the first way only clashes are used.
    Either(Vec<Candidate>, Vec<Inference>),
    /// These suppositions leave no other possibility: a candidate on and off, or each candidate
    /// left in a constraint on. What follows from each holds.
    Cases(Vec<(Fact, Vec<Inference>)>),
}

/// One move of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    /// The reason.
    pub rule: Rule,
    /// What it shows.
    pub facts: Vec<Fact>,
}

/// What is known of the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    /// The givens have exactly one, so [`Rule::Deadly`] may be used.
    Known,
    /// They may have several.
    Unknown,
}

impl Inference {
    /// A rule and what it shows.
    pub fn new(rule: Rule, facts: impl IntoIterator<Item = Fact>) -> Self {
        Self { rule, facts: facts.into_iter().collect() }
    }

    /// A rule and the candidates that it strikes.
    pub fn striking(rule: Rule, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        Self::new(rule, candidates.into_iter().map(Fact::Off))
    }

    /// The inferences made under a supposition of this one.
    pub fn parts(&self) -> Box<dyn Iterator<Item = &Inference> + '_> {
        match &self.rule {
            Rule::Suppose(_, parts) | Rule::Either(_, parts) => Box::new(parts.iter()),
            Rule::Cases(cases) => Box::new(cases.iter().flat_map(|(_, parts)| parts)),
            _ => Box::new(std::iter::empty()),
        }
    }

    /// How much there is to follow: the constraints and cells used, at any depth.
    pub fn length(&self) -> usize {
        let own = match &self.rule {
            Rule::Cover { bases, covers } => bases.len() + covers.len(),
            Rule::EveryWay(constraints) => constraints.len(),
            Rule::Primitives(ranks) => ranks.len(),
            Rule::Total(parts) => parts.len(),
            Rule::Deadly(cells) => cells.len(),
            _ => 1,
        };
        own + self.parts().map(Self::length).sum::<usize>()
    }

    /// Whether it holds only if the puzzle has one solution.
    pub fn assumes_uniqueness(&self) -> bool {
        matches!(self.rule, Rule::Deadly(_)) || self.parts().any(Self::assumes_uniqueness)
    }
}

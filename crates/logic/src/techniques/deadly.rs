//! Cells that each keep to a pair of digits, with every digit twice or never in a house, could all
//! swap to their other digit. A puzzle with one solution cannot allow that, so one of the cells'
//! other candidates, the *escapes*, is true.
//!
//! Rectangles, loops and BUGs find such a pattern in different ways. These are the endings that
//! they share, which players number 1 to 4.

use ninefold_grid::{Cell, Digit, DigitSet, House, SmallCellSet};
use ninefold_proof::is_deadly;

use crate::combinations::for_each_union;
use crate::finder::Finder;
use crate::{Candidate, Constraint, Fact, Inference, Rule, SmallPosition};

/// The most cells that join the escapes in a subset. Larger ones are slow to find and to see.
const MOST_PARTNERS: usize = 5;

/// A deadly pattern and its escapes.
pub(super) struct Pattern<'a> {
    position: &'a SmallPosition,
    pairs: Vec<(Cell, DigitSet)>,
    /// The cells that have an escape.
    pub(super) roof: SmallCellSet,
    /// The digits of the escapes.
    extras: DigitSet,
}

impl<'a> Pattern<'a> {
    /// A filled cell among these must hold a digit of its pair. There is none if a clue or an extra
    /// house could forbid the swap.
    pub(super) fn new(position: &'a SmallPosition, pairs: Vec<(Cell, DigitSet)>) -> Option<Self> {
        if !position.rules().is_classic() && !is_deadly(position, &pairs) {
            return None;
        }
        let (mut roof, mut extras) = (SmallCellSet::EMPTY, DigitSet::EMPTY);
        for &(cell, pair) in &pairs {
            let outside = position.candidates(cell) - pair;
            if !outside.is_empty() {
                roof |= cell;
                extras |= outside;
            }
        }
        Some(Self { position, pairs, roof, extras })
    }

    /// The candidates that keep to the pairs.
    pub(super) fn members(&self) -> impl Iterator<Item = Candidate> {
        self.pairs.iter().flat_map(|&(cell, pair)| self.position.candidates_in(cell, pair))
    }

    /// The candidates that do not.
    pub(super) fn escapes(&self) -> impl Iterator<Item = Candidate> {
        let digits = self.position.size().digits();
        self.pairs
            .iter()
            .flat_map(move |&(cell, pair)| self.position.candidates_in(cell, digits - pair))
    }

    /// The inference that some escape is true, and so these facts hold.
    pub(super) fn showing(&self, facts: impl IntoIterator<Item = Fact>) -> Inference {
        Inference::new(Rule::Deadly(self.pairs.clone()), facts)
    }

    /// Type 1. Only one cell can escape, so it loses its pair.
    pub(super) fn offer_lone_cell(&self, finder: &mut Finder<'_>) {
        if let Some(cell) = self.roof.only() {
            let struck = self.members().filter(|member| member.cell == cell);
            finder.offer(self.members(), vec![self.showing(struck.map(Fact::Off))]);
        }
    }

    /// Type 2. The escapes are all one digit, so a cell that sees them all loses it.
    pub(super) fn offer_lone_digit(&self, finder: &mut Finder<'_>) {
        if let Some(digit) = self.extras.only()
            && self.roof.len() > 1
        {
            let seeing = self.position.seeing_all(digit, self.roof);
            let struck = self.position.candidates_in(seeing, digit).map(Fact::Off);
            finder.offer(self.members().chain(self.escapes()), vec![self.showing(struck)]);
        }
    }

    /// Type 3. The escapes lie in one house, where they act as one cell of a naked subset.
    pub(super) fn offer_subsets(&self, finder: &mut Finder<'_>) {
        if self.roof.len() < 2 || self.extras.len() < 2 {
            return;
        }
        for house in self.position.houses_holding(self.roof) {
            let others: Vec<(Cell, DigitSet)> = (house.small_set() - self.roof)
                .iter()
                .map(|cell| (cell, self.position.candidates(cell)))
                .filter(|(_, digits)| digits.len() > 1)
                .collect();
            for count in self.extras.len() - 1..=MOST_PARTNERS {
                let fits = |digits: DigitSet| (digits | self.extras).len() <= count + 1;
                for_each_union(&others, count, &fits, &mut |partners, digits| {
                    // With fewer digits, the partners would be a subset on their own.
                    if digits.len() > count {
                        self.offer_subset(
                            finder,
                            house,
                            partners.iter().copied().collect(),
                            digits,
                        );
                    }
                });
            }
        }
    }

    /// Each digit is an escape or in a partner, or else the partners would use up all the others.
    fn offer_subset(
        &self,
        finder: &mut Finder<'_>,
        house: &House,
        partners: SmallCellSet,
        digits: DigitSet,
    ) {
        let position = self.position;
        let subset = || position.candidates_in(partners, digits).chain(self.escapes());
        let confine = |digit: Digit| {
            let holders = || subset().filter(|candidate| candidate.digit == digit);
            let cells = holders().map(|holder| holder.cell).collect();
            let losers = position.seeing_all(digit, cells) - self.roof;
            (!losers.is_empty()).then(|| {
                let bases = partners.iter().map(Constraint::Cell).collect();
                let covers = (digits - digit)
                    .iter()
                    .map(|other| Constraint::Places(house.id(), other))
                    .collect();
                let blocked = self.escapes().filter(|escape| escape.digit != digit);
                let otherwise = vec![
                    Inference::striking(Rule::Cover { bases, covers }, blocked),
                    self.showing([Fact::Contradiction]),
                ];
                let rule = Rule::Either(holders().collect(), otherwise);
                Inference::striking(rule, position.candidates_in(losers, digit))
            })
        };
        finder.offer(self.members().chain(subset()), digits.iter().filter_map(confine).collect());
    }

    /// Type 4. Two cells can escape, and a house needs a digit of their pairs in one of them. The
    /// other must then escape, so neither holds the rest of its pair.
    pub(super) fn offer_locked_digit(&self, finder: &mut Finder<'_>) {
        if self.roof.len() != 2 {
            return;
        }
        let roof_pairs = self.pairs.iter().filter(|(cell, _)| self.roof.contains(*cell));
        let shared = roof_pairs.fold(self.position.size().digits(), |all, &(_, pair)| all & pair);
        let is_locked = |&digit: &Digit| {
            let mut houses = self.position.houses_holding(self.roof);
            houses.any(|house| self.position.places(digit, house) == self.roof)
        };
        for digit in shared.iter().filter(is_locked) {
            let struck = || {
                self.members()
                    .filter(move |member| self.roof.contains(member.cell) && member.digit != digit)
            };
            let case = |cell: Cell| {
                let across = struck().find(|candidate| candidate.cell != cell);
                let parts = across.map(|candidate| self.showing([Fact::Off(candidate)]));
                (Fact::On(Candidate::new(cell, digit)), Vec::from_iter(parts))
            };
            let rule = Rule::Cases(self.roof.iter().map(case).collect());
            finder.offer(self.members(), vec![Inference::striking(rule, struck())]);
        }
    }
}

//! The most or the least that one cell of a sum can be, with the arithmetic that shows it.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet};

use super::groups::cliques;
use crate::Position;

/// Which end of a range is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Extreme {
    Least,
    Most,
}

/// A limit on one cell of a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bound {
    /// Which limit it is.
    pub extreme: Extreme,
    /// What each other cell on its side of the sum gives, at the opposite extreme.
    pub beside: Vec<i32>,
    /// What each cell on the other side gives, at the same extreme.
    pub across: Vec<i32>,
    /// The limit.
    pub limit: i32,
}

impl Extreme {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Least, Self::Most];

    /// The other one.
    #[must_use]
    pub fn opposite(self) -> Self {
        if self == Self::Least { Self::Most } else { Self::Least }
    }

    /// That digit of a set.
    pub fn of(self, digits: DigitSet) -> Option<Digit> {
        if self == Self::Least { digits.first() } else { digits.last() }
    }

    /// Whether a value lies no further out than a limit.
    pub fn allows(self, limit: i32, value: i32) -> bool {
        if self == Self::Least { value >= limit } else { value <= limit }
    }

    /// The digits of a set that do.
    pub fn within(self, limit: i32, digits: DigitSet) -> DigitSet {
        digits.iter().filter(|it| self.allows(limit, it.value().into())).collect()
    }

    /// What each of some terms gives, smallest first, where cells that see each other differ.
    fn shares(self, position: &Position, terms: &[(Cell, i32)]) -> Option<Vec<i32>> {
        let mut factors = Vec::from_iter(terms.iter().map(|term| term.1));
        factors.sort_unstable();
        factors.dedup();
        let mut shares = Vec::new();
        for factor in factors {
            let alike = terms.iter().filter(|term| term.1 == factor).map(|term| term.0);
            let (open, filled): (Vec<Cell>, Vec<Cell>) =
                alike.partition(|&cell| position.digits()[cell].is_none());
            let lone = filled.into_iter().map(|cell| vec![cell]);
            for clique in
                cliques(position, CellSet::from_iter(open), usize::MAX).into_iter().chain(lone)
            {
                let mut unused: DigitSet =
                    clique.iter().flat_map(|&it| position.options(it)).collect();
                for cell in clique {
                    let own = self.of(position.options(cell))?.value().into();
                    let digit = self.of(self.within(own, unused))?;
                    unused -= digit;
                    shares.push(factor.abs() * i32::from(digit.value()));
                }
            }
        }
        shares.sort_unstable();
        Some(shares)
    }
}

impl Bound {
    /// One limit on a cell among these terms, unless the others cannot be filled at all.
    pub fn on(
        cell: Cell,
        extreme: Extreme,
        position: &Position,
        (terms, total): (&[(Cell, i32)], i32),
    ) -> Option<Self> {
        let factor = terms.iter().find(|term| term.0 == cell)?.1;
        let others = terms.iter().filter(|term| term.0 != cell);
        let (beside, across): (Vec<_>, Vec<_>) = others.partition(|term| term.1 * factor > 0);
        let beside = extreme.opposite().shares(position, &beside)?;
        let across = extreme.shares(position, &across)?;
        let left =
            factor.signum() * total - beside.iter().sum::<i32>() + across.iter().sum::<i32>();
        let rounding = if extreme == Extreme::Least { factor.abs() - 1 } else { 0 };
        Some(Self { extreme, beside, across, limit: (left + rounding).div_euclid(factor.abs()) })
    }

    /// The digits of a set that keep to it.
    pub fn allowed(&self, digits: DigitSet) -> DigitSet {
        self.extreme.within(self.limit, digits)
    }
}

//! The candidates left at some point of a proof.

use ninefold_grid::{Cell, DigitSet, Size};

use crate::{Candidate, Constraint, Fact, Position};

#[derive(Clone)]
pub(super) struct State {
    pub(super) size: Size,
    left: Vec<DigitSet>,
    is_contradictory: bool,
}

impl State {
    pub(super) fn of(position: &Position) -> Self {
        let left =
            |cell: Cell| position.digits()[cell].map_or(position.candidates(cell), DigitSet::from);
        Self {
            size: position.size(),
            left: position.size().cells().map(left).collect(),
            is_contradictory: false,
        }
    }

    /// The candidates left in a constraint.
    pub(super) fn members(&self, constraint: Constraint) -> Vec<Candidate> {
        match constraint {
            Constraint::Cell(cell) => {
                self.left[cell.index()].iter().map(|digit| Candidate::new(cell, digit)).collect()
            }
            Constraint::Places(house, digit) => {
                let cells =
                    house.cells().iter().filter(|cell| self.left[cell.index()].contains(digit));
                cells.map(|&cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    pub(super) fn shows(&self, fact: Fact) -> bool {
        self.is_contradictory
            || match fact {
                Fact::On(Candidate { cell, digit }) => {
                    self.left[cell.index()].only() == Some(digit)
                }
                Fact::Off(Candidate { cell, digit }) => !self.left[cell.index()].contains(digit),
                Fact::Contradiction => false,
            }
    }

    pub(super) fn learn(&mut self, fact: Fact) {
        let (cell, kept) = match fact {
            Fact::On(Candidate { cell, digit }) => (cell, digit.into()),
            Fact::Off(Candidate { cell, digit }) => (cell, self.size.digits() - digit),
            Fact::Contradiction => {
                self.is_contradictory = true;
                return;
            }
        };
        self.left[cell.index()] &= kept;
        self.is_contradictory |= self.left[cell.index()].is_empty();
    }

    pub(super) fn with(&self, facts: impl IntoIterator<Item = Fact>) -> Self {
        let mut state = self.clone();
        facts.into_iter().for_each(|fact| state.learn(fact));
        state
    }

    /// The state that shows only what both of these show.
    pub(super) fn or(mut self, other: Self) -> Self {
        if self.is_contradictory {
            return other;
        }
        if !other.is_contradictory {
            self.left.iter_mut().zip(other.left).for_each(|(left, others)| *left |= others);
        }
        self
    }

    /// The state with a candidate true, and all that clash with it struck.
    fn taking(&self, candidate: Candidate) -> Self {
        let peers = self.size.layout().peers(candidate.cell).iter();
        let struck = peers.map(|&peer| Fact::Off(Candidate::new(peer, candidate.digit)));
        self.with(struck.chain([Fact::On(candidate)]))
    }

    /// The state in which a fact is false.
    pub(super) fn denying(&self, fact: Fact) -> Self {
        match fact {
            Fact::On(candidate) => self.with([Fact::Off(candidate)]),
            Fact::Off(candidate) => self.taking(candidate),
            Fact::Contradiction => self.clone(),
        }
    }
}

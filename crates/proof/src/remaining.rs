use ninefold_grid::{Cell, CellSet, Digit, DigitSet};
use ninefold_rules::Rules;

use crate::{Candidate, Constraint, Fact, Position};

/// The candidates left at some point of a proof. A filled cell has its digit as its one candidate.
#[derive(Clone)]
pub struct Remaining<'a> {
    pub(crate) rules: &'a Rules,
    cells: Vec<Slot>,
    /// The cells that are filled, or whose digit a fact has stated.
    settled: CellSet,
    is_contradictory: bool,
}

#[derive(Clone, Copy)]
struct Slot {
    left: DigitSet,
    displaced: DigitSet,
}

impl<'a> Remaining<'a> {
    /// Before a proof begins.
    pub fn of(position: &'a Position) -> Self {
        let slot = |cell: Cell| Slot { left: position.options(cell), displaced: DigitSet::EMPTY };
        Self {
            rules: position.rules(),
            cells: position.size().cells().map(slot).collect(),
            settled: position.digits().filled().map(|(cell, _)| cell).collect(),
            is_contradictory: false,
        }
    }

    /// The candidates of a cell.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()].left
    }

    /// The digit of a cell that is filled, or whose digit a fact has stated.
    pub fn settled_digit(&self, cell: Cell) -> Option<Digit> {
        self.digits(cell).only().filter(|_| self.settled.contains(cell))
    }

    /// Those of some cells that have this candidate.
    pub fn cells_with(&self, digit: Digit, among: CellSet) -> CellSet {
        among.iter().filter(|&cell| self.digits(cell).contains(digit)).collect()
    }

    /// Whether a candidate went only because a fact gave its cell another digit.
    pub fn is_displaced(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.cells[cell.index()].displaced.contains(digit)
    }

    /// The candidates left in a constraint.
    pub fn members(&self, constraint: Constraint) -> Vec<Candidate> {
        match constraint {
            Constraint::Cell(cell) => {
                self.digits(cell).iter().map(|digit| Candidate::new(cell, digit)).collect()
            }
            Constraint::Places(house, digit) => {
                let cells = self.rules.layout()[house]
                    .cells()
                    .iter()
                    .filter(|&&cell| self.digits(cell).contains(digit));
                cells.map(|&cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    /// The same for several. A candidate comes once for each that it is in.
    pub fn members_of_all(&self, constraints: &[Constraint]) -> Vec<Candidate> {
        constraints.iter().flat_map(|&constraint| self.members(constraint)).collect()
    }

    pub(crate) fn shows(&self, fact: Fact) -> bool {
        self.is_contradictory
            || match fact {
                Fact::On(Candidate { cell, digit }) => self.digits(cell).only() == Some(digit),
                Fact::Off(Candidate { cell, digit }) => !self.digits(cell).contains(digit),
                Fact::Contradiction => false,
            }
    }

    /// Takes in a fact, and gives its cell if that has no candidate left.
    pub(crate) fn learn(&mut self, fact: Fact) -> Option<Cell> {
        let (Fact::On(Candidate { cell, digit }) | Fact::Off(Candidate { cell, digit })) = fact
        else {
            self.is_contradictory = true;
            return None;
        };
        let slot = &mut self.cells[cell.index()];
        if matches!(fact, Fact::On(_)) {
            slot.displaced |= slot.left - digit;
            slot.left &= digit;
            self.settled |= cell;
        } else {
            slot.left -= digit;
        }
        self.is_contradictory |= slot.left.is_empty();
        slot.left.is_empty().then_some(cell)
    }

    pub(crate) fn with(&self, facts: impl IntoIterator<Item = Fact>) -> Self {
        let mut remaining = self.clone();
        facts.into_iter().for_each(|fact| _ = remaining.learn(fact));
        remaining
    }

    /// What is left if a fact is false. A true candidate strikes all that clash with it.
    pub(crate) fn denying(&self, fact: Fact) -> Self {
        match fact {
            Fact::On(candidate) => self.with([Fact::Off(candidate)]),
            Fact::Off(candidate) => {
                let struck = candidate.clashing_elsewhere(self.rules).map(Fact::Off);
                self.with(struck.chain([Fact::On(candidate)]))
            }
            Fact::Contradiction => self.clone(),
        }
    }
}

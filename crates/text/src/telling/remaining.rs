//! The candidates left at some point of a proof, which the proof itself does not spell out.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House};
use ninefold_logic::{Candidate, Constraint, Fact, Position, Rule};

#[derive(Clone)]
pub(super) struct Remaining {
    by_cell: Vec<DigitSet>,
    /// The cells whose digit the reader knows: they are filled, or a line has said so.
    settled: CellSet,
    /// The candidates that went only because their cell took another digit, which no line says.
    displaced: Vec<DigitSet>,
}

impl Remaining {
    pub(super) fn of(position: &Position) -> Self {
        Self {
            by_cell: position.to_candidates().sets().to_vec(),
            displaced: vec![DigitSet::EMPTY; position.size().area()],
            settled: position.digits().filled().map(|(cell, _)| cell).collect(),
        }
    }

    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    pub(super) fn settled_digit(&self, cell: Cell) -> Option<Digit> {
        self.digits(cell).only().filter(|_| self.settled.contains(cell))
    }

    pub(super) fn cells_with(&self, digit: Digit, among: CellSet) -> CellSet {
        among.iter().filter(|&cell| self.digits(cell).contains(digit)).collect()
    }

    pub(super) fn places(&self, digit: Digit, house: &House) -> CellSet {
        self.cells_with(digit, house.set())
    }

    pub(super) fn is_displaced(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.displaced[cell.index()].contains(digit)
    }

    /// The places that a digit has lost to other digits during the proof.
    pub(super) fn taken(&self, digit: Digit, house: &House) -> CellSet {
        house.set().iter().filter(|&cell| self.is_displaced(Candidate::new(cell, digit))).collect()
    }

    pub(super) fn members(&self, constraint: Constraint) -> Vec<Candidate> {
        match constraint {
            Constraint::Cell(cell) => {
                self.digits(cell).iter().map(|digit| Candidate::new(cell, digit)).collect()
            }
            Constraint::Places(house, digit) => {
                self.places(digit, house).iter().map(|cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    pub(super) fn members_of_all(&self, constraints: &[Constraint]) -> Vec<Candidate> {
        constraints.iter().flat_map(|&constraint| self.members(constraint)).collect()
    }

    /// The candidates that lie in more bases than covers.
    pub(super) fn fins(&self, bases: &[Constraint], covers: &[Constraint]) -> Vec<Candidate> {
        let (needed, covered) = (self.members_of_all(bases), self.members_of_all(covers));
        let times = |all: &[Candidate], one: &Candidate| all.iter().filter(|&it| it == one).count();
        let mut fins = needed.clone();
        fins.retain(|member| times(&needed, member) > times(&covered, member));
        fins.sort_unstable();
        fins.dedup();
        fins
    }

    /// Whether a rule's constraints plainly cannot be met, whatever a proof draws from them.
    pub(super) fn cannot_meet(&self, rule: &Rule) -> bool {
        match rule {
            Rule::OneOf(constraint) => self.members(*constraint).is_empty(),
            Rule::Cover { bases, covers } => {
                bases.len() > covers.len() && self.fins(bases, covers).is_empty()
            }
            _ => false,
        }
    }

    /// Takes in a fact, and returns its cell if that has no digit left.
    pub(super) fn learn(&mut self, fact: Fact) -> Option<Cell> {
        let cell = match fact {
            Fact::On(Candidate { cell, digit }) => {
                self.displaced[cell.index()] |= self.by_cell[cell.index()] - digit;
                self.by_cell[cell.index()] &= digit;
                self.settled |= cell;
                cell
            }
            Fact::Off(Candidate { cell, digit }) => {
                self.by_cell[cell.index()] -= digit;
                cell
            }
            Fact::Contradiction => return None,
        };
        self.digits(cell).is_empty().then_some(cell)
    }

    pub(super) fn with(&self, facts: &[Fact]) -> Self {
        let mut remaining = self.clone();
        for &fact in facts {
            remaining.learn(fact);
        }
        remaining
    }
}

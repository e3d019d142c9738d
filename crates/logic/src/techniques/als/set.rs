//! One almost locked set, and the proof of what it does when it loses a digit.

use ninefold_grid::{Digit, DigitSet, House, HouseId, SmallCellSet};

use crate::{Candidate, Constraint, Inference, Rule, SmallPosition};

/// Cells of a house, with one more digit than cells.
pub(super) struct Set {
    pub(super) house: HouseId,
    pub(super) cells: SmallCellSet,
    pub(super) digits: DigitSet,
    /// What it adds to the length of a proof.
    pub(super) length: usize,
}

impl Set {
    pub(super) fn new(house: &House, cells: SmallCellSet, digits: DigitSet) -> Self {
        let length = if digits.len() == 2 { 1 } else { 2 * (digits.len() - 1) };
        Self { house: house.id(), cells, digits, length }
    }

    pub(super) fn is_one_cell(&self) -> bool {
        self.digits.len() == 2
    }

    pub(super) fn places(&self, position: &SmallPosition, digit: Digit) -> SmallCellSet {
        self.cells & position.cells_with(digit)
    }

    pub(super) fn candidates(&self, position: &SmallPosition) -> impl Iterator<Item = Candidate> {
        position.candidates_in(self.cells, self.digits)
    }

    /// Without `lost` the set must hold `held`, so the victims, which see all its places, do not.
    pub(super) fn strikes(
        &self,
        position: &SmallPosition,
        lost: Digit,
        held: Digit,
        mut victims: SmallCellSet,
    ) -> Vec<Inference> {
        if let Some(cell) = self.cells.only() {
            let rule = Rule::OneOf(Constraint::Cell(cell));
            return vec![Inference::striking(rule, position.candidates_in(victims, held))];
        }
        // The held digit is counted in a house that it shares with the victims, which need not
        // be the set's own. Now and then it takes two to reach them all.
        let mut inferences = Vec::new();
        while let Some(shared) = position
            .houses_holding(self.places(position, held))
            .filter(|house| house.small_set().meets(victims))
            .max_by_key(|house| {
                ((house.small_set() & victims).len(), house.index() == self.house.index())
            })
        {
            let cover = |digit| {
                Constraint::Places(if digit == held { shared.id() } else { self.house }, digit)
            };
            let rule = Rule::Cover {
                bases: self.cells.iter().map(Constraint::Cell).collect(),
                covers: (self.digits - lost).iter().map(cover).collect(),
            };
            inferences.push(Inference::striking(
                rule,
                position.candidates_in(victims & shared.small_set(), held),
            ));
            victims -= shared.small_set();
        }
        // The rest see those places by a cage or a chess move. Denying one leaves the set too few.
        if !victims.is_empty() {
            let covers = (self.digits - lost - held).iter();
            let rule = Rule::Cover {
                bases: self.cells.iter().map(Constraint::Cell).collect(),
                covers: covers.map(|digit| Constraint::Places(self.house, digit)).collect(),
            };
            inferences.push(Inference::striking(rule, position.candidates_in(victims, held)));
        }
        inferences
    }
}

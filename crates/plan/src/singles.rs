//! Singles without their proofs, since a search looks at thousands and keeps few.

use ninefold_grid::{HouseId, HouseKind};
use ninefold_logic::{Step, Technique, UncheckedStep, Uniqueness};
use ninefold_proof::{Candidate, Constraint, Deduction, Fact, Inference, Position, Rule};

/// A cell with one digit left, or a digit with one place left in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    /// The cell or the house.
    pub constraint: Constraint,
    /// The digit to write.
    pub candidate: Candidate,
}

impl Single {
    /// The single that a step is, if it is one.
    pub fn of(step: &Step) -> Option<Self> {
        match (&step.inferences[..], &step.placements[..]) {
            (&[Inference { rule: Rule::OneOf(constraint), .. }], &[candidate]) => {
                Some(Self { constraint, candidate })
            }
            _ => None,
        }
    }

    /// Those in boxes come first, since the eye takes one in at a glance.
    pub(crate) fn all(position: &Position) -> impl Iterator<Item = Self> {
        let hidden = position.houses().rev().flat_map(move |house| {
            position.lone_places(house).map(|candidate| Self {
                constraint: Constraint::Places(house.id(), candidate.digit),
                candidate,
            })
        });
        let naked = position.size().cells().filter_map(|cell| {
            let candidate = Candidate::new(cell, position.candidates(cell).only()?);
            Some(Self { constraint: Constraint::Cell(cell), candidate })
        });
        hidden.chain(naked)
    }

    /// Less than any other step takes.
    pub(crate) fn effort(self, position: &Position) -> u32 {
        match self.constraint {
            Constraint::Places(house, _) if is_nearly_full(position, house) => 1,
            Constraint::Places(house, _) if position.house(house).kind() == HouseKind::Box => 2,
            Constraint::Places(..) => 3,
            Constraint::Cell(_) => 4,
        }
    }

    pub(crate) fn to_step(self, position: &Position) -> Option<Step> {
        let technique = match self.constraint {
            Constraint::Places(house, _) if is_nearly_full(position, house) => Technique::FullHouse,
            Constraint::Places(..) => Technique::HiddenSingle,
            Constraint::Cell(_) => Technique::NakedSingle,
        };
        let inference = Inference::new(Rule::OneOf(self.constraint), [Fact::On(self.candidate)]);
        let deduction = Deduction::new([self.candidate], vec![inference]);
        UncheckedStep { technique, deduction }.check(position, Uniqueness::Known).ok()
    }
}

/// Writes singles until none is left.
pub(crate) fn fill_singles(position: &mut Position) {
    loop {
        let open: Vec<Single> = Single::all(position).collect();
        if open.is_empty() {
            return;
        }
        open.into_iter().for_each(|single| position.place(single.candidate));
    }
}

fn is_nearly_full(position: &Position, house: HouseId) -> bool {
    position.missing(position.house(house)).len() == 1
}

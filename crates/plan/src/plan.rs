use ninefold_grid::Cell;
use ninefold_logic::{Cancelled, Step, Technique, Uniqueness, next_step, next_step_up_to};
use ninefold_proof::{Fact, Position};
use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::gather::Gathering;
use crate::replay::{Purpose, prune, refreshed, replay};

const WORK: u32 = 60_000;
/// A cell that takes more than this is not within easy reach.
const MOST_EFFORT_FOR_A_CELL: u32 = 100;
const MOST_STEPS_FOR_A_CELL: usize = 7;

/// Where a plan should lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// To whichever digit is nearest.
    AnyDigit,
    /// To the digit of this cell, by way of others if need be.
    Cell(Cell),
}

impl Goal {
    pub(crate) fn most_effort(self) -> u32 {
        match self {
            Self::AnyDigit => u32::MAX / 2,
            Self::Cell(_) => MOST_EFFORT_FOR_A_CELL,
        }
    }

    pub(crate) fn is_met_by(self, step: &Step) -> bool {
        step.placements
            .iter()
            .any(|placed| self == Self::AnyDigit || self == Self::Cell(placed.cell))
    }
}

/// Steps that lead to a digit. None of them can be left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Each holds once those before it are taken, and the last writes the digit. Where the digit is
    /// too far off to find, there is only the easiest step.
    pub steps: Vec<Step>,
}

impl Plan {
    /// How many steps it takes to bring the digit into sight. The single that then writes it does
    /// not count.
    pub fn steps_to_digit(&self) -> Option<usize> {
        let last = self.steps.last().filter(|last| !last.placements.is_empty())?;
        Some(self.steps.len() - usize::from(last.technique <= Technique::NakedSingle))
    }

    /// What is left of it in a later position, unless that is nothing or no longer holds.
    pub fn resumed(&self, position: &Position) -> Option<Self> {
        Self::of(position, &self.steps)
    }

    /// The steps that are needed, among some that end in a digit.
    fn of(position: &Position, steps: &[Step]) -> Option<Self> {
        let cell = steps.last()?.placements.first().filter(|&&it| position.has(it))?.cell;
        let (steps, _) = replay(position, steps, Purpose::Plan)?;
        Some(Self {
            steps: prune(position, steps, Purpose::Plan, |end| end.digits()[cell].is_some()),
        })
    }
}

/// The plan of least effort that can be found within a fixed amount of work.
///
/// It uses no step that concludes only what is in `shown`. With nothing shown, an unfinished position
/// always has a plan for [`Goal::AnyDigit`].
pub fn plan(
    position: &Position,
    goal: Goal,
    shown: &[Fact],
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Option<Plan>, Cancelled> {
    let easiest = match goal {
        Goal::AnyDigit => next_step(position, Uniqueness::Known, is_cancelled)?,
        Goal::Cell(_) => {
            next_step_up_to(position, Technique::AlsXz, Uniqueness::Known, is_cancelled)?
        }
    };
    let Some(easiest) = easiest else { return Ok(None) };
    let budget = Budget::new(WORK, Uniqueness::Known, is_cancelled);
    let found = Gathering::new(position, goal, shown, &budget).run(&easiest)?;
    let Some(plan) = found.and_then(|steps| Plan::of(position, &steps)) else {
        let serves = goal == Goal::AnyDigit && easiest.conclusions().any(|it| !shown.contains(&it));
        return Ok(serves.then(|| Plan { steps: vec![easiest] }));
    };
    let fresh = refreshed(position, &plan.steps, Purpose::Plan, is_cancelled)?;
    let plan = Plan::of(position, &fresh).unwrap_or(plan);
    Ok((goal == Goal::AnyDigit || plan.steps.len() <= MOST_STEPS_FOR_A_CELL).then_some(plan))
}

//! A plan for a digit, and how far the player has come in it.

use ninefold_logic::{Position, Step};
use ninefold_plan::{Goal, Plan, Single};
use ninefold_text::{Sentence, Words};
use serde::{Deserialize, Serialize};

use super::steps::Steps;
use crate::voice::Voice;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Planned {
    /// Those still to take. There is at least one.
    steps: Steps,
    pub(super) goal: Goal,
    taken: usize,
    /// Whether its next step holds only by the player's corner notes.
    pub(super) builds_on_notes: bool,
}

impl Planned {
    pub(super) fn new(position: Position, plan: Plan, goal: Goal) -> Self {
        let steps = Steps { position, all: plan.steps, are_in_turn: true };
        Self { steps, goal, taken: 0, builds_on_notes: false }
    }

    pub(super) fn position(&self) -> &Position {
        &self.steps.position
    }

    pub(super) fn next_step(&self) -> &Step {
        &self.steps.all[0]
    }

    /// The rest of it, if the player has begun to follow it and has written no other digit.
    pub(super) fn resumed(&self, position: &Position) -> Option<Self> {
        let mut followed = self.position().clone();
        followed.apply(self.next_step());
        let rest = self.plan().resumed(position)?;
        let taken = self.taken + self.steps.all.len() - rest.steps.len();
        let is_on_course =
            [self.position(), &followed].iter().any(|it| it.digits() == position.digits());
        (is_on_course && taken > 0)
            .then(|| Self { taken, ..Self::new(position.clone(), rest, self.goal) })
    }

    /// "1 of 2 steps to the next digit"
    pub(super) fn standing(&self, words: &Words) -> String {
        let goal = if self.goal == Goal::AnyDigit { "digit" } else { "cell" };
        match self.plan().steps_to_digit() {
            None => words.plan_is_long().to_owned(),
            Some(0) => words.plan_has_arrived(goal),
            Some(1) if self.taken == 0 => words.plan_only_step(goal),
            Some(left) => words.plan_step(self.taken + 1, self.taken + left, goal),
        }
    }

    /// Names the digit, if the next step brings it into sight.
    pub(super) fn sequel(&self, voice: Voice) -> Option<Sentence> {
        let [step, last] = &self.steps.all[..] else { return None };
        Some(voice.words.sequel(self.position().rules(), step, Single::of(last)?, voice.symbols))
    }

    fn plan(&self) -> Plan {
        Plan { steps: self.steps.all.clone() }
    }
}

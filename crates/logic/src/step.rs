use std::ops::Deref;

use ninefold_proof::{Proved, Rejection, check};
use serde::{Deserialize, Serialize};

use crate::{Deduction, Position, Technique, Uniqueness};

/// A deduction that the checker has accepted, with the name of its pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The name of the pattern.
    pub technique: Technique,
    proved: Proved,
}

/// A step as a search offers it or a file has it. It can be neither applied nor put into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UncheckedStep {
    /// The name of the pattern.
    pub technique: Technique,
    /// What it claims.
    pub deduction: Deduction,
}

impl UncheckedStep {
    /// Puts it to the checker.
    pub fn check(self, position: &Position, uniqueness: Uniqueness) -> Result<Step, Rejection> {
        Ok(Step { technique: self.technique, proved: check(position, self.deduction, uniqueness)? })
    }
}

impl Step {
    /// The same step, to be sent elsewhere or tried on another position.
    pub fn to_unchecked(&self) -> UncheckedStep {
        UncheckedStep { technique: self.technique, deduction: Deduction::clone(self) }
    }
}

impl Deref for Step {
    type Target = Proved;

    fn deref(&self) -> &Proved {
        &self.proved
    }
}

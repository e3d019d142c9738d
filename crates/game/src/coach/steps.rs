use ninefold_logic::{Position, Step, UncheckedStep, Uniqueness};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Steps with their position, so that they can be checked again when they come from a worker.
#[derive(Clone)]
pub(crate) struct Steps {
    pub(crate) position: Position,
    pub(crate) all: Vec<Step>,
    /// Whether each starts where the one before ended, or else they all start at the position.
    pub(crate) are_in_turn: bool,
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let all: Vec<UncheckedStep> = self.all.iter().map(Step::to_unchecked).collect();
        (&self.position, all, self.are_in_turn).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Steps {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (position, unchecked, are_in_turn): (Position, Vec<UncheckedStep>, bool) =
            Deserialize::deserialize(deserializer)?;
        let (mut here, mut all) = (position.clone(), Vec::new());
        for step in unchecked {
            let step = step.check(&here, Uniqueness::Known).map_err(D::Error::custom)?;
            if are_in_turn {
                here.apply(&step);
            }
            all.push(step);
        }
        Ok(Self { position, all, are_in_turn })
    }
}

//! The steps that a puzzle turns on.

use ninefold_logic::{Position, Technique, Uniqueness};
use ninefold_plan::shortest_path;
use ninefold_rules::Puzzle;
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use crate::coach::Explanation;
use crate::job::Task;
use crate::voice::Voice;

/// Finds those of the shortest path that are not singles, in a puzzle that has one solution.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindKeySteps(pub(super) Puzzle, pub(super) Voice);

impl Task for FindKeySteps {
    type Output = Vec<Explanation>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let mut position = Position::of(self.0);
        let mut key_steps = Vec::new();
        for step in shortest_path(&position, Uniqueness::Known, &|| watch.is_cancelled())? {
            let before = position.clone();
            position.apply(&step);
            if step.technique > Technique::NakedSingle {
                key_steps.push(Explanation::new(before, step, self.1));
            }
        }
        Ok(key_steps)
    }
}

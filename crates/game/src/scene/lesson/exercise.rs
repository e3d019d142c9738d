use ninefold_course::{Exercise, example, exercise};
use ninefold_logic::Technique;
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use crate::coach::Explanation;
use crate::job::Task;
use crate::voice::Voice;

/// Fetches a position in which a technique applies, with its step.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SetExercise {
    pub(super) technique: Technique,
    /// With none, the worked example.
    pub(super) seed: Option<u64>,
    pub(super) voice: Voice,
}

impl Task for SetExercise {
    type Output = Explanation;

    fn run(self, _: &Watch) -> Result<Explanation, Unfinished> {
        let Self { technique, seed, voice } = self;
        let found = seed.map_or_else(|| example(technique), |seed| exercise(technique, seed));
        let Exercise { position, step, .. } = found.ok_or(Unfinished::GaveUp)?;
        Ok(Explanation::new(position, step, voice))
    }
}

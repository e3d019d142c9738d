//! Whether an answer in practice is one that the technique gives.

use ninefold_logic::{Candidate, Step, Uniqueness, all_steps};
use ninefold_solve::{Limits, Search, Solvers, Unfinished, Watch};
use serde::{Deserialize, Serialize};

use crate::coach::Explanation;
use crate::job::Task;

/// Why an answer is not the one.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Miss {
    NotACandidate,
    False,
    /// It is true, but not by this technique.
    OtherReason,
}

/// Finds the step that an answer follows from. Any step of the technique will do, not only the one
/// meant.
#[derive(Serialize, Deserialize)]
pub(crate) struct Judge {
    pub(super) meant: Explanation,
    pub(super) answer: Candidate,
}

impl Task for Judge {
    type Output = Result<Explanation, Miss>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let Self { meant, answer } = self;
        let (position, places) = (&meant.position, !meant.step.placements.is_empty());
        let concludes = |step: &Step| {
            if places { &step.placements } else { &step.eliminations }.contains(&answer)
        };
        if concludes(&meant.step) {
            return Ok(Ok(meant));
        }
        if !position.has(answer) {
            let is_open = position.open_cells().contains(answer.cell);
            return Ok(Err(if places && is_open { Miss::False } else { Miss::NotACandidate }));
        }
        let mut supposed = position.to_candidates();
        supposed[answer.cell] = answer.digit.into();
        let solutions = Solvers::standard()
            .solve_under(position.rules(), &supposed, Search::quiet(Limits::ANY, watch))
            .count()?;
        if (solutions > 0) != places {
            return Ok(Err(Miss::False));
        }
        let steps =
            all_steps(position, meant.step.technique, Uniqueness::Known, &|| watch.is_cancelled())?;
        let explain = |step| Explanation::new(position.clone(), step, meant.voice);
        Ok(steps.into_iter().find(concludes).map(explain).ok_or(Miss::OtherReason))
    }
}

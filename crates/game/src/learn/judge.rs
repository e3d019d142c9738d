//! Whether an answer in practice is one that the technique gives.

use ninefold_logic::{Candidate, Position, Step, Uniqueness, all_steps, check};
use ninefold_solve::{Limits, Search, Solvers, Unfinished, Watch};
use serde::{Deserialize, Serialize};

use crate::job::Errand;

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
    pub(super) position: Position,
    pub(super) meant: Step,
    pub(super) answer: Candidate,
}

impl Errand for Judge {
    type Output = Result<Step, Miss>;

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        judge(&self.position, self.meant, self.answer, watch)
    }
}

fn judge(
    position: &Position,
    meant: Step,
    answer: Candidate,
    watch: &Watch,
) -> Result<Result<Step, Miss>, Unfinished> {
    let places = !meant.placements.is_empty();
    let concludes =
        |step: &Step| if places { &step.placements } else { &step.eliminations }.contains(&answer);
    if concludes(&meant) {
        return Ok(Ok(meant));
    }
    if !position.has(answer) {
        let is_open = position.open_cells().contains(answer.cell);
        return Ok(Err(if places && is_open { Miss::False } else { Miss::NotACandidate }));
    }
    let mut supposed = position.to_candidates();
    supposed[answer.cell] = answer.digit.into();
    let solutions =
        Solvers::standard().solve(&supposed, Search::quiet(Limits::ANY, watch)).count()?;
    if (solutions > 0) != places {
        return Ok(Err(Miss::False));
    }
    let steps = all_steps(position, meant.technique, Uniqueness::Known, &|| watch.is_cancelled())
        .map_err(|_| Unfinished::Cancelled)?;
    let is_proved = |step: &Step| check(position, step, Uniqueness::Known).is_ok();
    Ok(steps.into_iter().find(|step| concludes(step) && is_proved(step)).ok_or(Miss::OtherReason))
}

//! What every step is held to.

use anyhow::{Context, Result, bail, ensure};
use ninefold_grid::Grid;
use ninefold_logic::{Candidate, Position, Step, UncheckedStep, Uniqueness};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};

pub(super) fn solution_of(puzzle: &Grid) -> Result<Grid> {
    match Solvers::standard().verdict(&Puzzle::classic(puzzle.clone()), &Watch::default())? {
        Verdict::Unique(solution) => Ok(solution),
        _ => bail!("it is not a proper puzzle"),
    }
}

/// The checker must accept the step, and the solution must bear it out.
pub(super) fn ensure_sound(
    position: &Position,
    step: UncheckedStep,
    uniqueness: Uniqueness,
    solution: &Grid,
) -> Result<Step> {
    let name = step.technique.name();
    let step = step.check(position, uniqueness).with_context(|| format!("{name} in {position}"))?;
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    let agrees = step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true);
    ensure!(agrees, "{name} contradicts the solution");
    Ok(step)
}

//! Proves with a solver that some givens are not needed.

use ninefold_grid::{Candidates, Cell, Grid};
use ninefold_solve::{Limits, Search, Solver, Unfinished, Watch};

/// Whether a puzzle still has one solution, now that the `removed` cells are blank.
///
/// It had one before, so any other must differ in a removed cell. Looking for that alone is about
/// half the work of counting to two.
pub(crate) fn is_still_unique(
    puzzle: &Grid,
    solution: &Grid,
    removed: &[Cell],
    solver: &dyn Solver,
    guesses: u64,
    watch: &Watch,
) -> Result<bool, Unfinished> {
    let mut candidates = Candidates::from(puzzle);
    for (cell, digit) in removed.iter().filter_map(|&cell| Some((cell, solution[cell]?))) {
        candidates[cell] -= digit;
        if solver.solve(&candidates, Search::quiet(Limits::ANY.within(guesses), watch)).count()? > 0
        {
            return Ok(false);
        }
        candidates[cell] = digit.into();
    }
    Ok(true)
}

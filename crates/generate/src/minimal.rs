//! Puzzles that need every given.

use ninefold_grid::{Grid, Size};
use ninefold_solve::{Batch, Limits, Search, Solver, Solvers, Unfinished, Watch};

use crate::dig::Dig;
use crate::targeted::GUESSES_PER_REMOVAL;

/// A minimal puzzle needs every answer, so giving up early would only mean starting again.
const GUESSES_PER_MINIMAL_REMOVAL: u64 = 3000;

/// In rounds of trials.
const LOOK_AHEAD_INTERVAL: u32 = 20;
const GUESSES_TO_LOOK_AHEAD: u64 = 56;

/// The puzzles advance together, so that the solver gets whole batches.
pub(crate) fn dig_all(
    size: Size,
    mut digs: Vec<Dig>,
    solver: &dyn Solver,
    watch: &Watch,
) -> Result<Vec<Grid>, Unfinished> {
    if let Some(dig) = digs.first() {
        dig.check_solver(solver, GUESSES_PER_REMOVAL, watch)?;
    }
    for round in 0.. {
        if !try_next_removals(size, &mut digs, solver, watch)? {
            break;
        }
        if size > Size::NINE && round % LOOK_AHEAD_INTERVAL == 0 {
            digs.iter_mut().try_for_each(|dig| look_ahead(size, dig, solver, watch))?;
        }
    }
    Ok(digs.into_iter().map(Dig::into_puzzle).collect())
}

/// Finds out in one batch which of the givens still to be tried are plainly needed. It changes
/// no result, and halves the time of a large puzzle, whose trials come one at a time.
fn look_ahead(
    size: Size,
    dig: &mut Dig,
    solver: &dyn Solver,
    watch: &Watch,
) -> Result<(), Unfinished> {
    let (tried, total) = dig.progress();
    // Until half are gone, hardly any given is needed.
    if tried * 2 < total {
        return Ok(());
    }
    let mut batch = Batch::with_capacity(size, total - tried);
    let cells = dig.ask_ahead(&mut batch);
    let outcomes = solver.solve_batch(&batch, Limits::ANY.within(GUESSES_TO_LOOK_AHEAD), watch);
    for (cell, count) in cells.into_iter().zip(outcomes.counts) {
        match count {
            Ok(0) | Err(Unfinished::GaveUp) => {}
            Ok(_) => dig.keep(cell),
            Err(reason) => return Err(reason),
        }
    }
    Ok(())
}

/// Whether there were any left to try.
fn try_next_removals(
    size: Size,
    digs: &mut [Dig],
    solver: &dyn Solver,
    watch: &Watch,
) -> Result<bool, Unfinished> {
    let mut batch = Batch::with_capacity(size, digs.len());
    let mut on_trial = Vec::with_capacity(digs.len());
    for dig in digs {
        dig.decide_plain_trials();
        if dig.remove_on_trial(&mut batch) {
            on_trial.push(dig);
        }
    }
    let Some((tried, total)) = on_trial.first().map(|dig| dig.progress()) else {
        return Ok(false);
    };
    watch.report(tried, total);
    let outcomes =
        solver.solve_batch(&batch, Limits::ANY.within(GUESSES_PER_MINIMAL_REMOVAL), watch);
    for (index, (dig, count)) in on_trial.into_iter().zip(outcomes.counts).enumerate() {
        let other_solutions = match count {
            Err(Unfinished::GaveUp) => {
                let search = Search::quiet(Limits::ANY, watch);
                Solvers::standard().solve(&batch.candidates(index), search).count()?
            }
            count => count?,
        };
        dig.conclude(other_solutions == 0);
    }
    Ok(true)
}

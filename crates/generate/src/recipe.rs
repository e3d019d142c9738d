use ninefold_grid::{Grid, Size};
use ninefold_solve::{Batch, Limits, Search, Solver, Solvers, Unfinished, Watch};

use crate::dig::Dig;
use crate::{Seed, Symmetry};

/// The guesses that a solver may spend on one removal. Almost every 9×9 removal takes far fewer.
/// On 16×16 it keeps out the proofs that would take minutes, and that no player could follow.
const GUESSES_PER_REMOVAL: u64 = 200;

/// A minimal puzzle needs every answer, so giving up early would only mean starting again.
const GUESSES_PER_MINIMAL_REMOVAL: u64 = 3000;

const LOOK_AHEAD_INTERVAL: u32 = 20;
const GUESSES_TO_LOOK_AHEAD: u64 = 56;

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The shape of the board.
    pub size: Size,
    /// Which givens may go.
    pub method: Method,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
}

/// The rule for removing a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A hidden single restores it at once. No solver is used.
    Quick,
    /// The solver proves it needless, and hidden singles still solve the whole puzzle.
    Easy,
    /// The solver proves it needless within a budget.
    Proved,
    /// It is needless. Where the solver spends its budget, our standard one decides.
    Minimal,
}

impl Recipe {
    /// Makes a puzzle. It fails only if it is cancelled or the solver fails.
    pub fn make(&self, seed: Seed, solver: &dyn Solver, watch: &Watch) -> Result<Grid, Unfinished> {
        Ok(self.make_many([seed], solver, watch)?.swap_remove(0))
    }

    /// Makes a puzzle for each seed. They advance together, so that the solver gets whole batches.
    pub fn make_many(
        &self,
        seeds: impl IntoIterator<Item = Seed>,
        solver: &dyn Solver,
        watch: &Watch,
    ) -> Result<Vec<Grid>, Unfinished> {
        let mut digs: Vec<Dig> =
            seeds.into_iter().map(|seed| Dig::new(self.size, self.symmetry, seed)).collect();
        if self.method == Method::Quick {
            digs.iter_mut().for_each(Dig::dig_quickly);
        } else if let Some(dig) = digs.first() {
            // A solver that gives up even on a full grid would leave the board full.
            let search = Search::quiet(Limits::ANY.within(GUESSES_PER_REMOVAL), watch);
            solver.solve(&dig.solution().into(), search).count()?;
        }
        for round in 0.. {
            if !self.try_next_removals(&mut digs, solver, watch)? {
                break;
            }
            if self.method == Method::Minimal
                && self.size > Size::NINE
                && round % LOOK_AHEAD_INTERVAL == 0
            {
                digs.iter_mut().try_for_each(|dig| self.look_ahead(dig, solver, watch))?;
            }
        }
        Ok(digs.into_iter().map(Dig::into_puzzle).collect())
    }

    /// Finds out in one batch which of the givens still to be tried are plainly needed. It changes
    /// no result, and halves the time of a large puzzle, whose trials come one at a time.
    fn look_ahead(
        &self,
        dig: &mut Dig,
        solver: &dyn Solver,
        watch: &Watch,
    ) -> Result<(), Unfinished> {
        let (tried, total) = dig.progress();
        // Until half are gone, hardly any given is needed.
        if tried * 2 < total {
            return Ok(());
        }
        let mut batch = Batch::with_capacity(self.size, total - tried);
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
        &self,
        digs: &mut [Dig],

        solver: &dyn Solver,
        watch: &Watch,
    ) -> Result<bool, Unfinished> {
        let mut batch = Batch::with_capacity(self.size, digs.len());
        let mut on_trial = Vec::with_capacity(digs.len());
        for dig in digs {
            match self.method {
                Method::Easy => dig.skip_to_easy_removal(),
                Method::Minimal => dig.decide_plain_trials(),
                Method::Quick | Method::Proved => {}
            }
            if dig.remove_on_trial(&mut batch) {
                on_trial.push(dig);
            }
        }
        let Some((tried, total)) = on_trial.first().map(|dig| dig.progress()) else {
            return Ok(false);
        };
        watch.report(tried, total);
        let budget = if self.method == Method::Minimal {
            GUESSES_PER_MINIMAL_REMOVAL
        } else {
            GUESSES_PER_REMOVAL
        };
        let outcomes = solver.solve_batch(&batch, Limits::ANY.within(budget), watch);
        for (index, (dig, count)) in on_trial.into_iter().zip(outcomes.counts).enumerate() {
            let is_still_unique = match count {
                Err(Unfinished::GaveUp) if self.method == Method::Proved => false,
                Err(Unfinished::GaveUp) => {
                    Solvers::standard()
                        .solve(&batch.candidates(index), Search::quiet(Limits::ANY, watch))
                        .count()?
                        == 0
                }
                count => count? == 0,
            };
            dig.conclude(is_still_unique);
        }
        Ok(true)
    }
}

/// Makes the puzzle that [`Method::Quick`] does, which needs no solver and cannot fail.
pub fn quick_puzzle(size: Size, symmetry: Symmetry, seed: Seed) -> Grid {
    let mut dig = Dig::new(size, symmetry, seed);
    dig.dig_quickly();
    dig.into_puzzle()
}

//! A puzzle made to order.
//!
//! A try removes givens and puts back any whose loss makes the puzzle too hard, so the puzzle
//! climbs towards its goal. That rates far fewer hard puzzles than sifting finished ones would.

use std::cmp::Ordering;

use ninefold_grid::{Cell, Grid, Size};
use ninefold_solve::{Batch, Limits, Solver, Unfinished, Watch};

use crate::dig::Dig;
use crate::goal::Goal;
use crate::{Seed, Symmetry, Unmade};

/// The guesses that a solver may spend on one removal. Almost every 9×9 removal takes far fewer.
/// On 16×16 it keeps out the proofs that would take minutes, and that no player could follow.
pub(crate) const GUESSES_PER_REMOVAL: u64 = 200;

pub(crate) struct TargetedSearch<'a> {
    pub(crate) size: Size,
    pub(crate) symmetry: Symmetry,
    pub(crate) goal: Goal,
    /// Proves each removal. Without one, only givens that hidden singles restore can go.
    pub(crate) solver: Option<&'a dyn Solver>,
    pub(crate) watch: &'a Watch,
}

impl TargetedSearch<'_> {
    pub(crate) fn fill(&self, seed: Seed) -> Result<Grid, Unmade> {
        let (mut random, tries) = (seed.stream(), most_tries(self.size));
        for _ in 0..tries {
            let dig = Dig::from_stream(self.size, self.symmetry, &mut random);
            if let Some(puzzle) = self.try_once(dig)? {
                return Ok(puzzle);
            }
        }
        Err(Unmade::OutOfTries(tries))
    }

    fn try_once(&self, mut dig: Dig) -> Result<Option<Grid>, Unfinished> {
        if let Some(solver) = self.solver {
            dig.check_solver(solver, GUESSES_PER_REMOVAL, self.watch)?;
        }
        let mut is_met = false;
        while let Some(pair) = dig.lift_next() {
            if self.watch.is_cancelled() {
                return Err(Unfinished::Cancelled);
            }
            // Such a removal adds only hidden singles, so it needs no rating. Once the goal is met,
            // no other is worth rating. A hard level takes many tries, so there it needs no solver either.
            let is_harmless = dig.hidden_singles_restore(pair);
            let mut may_go = (is_harmless || !is_met)
                && self.goal.is_comfortable(dig.puzzle())
                && (is_harmless && self.goal.ignores_hidden_singles()
                    || self.is_proved(&dig, pair)?);
            if may_go && !is_harmless {
                let fit = self.goal.compare(dig.puzzle(), self.watch)?;
                (may_go, is_met) = (fit.is_le(), fit.is_eq());
            }
            dig.settle(may_go);
            let (tried, total) = dig.progress();
            self.watch.report(tried, total);
        }
        if !self.goal.ignores_hidden_singles() {
            is_met = self.goal.compare(dig.puzzle(), self.watch)? == Ordering::Equal;
        }
        Ok(is_met.then(|| dig.into_puzzle()))
    }

    /// Whether one solution is known to remain without the pair.
    fn is_proved(&self, dig: &Dig, pair: [Cell; 2]) -> Result<bool, Unfinished> {
        let Some(solver) = self.solver else { return Ok(dig.hidden_singles_restore(pair)) };
        let mut probes = Batch::with_capacity(self.size, pair.len());
        for &cell in if pair[0] == pair[1] { &pair[..1] } else { &pair } {
            probes.push_uniqueness_probe(dig.puzzle(), dig.solution(), cell);
        }
        let outcomes =
            solver.solve_batch(&probes, Limits::ANY.within(GUESSES_PER_REMOVAL), self.watch);
        outcomes.counts.into_iter().try_fold(true, |is_unique, count| match count {
            Err(Unfinished::GaveUp) => Ok(false),
            count => Ok(count? == 0 && is_unique),
        })
    }
}

/// A try on a small board is quick and seldom hard, and on a large one the reverse.
fn most_tries(size: Size) -> u32 {
    match size.side() {
        ..=6 => 20_000,
        7..=9 => 5_000,
        _ => 200,
    }
}

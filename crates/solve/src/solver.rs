use ninefold_grid::{Candidates, Grid};

use crate::{About, Batch, Limits, Outcome, Outcomes, Search, Stop, Unfinished, Verdict, Watch};

/// A way of solving. The same input always gives the same outcome.
pub trait Solver: Send + Sync {
    /// Its name, author and sizes.
    fn about(&self) -> &About;

    /// The WebAssembly module that it was loaded from, unless it is built in.
    fn module(&self) -> Option<&[u8]> {
        None
    }

    /// Reports every solution within the candidates to the search, each once, until told to stop.
    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop>;

    /// Carries out a search for solutions within the candidates.
    fn solve(&self, candidates: &Candidates, search: Search<'_>) -> Outcome {
        search.run(|search| self.explore(candidates, search))
    }

    /// Solves many puzzles, each within the limits. A solver that fails is not asked again: its
    /// failure is the answer to all the rest.
    fn solve_batch(&self, batch: &Batch, limits: Limits, watch: &Watch) -> Outcomes {
        let mut outcomes = Outcomes::unsolved(batch.puzzles().size(), batch.puzzles().len());
        for index in 0..batch.puzzles().len() {
            let outcome = self.solve(&batch.candidates(index), Search::quiet(limits, watch));
            outcomes.set(index, &outcome);
            if let Some(failure @ Unfinished::Failed(_)) = outcome.unfinished {
                outcomes.counts[index..].fill(Err(failure));
                break;
            }
        }
        outcomes
    }

    /// Solves a puzzle and proves that the solution is the only one.
    fn verdict(&self, puzzle: &Grid, watch: &Watch) -> Result<Verdict, Unfinished> {
        self.solve(&puzzle.into(), Search::new(Limits::UNIQUE, watch)).verdict()
    }
}

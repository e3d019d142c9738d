use ninefold_grid::{Candidates, Grid};

use crate::{About, Limits, Outcome, Search, Stop, Unfinished, Verdict, Watch};

/// A way of solving. The same input always gives the same outcome.
pub trait Solver: Send + Sync {
    /// Its name, author and sizes.
    fn about(&self) -> &About;

    /// Reports every solution within the candidates to the search, each once, until told to stop.
    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop>;

    /// Carries out a search for solutions within the candidates.
    fn solve(&self, candidates: &Candidates, search: Search<'_>) -> Outcome {
        search.run(|search| self.explore(candidates, search))
    }

    /// Solves many puzzles, each within the limits, and answers in the same order. A solver that
    /// fails is not asked again: its failure is the last outcome.
    fn solve_batch(&self, puzzles: &[Grid], limits: Limits, watch: &Watch) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = Vec::with_capacity(puzzles.len());
        for puzzle in puzzles {
            outcomes.push(self.solve(&puzzle.into(), Search::quiet(limits, watch)));
            if let Some(Outcome { unfinished: Some(Unfinished::Failed(_)), .. }) = outcomes.last() {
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

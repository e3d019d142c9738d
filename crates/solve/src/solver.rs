use ninefold_grid::Candidates;
use ninefold_rules::{Puzzle, Rules};

use crate::{
    About, Batch, Fault, Limits, Outcome, Outcomes, Search, Stop, Unfinished, Verdict, Watch,
};

/// A way of solving. The same input always gives the same outcome.
pub trait Solver: Send + Sync {
    /// Its name, author, sizes and rules.
    fn about(&self) -> &About;

    /// The WebAssembly module that it was loaded from, unless it is built in.
    fn module(&self) -> Option<&[u8]> {
        None
    }

    /// Reports every classic solution within the candidates to the search, each once, until told to stop.
    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop>;

    /// The same under other rules, all of which its [`About`] claims.
    fn explore_variant(
        &self,
        rules: &Rules,
        _: &Candidates,
        _: &mut Search<'_>,
    ) -> Result<(), Stop> {
        Err(Fault::UnsupportedSize(rules.size()).into())
    }

    /// Carries out a search for solutions within the candidates, under any rules that it takes.
    fn solve_under(&self, rules: &Rules, candidates: &Candidates, search: Search<'_>) -> Outcome {
        match self.about().refusal(rules) {
            Some(fault) => search.run(|_| Err(fault.into())),
            None if rules.is_classic() => self.solve(candidates, search),
            None => search.run(|search| self.explore_variant(rules, candidates, search)),
        }
    }

    /// The same under the classic rules.
    fn solve(&self, candidates: &Candidates, search: Search<'_>) -> Outcome {
        search.run(|search| self.explore(candidates, search))
    }

    /// Solves many puzzles, each within the limits. A solver that fails is not asked again: its
    /// failure is the answer to all the rest.
    fn solve_batch(&self, batch: &Batch, limits: Limits, watch: &Watch) -> Outcomes {
        one_by_one(batch, |index| {
            self.solve(&batch.candidates(index), Search::quiet(limits, watch))
        })
    }

    /// The same, with the rules of each.
    fn solve_variants(
        &self,
        rules: &[Rules],
        batch: &Batch,
        limits: Limits,
        watch: &Watch,
    ) -> Outcomes {
        one_by_one(batch, |index| {
            self.solve_under(&rules[index], &batch.candidates(index), Search::quiet(limits, watch))
        })
    }

    /// Solves a puzzle and proves that the solution is the only one.
    fn verdict(&self, puzzle: &Puzzle, watch: &Watch) -> Result<Verdict, Unfinished> {
        let search = Search::new(Limits::UNIQUE, watch);
        self.solve_under(puzzle.rules(), &puzzle.givens().into(), search).verdict()
    }
}

fn one_by_one(batch: &Batch, solve: impl Fn(usize) -> Outcome) -> Outcomes {
    let mut outcomes = Outcomes::unsolved(batch.puzzles().size(), batch.puzzles().len());
    for index in 0..batch.puzzles().len() {
        let outcome = solve(index);
        outcomes.set(index, &outcome);
        if let Some(failure @ Unfinished::Failed(_)) = outcome.unfinished {
            outcomes.counts[index..].fill(Err(failure));
            break;
        }
    }
    outcomes
}

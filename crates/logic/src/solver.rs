//! The techniques as a solver.

use std::sync::LazyLock;

use ninefold_grid::{Candidates, ClassicRules, Size};
use ninefold_solve::{
    About, Batch, Fault, Limits, Outcomes, Search, Solver, Solvers, Stop, Unfinished, Watch,
};

use crate::{Position, Technique, Uniqueness, next_step_up_to};

/// Everything up to this is cheap enough for any position.
const HARDEST_CHEAP: Technique = Technique::HiddenTriple;

/// Solves as a person would, with no technique that assumes one solution. Where logic stalls it
/// counts solutions by search, and then reports at least one guess.
#[derive(Clone, Copy, Debug)]
pub struct Logic;

impl Solver for Logic {
    fn about(&self) -> &About {
        static ABOUT: LazyLock<About> = LazyLock::new(|| About {
            sizes: Size::UP_TO_SIXTEEN.to_vec(),
            ..About::built_in("logic", "Logic")
        });
        &ABOUT
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        Techniques::All.explore(candidates, search)
    }

    /// Making a puzzle asks for a second solution thousands of times, and needs no steps.
    fn solve_batch(&self, batch: &Batch, limits: Limits, watch: &Watch) -> Outcomes {
        let techniques =
            if batch.seeks_second_solutions() { Techniques::Cheap } else { Techniques::All };
        techniques.solve_batch(batch, limits, watch)
    }
}

/// What is tried before searching.
#[derive(PartialEq, Eq)]
enum Techniques {
    Cheap,
    All,
}

impl Solver for Techniques {
    fn about(&self) -> &About {
        Logic.about()
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        if !self.about().sizes.contains(&candidates.size()) {
            return Err(Fault::UnsupportedSize(candidates.size()).into());
        }
        let mut position = Position::of_candidates(candidates);
        if position.givens().conflicts().next().is_some() {
            return Ok(());
        }
        reason(&mut position, HARDEST_CHEAP, search)?;
        // No logic can finish a puzzle with several solutions, and finding that out by trying
        // every technique would take minutes.
        if !position.digits().is_solved() && *self == Self::All {
            let limits = Limits::UNIQUE.within(search.limits().guesses);
            let count = Solvers::standard()
                .solve(&position.to_candidates(), Search::quiet(limits, search.watch()))
                .count();
            if count.map_err(Stop::Unfinished)? == 1 {
                reason(&mut position, Technique::HARDEST, search)?;
            }
        }
        if position.digits().is_solved() {
            return search.found(|| position.digits().clone());
        }
        if position.open_cells().iter().any(|cell| position.candidates(cell).is_empty()) {
            return Ok(());
        }
        search.guess()?;
        Solvers::standard().explore(&position.to_candidates(), search)
    }
}

fn reason(position: &mut Position, hardest: Technique, search: &Search<'_>) -> Result<(), Stop> {
    let blanks = position.givens().blanks().count();
    let is_cancelled = || search.watch().is_cancelled();
    while let Some(step) = next_step_up_to(position, hardest, Uniqueness::Unknown, &is_cancelled)
        .map_err(|_| Stop::Unfinished(Unfinished::Cancelled))?
    {
        position.apply(&step);
        search.reach(blanks - position.open_cells().len(), blanks);
    }
    Ok(())
}

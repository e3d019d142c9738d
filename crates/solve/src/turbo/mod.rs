//! The fast solver: sixteen searches to a vector.
//!
//! Other fast solvers spread one position over a vector. Here each position has a lane of its own
//! ([`board`]), so all sixteen run the same branch-free code ([`sweep`], [`step`]), and only
//! guessing and backtracking are done lane by lane ([`lanes`]). There are sixteen lanes on every
//! processor, so the order of the search is the same on all of them. Where to guess is a [`choice`],
//! which on a large board follows the recent [`failures`].

mod board;
mod branches;
mod choice;
mod failures;
mod lanes;
mod puzzles;
mod step;
mod sweep;
mod tally;
mod vector;

use std::sync::LazyLock;

use fearless_simd::Level;
use ninefold_grid::{Candidates, Digit, Grids, Size};
use ninefold_rules::{Rule, Rules};

use self::lanes::{SearchOptions, wants_many};
use self::puzzles::{Alone, Puzzles};
use self::tally::Tally;
use crate::{
    About, Batch, Limits, Outcomes, Sat, Search, Solver, Stop, Unfinished, Watch, general,
};

/// On a large board, a puzzle of a batch is set aside after this many guesses.
const BATCH_GUESS_LIMIT: u64 = 64;
/// The same when only a verdict is wanted. It counts the branches that have ended, since a sparse
/// board takes hundreds of guesses and hardly a dead end.
const BATCH_BRANCH_LIMIT: u64 = 128;

/// Vector backtracking, which hands the rare puzzle that it is bad at to [`Sat`], and variants
/// to the general engine.
#[derive(Clone, Copy, Debug)]
pub struct Turbo {
    level: Level,
}

impl Default for Turbo {
    /// Uses the widest instructions that this processor has.
    fn default() -> Self {
        Self { level: Level::new() }
    }
}

impl Turbo {
    /// One for each set of vector instructions that this processor has. They all search alike.
    pub fn at_every_level() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(|level| Self { level }).collect()
    }

    fn explore_alone(
        &self,
        candidates: &Candidates,
        favourites: &[Option<Digit>],
        search: &mut Search<'_>,
    ) -> Result<(), Stop> {
        // Each kernel adds to the download of the web game, so these rare sizes have none.
        if matches!(candidates.size(), Size::EIGHT | Size::TEN) {
            return general::explore(&Rules::classic(candidates.size()), candidates, search);
        }
        let mut solutions = Grids::empty(candidates.size(), 1);
        match self.count(candidates, favourites, search, &mut solutions)? {
            Some(count) => search.found_many(count, || solutions.grid(0)),
            None if wants_many(search.limits()) => self.count_from_a_solution(candidates, search),
            None => Sat.explore(candidates, search),
        }
    }

    /// SAT is good at finding a solution and very slow at listing thousands, so it only shows
    /// backtracking where to start.
    fn count_from_a_solution(
        &self,
        candidates: &Candidates,
        search: &mut Search<'_>,
    ) -> Result<(), Stop> {
        let limits = Limits::UNIQUE.within(search.guesses_left());
        let outcome = Sat.solve(candidates, Search::quiet(limits, search.watch()));
        search.add_guesses(outcome.guesses);
        let is_unique = outcome.count().map_err(Stop::Unfinished)? == 1;
        let Some(first) = outcome.first else { return Ok(()) };
        if is_unique {
            return search.found(|| first);
        }
        match self.count(candidates, first.digits(), search, &mut Grids::empty(first.size(), 1))? {
            Some(count) => search.found_many(count, || first),
            None => Sat.explore(candidates, search),
        }
    }

    /// The number of solutions up to the limit, or `None` if backtracking is abandoned.
    fn count(
        &self,
        candidates: &Candidates,
        favourites: &[Option<Digit>],
        search: &mut Search<'_>,
        solutions: &mut Grids,
    ) -> Result<Option<u64>, Stop> {
        let cells = candidates.size().cells();
        let givens = cells.filter(|&cell| candidates[cell].only().is_some()).count();
        let alone = Alone { candidates, favourites, givens, search };
        let limits = search.limits().within(search.guesses_left());
        let tally = self
            .search(&alone, limits, u64::MAX, search.watch(), solutions)
            .map_err(Stop::Unfinished)?[0];
        search.add_guesses(tally.guesses);
        Ok((!tally.is_abandoned).then_some(tally.solutions))
    }

    fn search(
        &self,
        puzzles: &impl Puzzles,
        limits: Limits,
        most_branches: u64,
        watch: &Watch,
        solutions: &mut Grids,
    ) -> Result<Vec<Tally>, Unfinished> {
        let options = &SearchOptions { level: self.level, limits, most_branches, watch };
        match solutions.size() {
            Size::FOUR => lanes::search::<2, 2, 16>(puzzles, options, solutions),
            Size::SIX => lanes::search::<2, 3, 36>(puzzles, options, solutions),
            Size::NINE => lanes::search::<3, 3, 81>(puzzles, options, solutions),
            Size::TWELVE => lanes::search::<3, 4, 144>(puzzles, options, solutions),
            Size::SIXTEEN => lanes::search::<4, 4, 256>(puzzles, options, solutions),
            // A size with no kernel is left to another method.
            _ => Ok(vec![Tally::abandoned(); puzzles.count()]),
        }
    }
}

impl Solver for Turbo {
    fn about(&self) -> &About {
        static ABOUT: LazyLock<About> =
            LazyLock::new(|| About { rules: Rule::ALL, ..About::built_in("turbo", "Turbo") });
        &ABOUT
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        self.explore_alone(candidates, &[], search)
    }

    fn explore_variant(
        &self,
        rules: &Rules,
        candidates: &Candidates,
        search: &mut Search<'_>,
    ) -> Result<(), Stop> {
        general::explore(rules, candidates, search)
    }

    fn solve_batch(&self, batch: &Batch, limits: Limits, watch: &Watch) -> Outcomes {
        let mut outcomes = Outcomes::unsolved(batch.puzzles().size(), batch.count());
        if limits.solutions == 0 {
            return outcomes;
        }
        // A long search is judged fairly, and ends sooner, when it has all the lanes to itself.
        let is_large = batch.puzzles().size() > Size::NINE && batch.count() > 1;
        let (shared_limits, most_branches) = if !is_large {
            (limits, u64::MAX)
        } else if batch.seeks_second_solutions() || wants_many(limits) {
            (limits.within(limits.guesses.min(BATCH_GUESS_LIMIT)), u64::MAX)
        } else {
            (limits, BATCH_BRANCH_LIMIT)
        };
        let solutions = &mut outcomes.solutions;
        let tallies = match self.search(batch, shared_limits, most_branches, watch, solutions) {
            Ok(tallies) => tallies,
            Err(reason) => {
                return Outcomes { counts: vec![Err(reason); batch.count()], ..outcomes };
            }
        };
        for (index, tally) in tallies.iter().enumerate() {
            if tally.is_abandoned && tally.guesses == limits.guesses {
                outcomes.counts[index] = Err(Unfinished::GaveUp);
            } else if tally.is_abandoned {
                let search = Search::quiet(limits.within(limits.guesses - tally.guesses), watch);
                let favourites = batch.favourites(index);
                let candidates = batch.candidates(index);
                let outcome =
                    search.run(|search| self.explore_alone(&candidates, favourites, search));
                outcomes.set(index, &outcome);
            } else {
                outcomes.counts[index] = Ok(tally.solutions);
            }
        }
        outcomes
    }
}

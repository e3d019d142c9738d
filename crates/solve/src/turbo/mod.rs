//! The fast solver: sixteen searches to a vector.
//!
//! Other fast solvers spread one position over a vector. Here each position has a lane of its own
//! ([`board`]), so all sixteen run the same branch-free code ([`sweep`], [`step`]), and only
//! guessing and backtracking are done lane by lane ([`crew`]). There are sixteen lanes on every
//! processor, so the order of the search is the same on all of them.

mod board;
mod branches;
mod choice;
mod crew;
mod puzzles;
mod step;
mod sweep;
mod tally;
mod vector;

use std::sync::LazyLock;

use fearless_simd::Level;
use ninefold_grid::{Candidates, Digit, Grids, Size};

use self::crew::Orders;
use self::puzzles::{Alone, Puzzles};
use self::tally::Tally;
use crate::{About, Batch, Limits, Outcomes, Sat, Search, Solver, Stop, Unfinished, Watch};

/// On a large board, a puzzle of a batch is set aside after this many guesses.
const GUESSES_IN_COMPANY: u64 = 64;

/// Vector backtracking, which hands the rare puzzle that it is bad at to [`Sat`].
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
        let size = candidates.size();
        let givens = size.cells().filter(|&cell| candidates[cell].only().is_some()).count();
        let mut solutions = Grids::empty(size, 1);
        let alone = Alone { candidates, favourites, givens, search };
        let tally = self
            .search(&alone, search.limits(), search.watch(), &mut solutions)
            .map_err(Stop::Unfinished)?[0];
        search.add_guesses(tally.guesses);
        if tally.is_abandoned {
            return Sat.explore(candidates, search);
        }
        search.found_many(tally.solutions, || solutions.grid(0))
    }

    fn search(
        &self,
        puzzles: &impl Puzzles,
        limits: Limits,
        watch: &Watch,
        solutions: &mut Grids,
    ) -> Result<Vec<Tally>, Unfinished> {
        let orders = &Orders { level: self.level, limits, watch };
        match solutions.size() {
            Size::FOUR => crew::search::<2, 2, 16>(puzzles, orders, solutions),
            Size::SIX => crew::search::<2, 3, 36>(puzzles, orders, solutions),
            Size::NINE => crew::search::<3, 3, 81>(puzzles, orders, solutions),
            Size::TWELVE => crew::search::<3, 4, 144>(puzzles, orders, solutions),
            Size::SIXTEEN => crew::search::<4, 4, 256>(puzzles, orders, solutions),
            // A size with no kernel is left to SAT.
            _ => Ok(vec![Tally::abandoned(); puzzles.count()]),
        }
    }
}

impl Solver for Turbo {
    fn about(&self) -> &About {
        static ABOUT: LazyLock<About> = LazyLock::new(|| About::built_in("turbo", "Turbo"));
        &ABOUT
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        self.explore_alone(candidates, &[], search)
    }

    fn solve_batch(&self, batch: &Batch, limits: Limits, watch: &Watch) -> Outcomes {
        let mut outcomes = Outcomes::unsolved(batch.puzzles().size(), batch.count());
        if limits.solutions == 0 {
            return outcomes;
        }
        // A long search is judged fairly, and ends sooner, when it has all the lanes to itself.
        let is_large = batch.puzzles().size() > Size::NINE && batch.count() > 1;
        let shared_limits =
            if is_large { limits.within(limits.guesses.min(GUESSES_IN_COMPANY)) } else { limits };
        let tallies = match self.search(batch, shared_limits, watch, &mut outcomes.solutions) {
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

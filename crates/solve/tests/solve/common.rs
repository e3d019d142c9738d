//! Seeded problems, for every test of the solvers.

use ninefold_grid::{Candidates, Digit, DigitSet, Grid, Size};
use ninefold_solve::{Classic, Limits, Outcome, Search, Solver, Watch};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn solve(solver: &dyn Solver, candidates: &Candidates, limits: Limits) -> Outcome {
    solver.solve(candidates, Search::new(limits, &Watch::default()))
}

pub(crate) fn random_solution(size: Size, seed: u64) -> Grid {
    let empty = Candidates::from(&Grid::empty(size));
    let watch = Watch::default();
    (seed..)
        .find_map(|seed| {
            let search = Search::new(Limits::ANY.within(2000), &watch);
            search.run(|search| Classic::explore_shuffled(&empty, seed, search)).first
        })
        .expect("some seed fills the board")
}

/// At a blankness of 1, a puzzle is as open as every solver can still count quickly.
pub(crate) fn blanked(solution: &Grid, blankness: f64, random: &mut Pcg32) -> Grid {
    let most_blank = if solution.size().side() > 9 { 0.55 } else { 0.8 };
    Grid::from_fn(solution.size(), |cell| {
        solution[cell].filter(|_| !random.random_bool(blankness.sqrt() * most_blank))
    })
}

/// Some cells of a solution are blanked; a few then get a wrong digit or lose candidates.
pub(crate) fn problems() -> impl Strategy<Value = Candidates> {
    let parts =
        (prop::sample::select(&Size::UP_TO_SIXTEEN[..]), any::<u32>(), 0.0..1.0, 0..2, 0..6);
    parts.prop_map(|(size, seed, blankness, wrong, narrowed): (_, _, f64, _, _)| {
        let mut random = Pcg32::seed_from_u64(seed.into());
        let puzzle = blanked(&random_solution(size, seed.into()), blankness, &mut random);
        let cells: Vec<_> = size.cells().collect();
        let mut candidates = Candidates::from(&puzzle);
        for _ in 0..wrong {
            let digit = Digit::new(random.random_range(1..=size.side() as u8)).expect("in range");
            candidates[cells[random.random_range(0..cells.len())]] = digit.into();
        }
        for _ in 0..narrowed {
            let cell = cells[random.random_range(0..cells.len())];
            candidates[cell] &= DigitSet::from_bits(
                random.random::<u32>() | random.random::<u32>() | random.random::<u32>(),
            );
        }
        candidates
    })
}

//! Every solver gives the same answers, and keeps to its limits.

use ninefold_grid::{Candidates, Digit, DigitSet, Grid, Size};
use ninefold_solve::{
    Classic, Limits, Outcome, Search, Solver, Solvers, Unfinished, Verdict, Watch,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn solve(solver: &dyn Solver, candidates: &Candidates, limits: Limits) -> Outcome {
    solver.solve(candidates, Search::new(limits, &Watch::default()))
}

fn random_solution(size: Size, seed: u64) -> Grid {
    let empty = Candidates::from(&Grid::empty(size));
    let watch = Watch::default();
    (seed..)
        .find_map(|seed| {
            let search = Search::new(Limits::ANY.within(2000), &watch);
            search.run(|search| Classic::explore_shuffled(&empty, seed, search)).first
        })
        .expect("some seed fills the board")
}

/// Some cells of a solution are blanked; a few then get a wrong digit or lose candidates.
fn problems() -> impl Strategy<Value = Candidates> {
    let parts = (prop::sample::select(&Size::ALL[..]), any::<u32>(), 0.0..1.0, 0..2, 0..6);
    parts.prop_map(|(size, seed, blankness, wrong, narrowed): (_, _, f64, _, _)| {
        let mut random = Pcg32::seed_from_u64(seed.into());
        let solution = random_solution(size, seed.into());
        let most_blank = if size.side() > 9 { 0.55 } else { 0.8 };
        let puzzle = Grid::from_fn(size, |cell| {
            solution[cell].filter(|_| !random.random_bool(blankness.sqrt() * most_blank))
        });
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn all_solvers_count_alike_and_give_true_solutions(candidates in problems()) {
        let expected = solve(&Classic, &candidates, Limits::solutions(20)).count();
        for solver in Solvers::built_in().iter() {
            let outcome = solve(solver.as_ref(), &candidates, Limits::solutions(20));
            prop_assert_eq!(&outcome.count(), &expected, "{}", solver.about().id);
            prop_assert_eq!(outcome.first.is_some(), outcome.solutions > 0);
            prop_assert!(outcome.first.is_none_or(|grid| candidates.is_solved_by(&grid)));
        }
    }
}

fn for_each_solver(check: impl Fn(&dyn Solver)) {
    for solver in Solvers::built_in().iter() {
        println!("checking {}", solver.about().id);
        check(solver.as_ref());
    }
}

#[test]
fn there_are_288_four_by_four_grids() {
    let empty = Candidates::from(&Grid::empty(Size::FOUR));
    for_each_solver(|solver| {
        assert_eq!(solve(solver, &empty, Limits::solutions(1000)).count(), Ok(288))
    });
}

#[test]
fn an_empty_board_is_ambiguous_and_a_solved_one_is_its_own_solution() {
    for size in Size::ALL {
        let solved = random_solution(size, 1);
        for_each_solver(|solver| {
            assert_eq!(
                solver.verdict(&Grid::empty(size), &Watch::default()),
                Ok(Verdict::Ambiguous)
            );
            assert_eq!(
                solver.verdict(&solved, &Watch::default()),
                Ok(Verdict::Unique(solved.clone()))
            );
        });
    }
}

#[test]
fn two_clashing_givens_have_no_solution() {
    for size in Size::ALL {
        let last_two: Vec<_> = size.cells().rev().take(2).collect();
        let clash = Grid::from_fn(size, |cell| Digit::new(1).filter(|_| last_two.contains(&cell)));
        for_each_solver(|solver| {
            assert_eq!(solver.verdict(&clash, &Watch::default()), Ok(Verdict::Unsolvable))
        });
    }
}

#[test]
fn a_solver_gives_up_exactly_at_its_budget() {
    let empty = Candidates::from(&Grid::empty(Size::SIXTEEN));
    for_each_solver(|solver| {
        let outcome = solve(solver, &empty, Limits::UNIQUE.within(10));
        assert_eq!((outcome.count(), outcome.guesses), (Err(Unfinished::GaveUp), 10));
    });
}

#[test]
fn an_endless_search_shows_progress_and_can_be_cancelled() {
    let empty = Candidates::from(&Grid::empty(Size::NINE));
    for_each_solver(|solver| {
        let watch = Watch::default();
        let outcome = std::thread::scope(|scope| {
            let worker = scope
                .spawn(|| solver.solve(&empty, Search::new(Limits::solutions(u64::MAX), &watch)));
            while watch.progress() == 0.0 {
                std::thread::yield_now();
            }
            watch.cancel();
            worker.join().unwrap()
        });
        assert_eq!(outcome.count(), Err(Unfinished::Cancelled));
    });
}

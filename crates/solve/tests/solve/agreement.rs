//! Every solver gives the same answers, and keeps to its limits.

use crate::common::{problems, random_solution, seeded, solve};
use ninefold_grid::{Candidates, Digit, Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{Classic, Limits, Search, Solver, Solvers, Unfinished, Verdict, Watch};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(400))]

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
    for size in Size::UP_TO_SIXTEEN {
        let solved = random_solution(size, 1);
        for_each_solver(|solver| {
            assert_eq!(
                solver.verdict(&Puzzle::classic(Grid::empty(size).clone()), &Watch::default()),
                Ok(Verdict::Ambiguous)
            );
            assert_eq!(
                solver.verdict(&Puzzle::classic(solved.clone()), &Watch::default()),
                Ok(Verdict::Unique(solved.clone()))
            );
        });
    }
}

#[test]
fn two_clashing_givens_have_no_solution() {
    for size in Size::UP_TO_SIXTEEN {
        let last_two: Vec<_> = size.cells().rev().take(2).collect();
        let clash = Grid::from_fn(size, |cell| Digit::new(1).filter(|_| last_two.contains(&cell)));
        for_each_solver(|solver| {
            assert_eq!(
                solver.verdict(&Puzzle::classic(clash.clone()), &Watch::default()),
                Ok(Verdict::Unsolvable)
            )
        });
    }
}

#[test]
fn a_contradiction_among_a_few_cells_is_not_met_again_under_every_guess() {
    // Peter Norvig's impossible puzzle, whose bottom box has two cells for 1, 5 and 6, and his
    // hardest, which has many solutions.
    for (puzzle, count) in [
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
        (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
    ] {
        let candidates = Candidates::from(&puzzle.parse::<Grid>().unwrap());
        for_each_solver(|solver| {
            assert_eq!(solve(solver, &candidates, Limits::UNIQUE.within(5000)).count(), Ok(count))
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

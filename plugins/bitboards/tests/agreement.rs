//! The example gives the same answers as a built-in solver.

use std::collections::BTreeSet;

use ninefold_bitboards::solve;
use ninefold_grid::{Candidates, DigitSet, Grid, Size};
use ninefold_plugin_kit::{Puzzle, run};
use ninefold_solve::{DancingLinks, Limits, Search, Solver, Watch};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn assert_agrees(candidates: &Candidates, limit: usize) {
    let size = candidates.size();
    let masks = size.cells().map(|cell| candidates[cell].bits()).collect();
    let outcome = run(solve, &Puzzle::new(size.box_rows(), size.box_columns(), masks), limit);
    let watch = Watch::default();
    let expected =
        DancingLinks.solve(candidates, Search::new(Limits::solutions(limit as u64), &watch));

    assert!(!outcome.gave_up);
    assert_eq!(outcome.solutions.len() as u64, expected.solutions);
    assert_eq!(BTreeSet::from_iter(&outcome.solutions).len(), outcome.solutions.len());
    for digits in &outcome.solutions {
        let grid = Grid::from_fn(size, |cell| size.digit(digits[cell.index()]));
        assert!(candidates.is_solved_by(&grid), "{grid}");
    }
}

#[test]
fn empty_boards_of_every_size_are_filled() {
    for size in Size::UP_TO_SIXTEEN {
        assert_agrees(&(&Grid::empty(size)).into(), 300);
    }
}

#[test]
fn clashing_givens_have_no_solution() {
    assert_agrees(&(&"11..............".parse::<Grid>().unwrap()).into(), 2);
}

#[test]
fn the_largest_board_is_solved() {
    let digit_of = |cell: usize| (cell / 25 * 5 + cell / 125 + cell) % 25;
    let masks = (0..625).map(|cell| if cell < 25 { (1 << 25) - 1 } else { 1 << digit_of(cell) });
    let outcome = run(solve, &Puzzle::new(5, 5, masks.collect()), 2);
    assert_eq!(outcome.solutions, [Vec::from_iter((0..625).map(|cell| digit_of(cell) as u8 + 1))]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_masks_give_the_same_count(
        size in select(&Size::UP_TO_SIXTEEN[..]),
        noise in vec((0..1000, any::<u32>()), 256),
    ) {
        let mut candidates = Candidates::from(&Grid::empty(size));
        let solved = DancingLinks.solve(&candidates, Search::new(Limits::ANY, &Watch::default()));
        let solution = Candidates::from(&solved.first.unwrap());
        for (cell, (kind, bits)) in size.cells().zip(noise) {
            let (right, any) = (solution[cell].bits(), bits & size.digits().bits());
            // With only a third given, some large boards would take minutes.
            candidates[cell] = DigitSet::from_bits(match kind {
                ..5 => any & !right,
                5..550 => right,
                550..750 => any | right,
                _ => size.digits().bits(),
            });
        }
        assert_agrees(&candidates, 20);
    }
}

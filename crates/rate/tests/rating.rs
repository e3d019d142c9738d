//! The rating, on puzzles of every size from `ninefold generate`.

use std::cell::Cell;

use ninefold_grid::{Grid, Size};
use ninefold_rate::{Rating, rate};
use ninefold_solve::Cancelled;

/// The ratings are this crate's own: they pin it, while `cargo xtask conformance` judges it.
fn pinned() -> impl Iterator<Item = (Grid, Rating)> {
    include_str!("rating_puzzles.txt").lines().map(|line| {
        let (puzzle, tenths) = line.split_once(' ').expect("a puzzle and its rating in tenths");
        (puzzle.parse().expect("a grid"), Rating::from_tenths(tenths.parse().expect("a number")))
    })
}

fn rated(puzzle: &Grid, ceiling: Rating) -> Option<Rating> {
    rate(puzzle, ceiling, &|| false).expect("nothing cancels it")
}

#[test]
fn puzzles_of_every_size_keep_their_ratings() {
    for (puzzle, rating) in pinned() {
        assert_eq!(rated(&puzzle, Rating::MAX), Some(rating), "{puzzle}");
    }
    assert!(
        Size::UP_TO_SIXTEEN.iter().all(|&size| pinned().any(|(puzzle, _)| puzzle.size() == size))
    );
}

/// Sudoku Explainer 1.2.1 itself gave these ratings.
#[test]
fn a_case_that_ends_in_a_clash_does_not_agree_on_its_last_node() {
    for (puzzle, tenths) in [
        ("...1.96...87...4.1....7...9.4...7..3..6...8...95...14..12...3.......5...5...6..24", 90),
        ("27.6..8..1.......3......79..9...1...6.5.....7.2..34...8....2.......9.2.....3..5.6", 89),
    ] {
        let rating = rated(&puzzle.parse().expect("a grid"), Rating::MAX);
        assert_eq!(rating, Some(Rating::from_tenths(tenths)), "{puzzle}");
    }
}

#[test]
fn a_puzzle_with_clashing_givens_cannot_be_finished() {
    let puzzle = "11..............".parse().expect("a grid");
    assert_eq!(rated(&puzzle, Rating::MAX), Some(Rating::MAX));
}

#[test]
fn a_ceiling_hides_ratings_above_it_and_changes_no_other() {
    for (puzzle, rating) in pinned() {
        for tenths in [0, 15, 28, 44, 70, rating.tenths() - 1, rating.tenths()] {
            let ceiling = Rating::from_tenths(tenths);
            let expected = (rating <= ceiling).then_some(rating);
            assert_eq!(rated(&puzzle, ceiling), expected, "{puzzle} under {ceiling}");
        }
    }
}

#[test]
fn a_last_cell_rates_one_and_a_full_grid_nothing() {
    for (puzzle, expected) in [("123434122143432.", "1.0"), ("1234341221434321", "0.0")] {
        let rating = rated(&puzzle.parse().expect("a grid"), Rating::MAX);
        assert_eq!(rating.map(|rating| rating.to_string()).as_deref(), Some(expected));
    }
}

#[test]
fn a_long_search_can_be_cancelled() {
    let asked = Cell::new(0);
    let is_cancelled = || asked.replace(asked.get() + 1) >= 100;
    assert_eq!(rate(&Grid::empty(Size::NINE), Rating::MAX, &is_cancelled), Err(Cancelled));
}

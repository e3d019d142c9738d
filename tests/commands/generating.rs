use std::collections::HashSet;

use ninefold_grid::{Grid, Size};

use crate::support::{generated, lines, ninefold, piped, solver_names};

type Partner = fn(usize, usize) -> (usize, usize);

const ROTATIONAL: Partner = |row, column| (8 - row, 8 - column);

fn has_pattern(puzzle: &Grid, partner: Partner) -> bool {
    puzzle.blanks().all(|cell| {
        let (row, column) = Size::NINE.row_and_column(cell);
        let (row, column) = partner(row, column);
        puzzle[Size::NINE.cell(row, column).expect("on the board")].is_none()
    })
}

fn assert_counts(puzzles: &[Grid], count: &str) {
    piped(&["count", "--solver", "sat"], lines(puzzles))
        .assert_answers(&vec![count; puzzles.len()], 0);
}

#[test]
fn the_default_is_one_rotational_nine_by_nine_and_new_each_time() {
    let puzzles = generated("");
    assert_eq!((puzzles.len(), puzzles[0].size()), (1, Size::NINE));
    assert!(has_pattern(&puzzles[0], ROTATIONAL), "{}", puzzles[0]);
    assert_counts(&puzzles, "1");
    assert_ne!(puzzles, generated(""));
}

#[test]
fn every_size_has_one_solution_by_every_method() {
    for side in [4, 6, 9, 12, 16] {
        // A minimal 16×16 takes too long for a test.
        for method in ["", "--quick", "--minimal"].iter().take(if side < 16 { 3 } else { 2 }) {
            let puzzles = generated(&format!("--size {side} {method} --seed 3"));
            assert_eq!(puzzles[0].size().side(), side);
            assert!(puzzles[0].blanks().count() > side);
            assert_counts(&puzzles, "1");
        }
    }
}

#[test]
fn n_puzzles_are_all_different_and_written_with_dots() {
    let run = ninefold(&["generate", "-n", "50", "--seed", "1"]);
    assert_eq!((run.output.len(), run.output.lines().collect::<HashSet<_>>().len()), (50 * 82, 50));
    assert!(run.output.chars().all(|symbol| matches!(symbol, '.' | '1'..='9' | '\n')));
    ninefold(&["generate", "-n", "0"]).assert_answers(&[], 0);
}

#[test]
fn a_minimal_puzzle_needs_every_given_and_has_no_symmetry() {
    for puzzle in generated("--minimal -n 3 --seed 1") {
        let without =
            |(gone, _)| Grid::from_fn(Size::NINE, |cell| puzzle[cell].filter(|_| cell != gone));
        assert_counts(&puzzle.filled().map(without).collect::<Vec<_>>(), "2");
        assert!(!has_pattern(&puzzle, ROTATIONAL));
    }
}

#[test]
fn each_symmetry_has_its_own_pattern() {
    let patterns: [(&str, Partner); 3] = [
        ("rotational", ROTATIONAL),
        ("mirror", |row, column| (row, 8 - column)),
        ("diagonal", |row, column| (column, row)),
    ];
    for symmetry in ["none", "rotational", "mirror", "diagonal"] {
        for method in ["", "--quick", "--minimal"] {
            let puzzle = &generated(&format!("--symmetry {symmetry} {method} --seed 1"))[0];
            for (name, partner) in patterns {
                assert_eq!(has_pattern(puzzle, partner), name == symmetry, "{name}: {puzzle}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    for solver in solver_names() {
        let make = |flags: &str| generated(&format!("--minimal --solver {solver} {flags}"));
        let puzzles = make("-n 12 --seed 7 --threads 1");
        assert_eq!(make("-n 12 --seed 7 --threads 2"), puzzles);
        assert_eq!(make("-n 12 --seed 7 --threads 7"), puzzles);
        assert_eq!(make("-n 3 --seed 7"), puzzles[..3]);
        assert!(!puzzles.contains(&make("--seed 8")[0]));
    }
}

//! `solve`, `count` and `solvers`.

use ninefold_grid::{ClassicRules, Grid, Size};

use crate::support::{
    CLASHING, EMPTY, PUZZLE, SOLUTION, UNSOLVABLE, generated, lines, ninefold, piped, solver_names,
};

#[test]
fn the_solvers_are_listed_one_a_line_name_first() {
    assert_eq!(ninefold(&["solvers"]).code, Some(0));
    assert_eq!(solver_names(), ["classic", "dlx", "sat", "turbo", "logic"]);
}

#[test]
fn every_solver_solves_every_size() {
    let of_size = |size: Size| generated(&format!("--size {} --quick --seed 1", size.side()));
    let puzzles: Vec<Grid> = Size::UP_TO_SIXTEEN.into_iter().flat_map(of_size).collect();
    for solver in solver_names() {
        let run = piped(&["solve", "--solver", &solver], lines(&puzzles));
        assert_eq!((run.code, run.output.lines().count()), (Some(0), puzzles.len()));
        for (line, puzzle) in run.output.lines().zip(&puzzles) {
            assert!(line.parse::<Grid>().unwrap().solves(puzzle), "{solver}: {line}");
            assert!(line.chars().all(|symbol| matches!(symbol, '1'..='9' | 'A'..='G')));
        }
    }
}

#[test]
fn an_improper_puzzle_is_exit_code_1_and_the_others_are_still_answered() {
    for solver in solver_names() {
        let input = lines([PUZZLE, EMPTY, CLASHING, UNSOLVABLE, SOLUTION]);
        piped(&["solve", "--solver", &solver], input).noting_one_stall(&solver).assert_answers(
            &[SOLUTION, "multiple solutions", "no solution", "no solution", SOLUTION],
            1,
        );
    }
    ninefold(&["solve", EMPTY]).assert_answers(&["multiple solutions"], 1);
    ninefold(&["solve", CLASHING]).assert_answers(&["no solution"], 1);
}

#[test]
fn any_count_is_exit_code_0_and_stops_at_two() {
    piped(&["count"], lines([PUZZLE, EMPTY, CLASHING, UNSOLVABLE]))
        .assert_answers(&["1", "2", "0", "0"], 0);
}

#[test]
fn every_solver_counts_up_to_the_limit() {
    for solver in solver_names() {
        for (limit, count) in [("1", "1"), ("100", "100"), ("288", "288"), ("1000", "288")] {
            ninefold(&["count", EMPTY, "--limit", limit, "--solver", &solver])
                .noting_one_stall(&solver)
                .assert_answers(&[count], 0);
        }
    }
}

#[test]
fn a_bad_line_is_invalid_and_named_and_does_not_stop_the_rest() {
    let input = lines([PUZZLE, &PUZZLE[1..], EMPTY, "oops", &PUZZLE.replacen('1', "Z", 1), PUZZLE]);
    let phrases = ["standard input: line 2: ", "80 cells", "line 4: ", "line 5: \"Z\""];
    piped(&["solve"], input.clone()).assert_complains(
        &[SOLUTION, "invalid", "multiple solutions", "invalid", "invalid", SOLUTION],
        &phrases,
    );
    piped(&["count"], input)
        .assert_complains(&["1", "invalid", "2", "invalid", "invalid", "1"], &phrases);
}

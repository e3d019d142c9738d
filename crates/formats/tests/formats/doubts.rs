//! What a reading assumed is told when its puzzle has no solution or several.

use ninefold_formats::Doubt;

use crate::support::{NINE, PROPER, SOLVED, only_entry, read, rows};

fn doubt(text: &str) -> Option<String> {
    Doubt::about(&only_entry(text)).map(|doubt| doubt.to_string())
}

fn from_zero(puzzle: &str) -> String {
    puzzle
        .chars()
        .map(|it| it.to_digit(10).and_then(|it| char::from_digit(it - 1, 10)).unwrap_or(it))
        .collect()
}

#[test]
fn digits_may_run_from_zero_beside_another_blank() {
    let list = |puzzle| format!("[{}]", rows(&from_zero(puzzle), "null", ",").join(","));
    assert_eq!(read(list(PROPER)), [PROPER]);
    assert_eq!(
        read(format!(r#"{{"puzzle":{},"solution":{}}}"#, list(PROPER), list(SOLVED))),
        [PROPER]
    );
    assert_eq!(read(format!("{}\n", from_zero(PROPER)).repeat(9)), [PROPER; 9]);
    assert_eq!(doubt(&list(PROPER)), None);
    assert_eq!(doubt(&list(NINE)).unwrap(), "its digits were taken to run from 0");
}

#[test]
fn the_other_reading_of_a_zero_is_told_if_it_has_one_solution() {
    // It has no 4, and its zero clashes with nothing.
    let told = doubt("10..3..22..3...1").unwrap();
    assert!(told.ends_with("with 0 for a blank it has exactly one solution"), "{told}");
}

#[test]
fn an_unusual_blank_is_told() {
    assert_eq!(doubt(&rows(NINE, "NA", ",").join("\n")).unwrap(), "\"NA\" was taken for a blank");
    assert_eq!(doubt(NINE), None);
}

#[test]
fn upright_boxes_are_told_where_they_would_help() {
    let wide = ".234564.612323.564564.313126.564531.";
    let upright = String::from_iter((0..36).map(|at| wide.as_bytes()[at % 6 * 6 + at / 6] as char));
    assert_eq!(doubt(wide), None);
    assert!(doubt(&upright).unwrap().ends_with("with upright boxes it has exactly one solution"));
}

#[test]
fn candidates_are_told_where_they_leave_one_solution() {
    let marks = "1 2 34 34\n3 14 13 23\n24 12 24 13\n14 34 23 13";
    let told = doubt(marks).unwrap();
    assert!(told.starts_with("only its givens were used"), "{told}");
}

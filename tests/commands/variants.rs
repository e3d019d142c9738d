//! Variants through every command.

use crate::support::{ninefold, piped};

const THERMO: &str = ".Shape~4x4.Thermo~R1C1~R1C2.~R1C3_3~R1C4_4~R2C1_3~R2C2_4~R2C3_1~R2C4_2~R3C3_4~R3C4_3~R4C1_4~R4C2_3";
const SOLUTION: &str = "1234341221434321";
const CLASSIC: &str = "1...3..22..3...1";

#[test]
fn a_variant_is_input_like_any_other() {
    ninefold(&["solve", THERMO]).assert_answers(&[SOLUTION], 0);
    let mixed = format!("{CLASSIC}\n{THERMO}\n.Shape~4x4.Thermo~R1C1~R1C2\n{CLASSIC}\n");
    piped(&["solve"], mixed.clone())
        .assert_answers(&[SOLUTION, SOLUTION, "multiple solutions", SOLUTION], 1);
    piped(&["count", "--limit", "1000"], mixed).assert_answers(&["1", "1", "144", "1"], 0);
    ninefold(&["rate", THERMO]).assert_answers(&["-\tbeginner"], 0);
}

#[test]
fn rules_are_never_dropped_in_silence() {
    let converted = piped(&["convert"], format!("{CLASSIC}\n{THERMO}\n")).output;
    assert!(
        converted.starts_with(&format!("{CLASSIC}\n.Shape~4x4"))
            && converted.contains(".Thermo~R1C1~R1C2")
    );
    ninefold(&["convert", THERMO, "--to", "line"]).assert_complains(&["invalid"], &["Thermometer"]);
    ninefold(&["solve", THERMO, "--solver", "dlx"]).assert_complains(&[], &["rules"]);
    ninefold(&["solve", ".Entropic~R1C1~R1C2~R1C3"]).assert_complains(&["invalid"], &["Entropic"]);
    for format in ["iss", "fpuzzles", "sudokupad"] {
        piped(&["solve"], ninefold(&["convert", THERMO, "--to", format]).output)
            .assert_answers(&[SOLUTION], 0);
    }
    assert!(
        ninefold(&["convert", THERMO, "--to", "svg", "--lang", "en"])
            .output
            .contains("Digits rise along a thermometer")
    );
}

#[test]
fn made_variants_have_one_solution_on_any_number_of_threads() {
    let made = |threads| {
        ninefold(&[
            "generate",
            "--rules",
            "killer,thermo",
            "-n",
            "3",
            "--seed",
            "5",
            "--threads",
            threads,
        ])
        .output
    };
    assert_eq!(made("1"), made("2"));
    assert!(made("1").lines().all(|line| line.contains(".Cage~") && line.contains(".Thermo~")));
    piped(&["count"], made("1")).assert_answers(&["1"; 3], 0);
    ninefold(&["generate", "--rules", "thermo", "--size", "6"])
        .assert_complains(&[], &["only at 9×9"]);
}

#[test]
fn the_rules_are_listed_by_the_names_that_generate_takes() {
    let list = ninefold(&["rules"]).output;
    let names = |use_: &str| {
        Vec::from_iter(list.lines().filter_map(|line| Some(line.split_once(use_)?.0.to_owned())))
    };
    assert_eq!(names("\tmade\t").len(), 16);
    assert!(names("\tread\t").contains(&"little-killer".to_owned()));
}

#[test]
fn the_largest_board_is_made_solved_and_given_a_level() {
    let puzzle = ninefold(&["generate", "--size", "25", "--seed", "1"]).output;
    let solution = piped(&["solve"], puzzle.clone()).output;
    assert_eq!((solution.trim().len(), solution.matches('P').count()), (625, 25));
    piped(&["rate"], puzzle).assert_answers(&["-\teasy"], 0);
}

#[test]
fn a_solver_refuses_a_size_that_it_lacks() {
    let large = ninefold(&["generate", "--size", "25", "--quick", "--seed", "1"]).output;
    piped(&["solve", "--solver", "logic"], large).assert_complains(&[], &["25"]);
}

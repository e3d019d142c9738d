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

#[test]
fn a_variant_is_explained_and_its_proofs_hold_under_its_own_rules_alone() {
    let killer =
        ninefold(&["generate", "--rules", "killer", "--level", "hard", "--seed", "1"]).output;
    let told = piped(&["explain", "--lang", "en"], killer.clone()).output;
    assert!(told.contains("Cage Combinations") && told.contains("up to 45 and the cage"), "{told}");
    for flags in [&["explain", "--json"][..], &["explain", "--json", "--shortest"]] {
        let proved = piped(flags, killer.clone()).output;
        piped(&["verify"], proved.clone()).assert_answers(&["ok"], 0);
        let (start, end) = (proved.find("_cage").unwrap(), proved.find("\",\"steps").unwrap());
        let bare = piped(&["verify"], [&proved[..start], &proved[end..]].concat()).output;
        assert!(bare.starts_with("step 1 ") && bare.contains("does not follow"), "{bare}");
    }
    let steps = piped(&["steps", "--technique", "cage-combinations", "--json"], killer).output;
    assert!(steps.matches("cage-combinations").count() > 5);
    piped(&["verify"], steps).assert_answers(&["ok"], 0);
}

/// A proof cites the primitives of its puzzle by rank, so this fails if their order changes.
#[test]
fn proofs_that_were_written_earlier_are_still_accepted() {
    let proofs = include_str!("variant-proofs.jsonl");
    piped(&["verify"], proofs).assert_answers(&vec!["ok"; proofs.lines().count()], 0);
}

#[test]
fn the_new_sizes_are_explained() {
    for size in ["8", "10", "25"] {
        let puzzle = ninefold(&["generate", "--size", size, "--seed", "1"]).output;
        let proved = piped(&["explain", "--json"], puzzle.clone()).output;
        assert_eq!(proved.matches("\"placements\":[{").count(), puzzle.matches('.').count());
        piped(&["verify"], proved).assert_answers(&["ok"], 0);
    }
}

#[test]
fn the_daily_variant_is_a_medium_puzzle_that_takes_no_other_flag() {
    let puzzle = ninefold(&["generate", "--daily-variant", "2027-01-01"]).output;
    piped(&["rate"], puzzle).assert_answers(&["-\tmedium"], 0);
    for flag in [["--level", "hard"], ["--seed", "1"]] {
        ninefold(&["generate", "--daily-variant", flag[0], flag[1]])
            .assert_complains(&[], &[flag[0]]);
    }
}

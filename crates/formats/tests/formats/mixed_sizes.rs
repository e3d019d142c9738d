//! Grids of several sizes in one file, with nothing but their width to tell them apart.

use crate::support::{FOUR, NINE, read, rows, sixteen};

const SIX: &str = "..1.6.6..1...34......23...5..1.2.6..";

#[test]
fn each_is_read_in_its_turn() {
    let sixteen = sixteen();
    let all = [FOUR, SIX, NINE, &sixteen];
    for (one, other) in all.into_iter().flat_map(|one| all.map(|other| (one, other))) {
        for puzzles in [&[one, other][..], &[one, other, one], &[one, one, other, SIX, other]] {
            for (blank, between, gap) in [(".", "", "\n\n"), ("0", " ", "\n\n"), (".", " ", "\n")] {
                let grids: Vec<String> =
                    puzzles.iter().map(|puzzle| rows(puzzle, blank, between).join("\n")).collect();
                assert_eq!(read(grids.join(gap)), puzzles, "\n{}", grids.join(gap));
            }
        }
    }
}

#[test]
fn a_miswritten_one_is_reported_and_not_passed_over() {
    let (mut six, nine) = (rows(SIX, ".", " "), rows(NINE, ".", " ").join("\n"));
    six[2].push_str(" 1");
    let found = read(format!("{nine}\n\n{}", six.join("\n")));
    assert_eq!(found[0], NINE);
    assert!(found.len() == 2 && found[1].starts_with("13: row 3 has 7"), "{found:?}");
}

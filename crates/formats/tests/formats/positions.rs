//! Pencil-mark grids, and the other ways to write down a position.

use crate::support::{FOUR, NINE, assert_refused, only_entry, played, read, rows};

pub(crate) const MARKS: &str = "\
.----------.---------.
| 1    24  | 234  4  |
| 3    4   | 14   2  |
:----------+---------:
| 2    14  | 4    3  |
| 4    34  | 24   1  |
'----------'---------'
";
const NOTES: &str = "r1c2:24 r1c3:234 r2c3:14 r3c2:14 r4c2:34 r4c3:24";

#[test]
fn lone_digits_are_givens_and_lists_are_notes() {
    let expected = ("1..434.22.434..1".to_owned(), NOTES.to_owned());
    assert_eq!(played(MARKS), expected);
    assert!(only_entry(MARKS).is_position);

    let annotated =
        MARKS.replace("234", "a2-34*").replace("34  |", "#34 |").replace(" 14 ", "(14)");
    assert_eq!(played(&annotated), expected);
    assert_eq!(played("1,24,234,4\n3,4,14,2\n2,14,4,3\n4,34,24,1"), expected);
    assert_eq!(
        played("   c1 c2 c3 c4\nr1 1 24 234 4\nr2 3 4 14 2\nr3 2 14 4 3\nr4 4 34 24 1"),
        expected
    );
}

#[test]
fn marked_givens_and_entries_are_told_apart() {
    let (givens, moves) = played("<1> 2 34 34\n34 34 1 12\n<2> 1 34 34\n34 34 12 12");
    assert_eq!(givens, "1.......2.......");
    assert!(moves.contains("r1c2=2") && moves.contains("r2c3:1 "), "{moves}");

    let (givens, moves) = played("1 u2 34 34\n34 34 12 12\n2 1 34 34\n34 34 12 12");
    assert_eq!((givens.as_str(), &moves[..6]), ("1.......21......", "r1c2=2"));
}

#[test]
fn a_row_of_every_candidate_is_not_a_puzzle_on_one_line() {
    let (givens, moves) = played(&(["123456789"; 9].join(" ") + "\n").repeat(9));
    assert_eq!((givens, moves.split(' ').count()), (".".repeat(81), 81));
}

#[test]
fn givens_then_digits_then_candidates_are_one_puzzle() {
    let grid = |puzzle| rows(puzzle, ".", "").join("\n") + "\n\n";
    let (givens, moves) = played(&[&grid(FOUR), &grid("1..43..22..3...1"), MARKS].concat());
    assert_eq!(givens, FOUR);
    assert!(moves.starts_with("r1c2:24 r1c3:234 r1c4=4 r2c2:4"), "{moves}");
}

#[test]
fn one_slip_of_the_finger_is_not_a_note() {
    assert_refused(
        "1 . . .\n3 . 12 2\n2 . . 3\n. . . 1",
        "2: \"12\" in row 2, column 3 is not a digit",
    );
}

#[test]
fn a_bad_row_of_candidates_is_named() {
    assert_refused(&MARKS.replace("| 4    3  |", "| 3 |"), "5: row 3 has 3 cells");
    assert_refused(&MARKS.replace("| 1    24  |", "| 24 |"), "2: row 1 has 3 cells");
    assert_refused(&MARKS.replace("| 2    14  | 4    3  |\n", ""), "the grid has 3 rows");
}

#[test]
fn a_library_line_keeps_what_was_not_struck() {
    let (givens, moves) = played(":0100:4:1+2..3..22..3...1:413::");
    assert_eq!(givens, FOUR);
    assert!(moves.starts_with("r1c2=2 r1c3:3 r1c4:4 r2c2:4"), "{moves}");
    assert_refused(&format!(":0100:4:{FOUR}:419::"), "\"419\" is not a digit, a row and a column");
}

#[test]
fn a_library_line_may_be_bare() {
    for between in [":", " "] {
        let (givens, moves) = played(&format!("+6{}{between}212 512", &NINE[1..]));
        assert_eq!((givens.as_str(), &moves[..7]), (NINE, "r1c1=6 "));
        assert!(!moves.contains("r1c2:2"), "{moves}");
    }
    assert_eq!(read(rows(NINE, ".", "").join("+")), [NINE]);
}

#[test]
fn a_line_may_spell_out_every_candidate() {
    let cell = |symbol| match symbol {
        '.' => "12......9".to_owned(),
        _ => ('1'..='9').map(|digit| if digit == symbol { digit } else { '.' }).collect(),
    };
    let (givens, moves) = played(&NINE.chars().map(cell).collect::<String>());
    assert_eq!((givens.as_str(), &moves[..8]), (NINE, "r1c1:129"));
}

pub(crate) const SDK: &str = "\
#D Under way
[Puzzle]\n1...\n3..2\n2..3\n...1
[State]\n12..\n3..2\n2..3\n...1
[PencilMarks]\n,,34,4\n,,,\n,,,\n,,,
[Colours]\n.1..\n.2..\n....\n....
";

#[test]
fn the_sections_of_an_sdk_file_are_one_game() {
    assert_eq!(played(SDK), (FOUR.to_owned(), "r1c2=2 r1c3:34 r1c4:4".to_owned()));
    assert!(!only_entry(SDK).is_position);
    assert_eq!(read(SDK.repeat(2)), [FOUR; 2]);
    assert_refused(&SDK.replace("12..", "42.."), "8: row 1, column 1 does not keep");
    assert_refused(&SDK.replace("34,4", "34,5"), "13: \"5\" in row 1, column 4");
}

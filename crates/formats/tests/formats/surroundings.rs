//! What lies round a grid is ignored, and never becomes a puzzle.

use std::io::{self, Read};

use ninefold_formats::{Flaw, ReadError, Reader, Stored};
use ninefold_grid::Cell;

use crate::support::{FOUR, NINE, PROPER, SOLVED, assert_refused, only_entry, played, read, rows};

fn grid(puzzle: &str, blank: &str, between: &str) -> String {
    rows(puzzle, blank, between).join("\n") + "\n"
}

fn list(puzzle: &str, cell: impl Fn(usize, char) -> String) -> String {
    format!("[{}]", Vec::from_iter(puzzle.char_indices().map(|(at, it)| cell(at, it))).join(","))
}

#[test]
fn grids_side_by_side_are_each_read_and_a_solution_among_them_is_not() {
    for (blank, between, apart) in [(".", " ", "    "), ("", ",", ",,"), ("0", "", " ")] {
        let [nine, proper, solved] = [NINE, PROPER, SOLVED].map(|it| rows(it, blank, between));
        let row =
            |at: usize| [&nine, &proper, &solved].map(|it| it[at].as_str()).join(apart) + "\n";
        assert_eq!(read(String::from_iter((0..9).map(row))), [NINE, PROPER]);
    }
}

#[test]
fn any_one_word_may_be_the_blank() {
    for blank in ["NA", "NaN", "-1", "#N/A", "empty"] {
        assert_eq!(read(grid(PROPER, blank, ",") + "\n" + &grid(SOLVED, "", ",")), [PROPER]);
        assert_eq!(read(rows(PROPER, blank, ",").join(",")), [PROPER], "{blank}");
    }
}

#[test]
fn latex_and_frames_with_spacers_read() {
    let table = rows(NINE, "", " & ").join(" \\\\ \\hline\n").replace('7', "\\textbf{7}");
    assert_eq!(read(format!("\\begin{{tabular}}{{|ccc|}}\n{table}\n\\end{{tabular}}")), [NINE]);
    assert_eq!(
        read(format!("\\begin{{sudoku}}\n|{}|.", rows(NINE, "", "|").join("|.\n|"))),
        [NINE]
    );
    assert_eq!(
        read(
            "| 1     |       |\n+   +   +   +   +\n| 3     |     2 |\n+---+---+---+---+\n| 2     |     3 |\n+   +   +   +   +\n|       |     1 |"
        ),
        [FOUR]
    );
}

#[test]
fn a_puzzle_is_found_in_a_sentence_and_in_a_row_of_a_table() {
    let (zeros, cells) = (PROPER.replace('.', "0"), |it| rows(it, "0", ",").join(","));
    let header = Vec::from_iter((0..81).map(|column| format!("c{column}"))).join(",");
    for text in [
        format!("请解{zeros}谢谢"),
        format!("这道题是{zeros}。"),
        format!("Here it is:\n{PROPER}\nAny ideas?"),
        format!("Puzzle: {PROPER}\nSolution: {SOLVED}"),
        format!("{header}\n{}", cells(PROPER)),
        format!(",{header}\n0,{}", cells(PROPER)),
        format!("{},{}", cells(PROPER), cells(SOLVED)),
        format!("puzzle,solution\n\"[{}]\",\"[{}]\"", cells(PROPER), cells(SOLVED)),
    ] {
        assert_eq!(read(&text), [PROPER], "{text}");
    }
}

#[test]
fn a_cell_may_be_an_object_and_only_its_givens_count() {
    let digit = |symbol: char| symbol.to_digit(10).unwrap_or(0);
    let solved = |at: usize| digit(SOLVED.as_bytes()[at].into());
    for text in [
        list(PROPER, |_, it| format!(r#"{{"val":{}}}"#, digit(it))),
        list(PROPER, |at, it| format!(r#"{{"value":{},"isFixed":{}}}"#, solved(at), it != '.')),
        list(PROPER, |at, it| format!(r#"{{"digit":{},"editable":{}}}"#, solved(at), it == '.')),
        list(PROPER, |at, _| {
            let (row, column) = (at % 9, at / 9);
            let value = digit(PROPER.as_bytes()[row * 9 + column].into());
            format!(r#"{{"row":{row},"col":{column},"value":{value}}}"#)
        }),
    ] {
        assert_eq!(read(&text), [PROPER], "{text}");
    }
}

#[test]
fn a_board_as_it_was_left_is_no_second_puzzle() {
    let begun = PROPER.replacen('.', "4", 1);
    let mask = list(PROPER, |_, it| (it != '.').to_string());
    for text in [
        format!(r#"{{"start":"{PROPER}","now":"{begun}"}}"#),
        format!(r#"{{"now":"{begun}","start":"{PROPER}"}}"#),
        format!(r#"{{"board":"{begun}","mask":{mask}}}"#),
    ] {
        assert_eq!(played(&text), (PROPER.to_owned(), "r1c1=4".to_owned()), "{text}");
    }
}

#[test]
fn a_solution_is_not_given_for_a_puzzle_that_could_not_be_read() {
    let mask = String::from_iter(PROPER.chars().map(|it| if it == '.' { '1' } else { '0' }));
    let clues = list(&PROPER[..27], |at, it| format!("[{},{},\"{it}\"]", at / 9, at % 9));
    for text in [
        format!("<input value='{SOLVED}'><input value='{mask}'>"),
        format!(r#"{{"clues":{clues},"solution":"{SOLVED}"}}"#),
        format!("\"{} \",{SOLVED}", PROPER.replace('.', " ")),
    ] {
        assert_refused(&text, "finished grid");
    }
    let broken = grid(PROPER, ".", "").replacen('.', "", 1) + &grid(SOLVED, "", "");
    assert!(read(&broken).iter().all(|it| it.contains(": ")), "{:?}", read(&broken));
    assert_eq!(read(format!("Grid 12\n{}", grid(SOLVED, "", " "))), [SOLVED]);
}

#[test]
fn a_refusal_names_the_true_cause() {
    for (text, cause) in [
        ("quizzes,solutions\n9.70000E+79,1.97543E+80".to_owned(), "rounded its digits away"),
        (format!("4.3E+78,{SOLVED}"), "rounded its digits away"),
        ("1 . 2 . . 3 . . 4 . .\n".repeat(7), "7 rows of 11 cells"),
        (NINE[..50].to_owned(), "50 cells here, and no board"),
        (
            list(PROPER, |at, it| {
                if at == 1 { "\"n/a\"".into() } else { it.to_digit(10).unwrap_or(0).to_string() }
            }),
            "\"n/a\" in row 1, column 2",
        ),
        ("%PDF-1.7\n1 0 obj".to_owned(), "a PDF"),
        ("GIF89a".to_owned(), "a picture"),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn what_nearly_reads_leaves_a_draft_with_its_trouble_marked() {
    let draft = |text: &str| {
        let draft = only_entry(text).draft.expect("a draft");
        (draft.digits.to_string(), Vec::from_iter(draft.trouble.iter().map(Cell::index)))
    };
    assert_eq!(draft("1...\n3.Z2\n2..3\n...1"), (FOUR.to_owned(), vec![6]));
    assert_eq!(draft("1...\n3..2\n2..\n...1"), ("1...3..22......1".to_owned(), vec![8, 9, 10, 11]));
    assert_eq!(draft("1...\n3..2\n2..3"), ("1...3..22..3....".to_owned(), vec![12, 13, 14, 15]));
    assert_eq!(draft(&NINE[..80]), (NINE.to_owned(), vec![80]));
}

#[test]
fn grids_are_handed_out_long_before_the_input_ends() {
    for gap in ["", "\n", "Next\n"] {
        let text = (grid(PROPER, "", ",") + gap).repeat(1000);
        assert_eq!(read(&text), [PROPER; 1000]);
        let mut unread = text.repeat(3).into_bytes();
        let mut source = io::Cursor::new(&mut unread);
        assert!(Reader::new(source.by_ref()).next().is_some_and(|entry| entry.is_ok()));
        assert!(source.position() < text.len() as u64);
    }
}

#[test]
fn a_file_of_grids_that_is_known_to_be_too_large_is_refused_early() {
    let text = (grid(PROPER, ".", "") + "\n").repeat(1000);
    let mut reader = Reader::of_feed(Stored(text.as_bytes(), Some(65 << 20)), None);
    assert!(matches!(reader.find_map(Result::err), Some(ReadError::TooLarge)));
}

#[test]
fn a_run_of_grids_that_has_lost_a_row_gives_no_mixture() {
    let text = [grid(PROPER, ".", ""), grid(NINE, ".", "")].concat().repeat(3);
    let cut = text.replacen("6...2.98.\n", "", 1);
    let puzzles =
        Reader::new(cut.as_bytes()).map(|entry| entry.unwrap().puzzle.map(|it| it.to_string()));
    let puzzles: Vec<Result<String, Flaw>> = puzzles.collect();
    assert!(puzzles.iter().any(Result::is_err));
    assert!(puzzles.iter().flatten().all(|it| it == PROPER || it == NINE), "{puzzles:?}");
}

#[test]
fn a_first_row_that_counts_up_is_no_header_above_an_empty_line() {
    let solved =
        "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
    for first in ["1.23...4.", "123456789"] {
        let is_kept = |at: usize| at.is_multiple_of(2) && !"234".contains(&solved[at..=at]);
        let rest =
            String::from_iter((9..81).map(|at| if is_kept(at) { &solved[at..=at] } else { "." }));
        let puzzle = format!("{first}{rest}");
        assert_eq!(read(grid(&puzzle, "", ",") + ",,,,,,,,\n"), [puzzle]);
    }
}

#[test]
fn a_corner_that_looks_like_a_smaller_grid_is_part_of_its_puzzle() {
    for puzzle in [
        "1....3....94......286....1..5..41......68.4...2.....9...283..........63..6.1..9..",
        "............3..5.19..2..64......3...8..54.2...7....3.5.6..5......21.9.....37.4..9",
    ] {
        assert_eq!(read(grid(puzzle, "", ",")), [puzzle]);
    }
}

#[test]
fn empty_rows_in_a_grid_are_told_from_those_between_grids() {
    // The first also has one solution if it is taken from a row higher.
    let puzzles = [
        "81..3...5..456.73...........56...28.2.......4...2.9...6....3.7..3548.............",
        ".14.9.......3......295.6.........8.6..8.1.32..4....7....6..8.7.....5..32..7..24..",
    ];
    let all = [PROPER, puzzles[0], puzzles[1], NINE];
    assert_eq!(read(all.map(|it| grid(it, "", ",")).join(",,,,,,,,\n")), all);
}

#[test]
fn a_sheet_of_empty_rows_holds_no_puzzle() {
    let empty = ",,,,,,,,\n".repeat(1000);
    assert_eq!(read(grid(PROPER, "", ",") + &empty), [PROPER]);
    assert!(matches!(Reader::new(empty.as_bytes()).next(), Some(Err(ReadError::NoPuzzle))));
}

#[test]
fn a_heading_does_not_stand_in_for_a_row_of_dashes() {
    for (heading, puzzle) in [
        ("No. 113", "2...1..44..2...."),
        ("130.", "....2.1.12..3..."),
        ("100.", "43......3......2"),
    ] {
        assert_eq!(read(format!("{heading}\n{}", grid(puzzle, "-", " "))), [puzzle]);
    }
}

#[test]
fn labels_are_no_first_column() {
    assert_eq!(read("1;4;3;;\n2;;;;\n3;;;;\n4;2;;1;\n"), ["43..........2.1."]);
    let text = "1 3*|**    31|42\n2 *4|**    24|13\n3 **|*1    43|21\n4 *2|**    12|34\n";
    assert_eq!(read(text), ["3....4.....1.2.."]);
}

#[test]
fn empty_margins_make_no_board_of_words_and_no_larger_board_of_a_slip() {
    let puzzle = grid(PROPER, "", ",");
    assert_eq!(
        read(format!("{puzzle}Read me\nMade for you,,,\nGood luck,,,\n,,,\n,,,\n")),
        [PROPER]
    );
    let padded = puzzle.replacen('6', "NaN", 1).replace('\n', ",,,\n");
    let flaw = only_entry(&(padded + &",,,,,,,,,,,\n".repeat(3))).puzzle.unwrap_err();
    assert!(flaw.to_string().ends_with("is not a digit of a 9×9 board"), "{flaw}");
}

#[test]
fn a_title_in_a_row_of_sixteen_fields_is_no_small_puzzle() {
    let text = format!("Monday's sheet{}\n\n{}", ",".repeat(15), grid(PROPER, "", ","));
    assert_eq!(read(text), [PROPER]);
}

#[test]
fn a_stray_empty_line_does_not_cost_a_grid_that_another_follows() {
    let first = grid(PROPER, ".", " ").replacen('\n', "\n\n", 2);
    assert_eq!(read(format!("{first}\n{}", grid(NINE, ".", " "))), [PROPER, NINE]);
}

#[test]
fn a_heading_of_four_characters_is_no_row_above_rows_with_spaces() {
    let puzzle = "..13......2.1...";
    let text = (141..145).map(|number| format!("{number}.\n{}", grid(puzzle, ".", " ")));
    assert_eq!(read(String::from_iter(text)), [puzzle; 4]);
}

#[test]
fn a_space_or_a_word_after_the_last_row_makes_no_heading_of_the_first() {
    for end in [" ", "   done"] {
        assert_eq!(read(format!("1...\n3..2\n2..3\n...1{end}\n")), ["1...3..22..3...1"]);
    }
}

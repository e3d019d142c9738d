//! Lines and grids as people type and save them.

use std::io::{self, Read};

use ninefold_formats::{ReadError, Reader};
use ninefold_grid::Digit;

use crate::support::{FOUR, NINE, read, rows, sixteen};

#[test]
fn a_line_reads_with_any_blank_and_any_company() {
    let lines = [
        NINE.replace('.', "0"),
        NINE.replace('.', "-"),
        format!("  \"{NINE}\"  # from Monday's paper"),
        format!("id,puzzle,rating\n17,{NINE},2.3"),
        format!("00015097c6c3 {NINE}  7.2"),
        format!("Puzzles of 2024-01-05\n\n{NINE}\n\n"),
        rows(NINE, "0", "").join(" "),
        format!("[[{}]]", rows(NINE, "0", ", ").join("], [")),
    ];
    for line in lines {
        assert_eq!(read(&line), [NINE], "{line}");
    }
}

#[test]
fn a_grid_reads_with_any_separator_and_a_title() {
    for (blank, between) in [
        (".", ""),
        ("0", " "),
        ("", ","),
        ("", ";"),
        ("", "\t"),
        ("x", " | "),
        ("_", ", "),
        ("-", ""),
    ] {
        let text = format!("Grid 01\n2024-01-05\n\n{}\n\n", rows(NINE, blank, between).join("\n"));
        assert_eq!(read(&text), [NINE], "{text}");
    }
    assert_eq!(read(format!("[\n  [{}]\n]", rows(NINE, "0", ", ").join("],\n  ["))), [NINE]);
}

#[test]
fn an_empty_spreadsheet_row_is_a_row_only_where_the_grid_needs_one() {
    assert_eq!(read("1,,,\n,,,\n2,,,3\n,,,1\n"), ["1.......2..3...1"]);
    assert_eq!(read(",,,\n1,,,\n3,,,2\n2,,,3\n,,,1\n,,,\n"), [FOUR]);
}

#[test]
fn whole_numbers_exported_as_floats_are_digits() {
    let spellings: [fn(u32) -> String; 4] = [
        |value| format!("{value}.0"),
        |value| format!("{value}.00"),
        |value| format!("{value}E+00"),
        |value| format!("{value}.000000000000000000e+00"),
    ];
    for puzzle in [FOUR, NINE, &sixteen()] {
        for spell in spellings {
            for (between, blank) in [(",", ""), (";", ""), (",", &*spell(0)), (" ", &*spell(0))] {
                let cell = |symbol: char| symbol.to_digit(17).map_or(blank.to_owned(), spell);
                let cells: Vec<_> = puzzle.chars().map(cell).collect();
                let rows = cells.chunks(cells.len().isqrt()).map(|row| row.join(between) + "\n");
                let text: String = rows.collect();
                assert_eq!(read(&text), [puzzle], "{text}");
            }
        }
    }
}

#[test]
fn a_spreadsheet_cell_that_is_no_digit_is_named_wherever_it_stands() {
    for value in ["#N/A", "#NAME?", "NaN", "n/a", "about 1", "1.5"] {
        let flaw = |row, column| {
            [format!(
                "{row}: {value:?} in row {row}, column {column} is not a digit of a 4×4 board"
            )]
        };
        assert_eq!(read(format!("1,,,\n3,,,2\n2,,,{value}\n,,,1\n")), flaw(3, 4));
        assert_eq!(read(format!(",{value},,\n3,,,2\n2,,,3\n,,,1\n")), flaw(1, 2));
        assert_eq!(read(format!("1,,,\n,,{value},\n2,,,3\n,,,1\n")), flaw(2, 3));
    }
}

#[test]
fn a_title_may_stand_in_any_column() {
    assert_eq!(read(",Monday,,\n1,,,\n3,,,2\n2,,,3\n,,,1\n"), [FOUR]);
    assert_eq!(read(",Monday,,\n,,,\n3,,,2\n2,,,3\n,,,1\n"), ["....3..22..3...1"]);
}

#[test]
fn a_title_among_the_rows_does_not_cut_off_the_first() {
    assert_eq!(read("1,,,\nMonday,,,\n,,,\n3,,,2\n2,,,3\n,,,1\n"), [FOUR]);
}

#[test]
fn a_wrong_letter_on_a_large_board_is_named() {
    let letters = "-F-H-ACJBP-DGEKN\n";
    let text = letters.repeat(3) + &letters.replace('H', "Z") + &letters.repeat(12);
    assert_eq!(read(text), ["4: \"Z\" in row 4, column 4 is not a digit of a 16×16 board"]);
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text = format!("数独\n{}\n", rows(NINE, "0", " ").join("\n"));
    let full_width: String = text
        .chars()
        .map(|c| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c })
        .collect();
    let inputs: [Vec<u8>; 7] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{FEFF}{NINE}").into(),
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        NINE.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::GBK.encode(&full_width).0.into(),
        full_width.clone().into(),
    ];
    for input in inputs {
        assert_eq!(read(&input), [NINE], "{input:?}");
    }
}

#[test]
fn utf_16_needs_no_mark_whatever_it_starts_with() {
    // The low byte of 一 is zero, as the high byte of an ASCII character is.
    for title in ["数独", "一一", &"很长的说明".repeat(60)] {
        let text = format!("{title}\r\n{}", rows(NINE, ".", "").join("\r\n"));
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(bytes_of).collect();
            assert_eq!(read(bytes), [NINE], "{title}");
        }
    }
    assert_eq!(read(format!("#\0 a\0\n{NINE}\n")), [NINE], "stray zeros are not UTF-16");
}

#[test]
fn a_row_of_totals_is_no_puzzle_and_no_row_of_one() {
    for total in ["Total,,5.5", ",\"Sum:\",5.5", "合计,2,5.5"] {
        assert_eq!(read(format!("id,puzzle,rating\n1,{NINE},2\n2,{NINE},3.5\n{total}")), [NINE; 2]);
    }
    let table = rows(NINE, "", ",").join("\n");
    assert_eq!(read(format!("{table}\nTotal,13,18,14,7,7,20,7,20")), [NINE]);
    assert_eq!(read(format!("{NINE}\nTotal,{NINE}")), [NINE; 2]);
}

#[test]
fn the_symbols_tell_sixteen_small_puzzles_from_one_large_one() {
    assert_eq!(read([FOUR; 16].join("\n")), [FOUR; 16]);
    assert_eq!(read(rows(&sixteen(), ".", "").join("\n")), [sixteen()]);
}

#[test]
fn small_puzzles_above_a_larger_one_are_not_taken_for_its_title() {
    assert_eq!(read([FOUR, FOUR, NINE, FOUR].join("\n")), [FOUR, FOUR, NINE, FOUR]);
}

#[test]
fn large_boards_read_in_every_alphabet() {
    let spell = |alphabet: &str| -> String {
        let letter = |digit: Digit| alphabet.as_bytes()[digit.index()] as char;
        sixteen().chars().map(|symbol| Digit::from_symbol(symbol).map_or('.', letter)).collect()
    };
    for alphabet in ["123456789abcdefg", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP"] {
        assert_eq!(read(spell(alphabet)), [sixteen()], "{alphabet}");
    }
    let numbers: Vec<_> =
        sixteen().chars().map(|symbol| symbol.to_digit(17).unwrap_or(0).to_string()).collect();
    let rows: Vec<_> = numbers.chunks(16).map(|row| row.join(" ")).collect();
    assert_eq!(read(rows.join("\n")), [sixteen()]);
}

#[test]
fn a_bad_line_keeps_its_place_among_the_others() {
    let text = format!("{}\n{NINE}\noops\n{}\n{FOUR}\n", &NINE[1..], NINE.replacen('4', "Z", 1));
    let expected = [
        "1: the puzzle has 80 cells, but a 9×9 board has 81",
        NINE,
        "3: this line is not a puzzle",
        "4: \"Z\" in row 1, column 3 is not a digit of a 9×9 board",
        FOUR,
    ];
    assert_eq!(read(text), expected);
}

#[test]
fn a_short_puzzle_is_not_passed_over_for_the_solution_beside_it() {
    let line = format!("{},{}", &NINE[1..], "123456789".repeat(9));
    assert_eq!(read(line), ["1: the puzzle has 80 cells, but a 9×9 board has 81"]);
}

#[test]
fn a_bad_grid_is_named_by_line_and_cause() {
    let mut short_row = rows(NINE, ".", " ");
    short_row[3].truncate(15);
    assert_eq!(
        read(short_row.join("\n")),
        ["4: row 4 has 8 cells, but a 9×9 board has 9 in a row"]
    );

    let whole = rows(NINE, ".", "");
    let text = format!("{}\n\n{}", whole[1..].join("\n"), whole.join("\n"));
    assert_eq!(read(text), ["1: the grid has 8 rows, but a 9×9 board has 9", NINE]);
}

#[test]
fn input_without_a_puzzle_says_so() {
    for input in ["", "\n\n", "Dear diary,\nnothing happened.", "\0\0\u{1}"] {
        assert_eq!(read(input), ["no puzzle found"]);
    }
}

#[test]
fn an_endless_line_is_refused_without_reading_it_all() {
    let mut reader = Reader::new(NINE.as_bytes().chain(&b"\n"[..]).chain(io::repeat(b'1')));
    assert!(reader.next().unwrap().is_ok());
    assert!(matches!(reader.next(), Some(Err(ReadError::LineTooLong(2)))));
    assert!(reader.next().is_none());
}

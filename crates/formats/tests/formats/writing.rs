//! What other programs are given, letter for letter.

use std::time::Duration;

use ninefold_formats::Progress;
use ninefold_formats::write::{Format, Record, Unfit, Writer};
use ninefold_grid::{DigitSet, Grid, Size};
use ninefold_rules::Puzzle;

const NINE: &str =
    "..4.7..1.8..3....5.1...62.....9..1.6.3.....7.5.6..1.....82...9.2....7..4.9..8.3..";
const FOUR: &str = "1...3..22..3...1";

fn grid(line: &str) -> Grid {
    line.parse().expect("a grid")
}

fn written(format: Format, records: &[Record<'_>]) -> String {
    let (mut text, mut writer) = (String::new(), Writer::new(format));
    records.iter().for_each(|record| writer.write(&mut text, record).expect("a size that fits"));
    writer.finish(&mut text);
    text
}

fn classic(line: &str) -> Puzzle {
    Puzzle::classic(grid(line))
}

fn titled(format: Format, puzzle: &str, title: &str) -> String {
    written(format, &[Record { title: Some(title), ..Record::from(&classic(puzzle)) }])
}

/// `NINE` with 3 entered in its first cell, and 2 and 5 noted in its second.
fn played(format: Format) -> String {
    let mut notes = vec![DigitSet::EMPTY; 81];
    notes[1] = DigitSet::from_bits(0b10010);
    let (digits, elapsed) = (grid(&NINE.replacen('.', "3", 1)), Some(Duration::from_secs(75)));
    let progress = Progress { digits, notes, elapsed };
    written(format, &[Record { progress: Some(&progress), ..Record::from(&classic(NINE)) }])
}

#[test]
fn a_grid_has_a_frame_of_plain_characters() {
    let expected = "\
+-----+-----+
| 1 . | . . |
| 3 . | . 2 |
+-----+-----+
| 2 . | . 3 |
| . . | . 1 |
+-----+-----+
";
    let puzzle = classic(FOUR);
    let twice = written(Format::Grid, &[Record::from(&puzzle); 2]);
    assert_eq!(twice, format!("{expected}\n{expected}"));
}

#[test]
fn pencil_marks_are_the_notes_or_else_every_digit_not_seen() {
    let expected = "\
.---------.---------.
| <1>  24 | 34  4   |
| <3>  4  | 14  <2> |
:---------+---------:
| <2>  14 | 4   <3> |
| 4    34 | 24  <1> |
'---------'---------'
";
    assert_eq!(written(Format::PencilMarks, &[Record::from(&classic(FOUR))]), expected);
    let text = played(Format::PencilMarks);
    let first_row: Vec<&str> = text.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(first_row[..6], ["|", "3", "25", "<4>", "|", "58"]);
}

#[test]
fn an_sdk_file_has_sections_only_once_it_is_played() {
    let plain =
        written(Format::Sdk, &[Record { level: Some("easy"), ..Record::from(&classic(NINE)) }]);
    assert!(plain.starts_with("#L easy\n..4.7..1.\n8..3....5\n"), "{plain}");
    assert_eq!(plain.lines().count(), 10);
    let text = played(Format::Sdk);
    let openings: Vec<&[&str]> = vec![
        &["[Puzzle]", "..4.7..1."],
        &["[State]", "3.4.7..1."],
        &["[PencilMarks]", ",25,,,,,,,"],
    ];
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines.chunks(10).map(|section| &section[..2]).collect::<Vec<_>>(), openings);
}

#[test]
fn no_line_break_escapes_an_sdk_header() {
    let text =
        titled(Format::Sdk, NINE, "a\n123456789\rb\u{85}c\u{2028}d\u{2029}e\x0Bf\x0Cg\0h\r\n");
    assert!(text.starts_with("#D a 123456789 b c d e f g h\n..4.7..1.\n"), "{text}");
    assert!(titled(Format::Sdk, NINE, " \n").starts_with("..4"));
}

#[test]
fn an_sdm_file_and_a_link_have_zeros_for_blanks() {
    let (puzzle, zeros) = (classic(NINE), NINE.replace('.', "0"));
    assert_eq!(played(Format::Sdm), format!("{zeros}\n"));
    let link = written(Format::SudokuWiki, &[Record::from(&puzzle)]);
    assert_eq!(link, format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}\n"));
}

#[test]
fn a_link_packs_a_played_cell_into_two_characters() {
    let link = played(Format::SudokuWiki);
    let (_, cells) = link.trim_end().split_once("?bd=S9B").unwrap();
    // 9 + 3, then 18 + the mask of 2 and 5, then the given 4, all in base 36.
    assert_eq!((&cells[..6], cells.len()), ("0c1004", 162));
}

#[test]
fn open_sudoku_keeps_the_game_and_escapes_the_title() {
    let game = r#"<game state="0" time="75000" data="version: 3&#10;3|0|1|0|18|1|4|0|0|0|0|1|"#;
    assert!(played(Format::OpenSudoku).contains(game));
    let expected = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<opensudoku version="2">
  <folder name="Ninefold" created="0">
    <game state="1" time="0" data="{}" note="&quot;/&gt;&lt;a&gt; &amp; 周末" />
  </folder>
</opensudoku>
"#,
        NINE.replace('.', "0")
    );
    assert_eq!(titled(Format::OpenSudoku, NINE, "\"/><a>\x01&\u{FFFF}周末"), expected);
}

#[test]
fn no_csv_field_becomes_a_formula_or_a_number() {
    for (title, field) in [
        ("Monday 7", "Monday 7"),
        ("a, \"b\"\nc", r#""a, ""b"" c""#),
        ("=1+1", "'=1+1"),
        ("\t\r +A1", "'+A1"),
        ("-A1", "'-A1"),
        ("@SUM(A1,A2)", "\"'@SUM(A1,A2)\""),
        ("a;=A1", "a;'=A1"),
        ("007", "'007"),
        ("1e5", "'1e5"),
        ("3/4", "'3/4"),
    ] {
        let expected = format!("puzzle,title,level\n{FOUR},{field},\n");
        assert_eq!(titled(Format::Csv, FOUR, title), expected);
    }
    for puzzle in [".234341221434321", "1234341221434321"] {
        assert!(titled(Format::Csv, puzzle, "").ends_with(&format!("\n'{puzzle},,\n")));
    }
}

#[test]
fn a_csv_file_with_a_chinese_title_tells_excel_its_encoding() {
    let expected = format!("\u{FEFF}puzzle,title,level\n{FOUR},'＝周末,\n");
    assert_eq!(titled(Format::Csv, FOUR, "＝周末"), expected);
}

#[test]
fn a_size_that_does_not_fit_is_refused_with_nothing_written() {
    for format in [Format::Sdk, Format::Sdm, Format::OpenSudoku, Format::SudokuWiki] {
        for size in Size::ALL.into_iter().filter(|&size| size != Size::NINE) {
            let mut text = String::new();
            let result = Writer::new(format)
                .write(&mut text, &Record::from(&Puzzle::classic(Grid::empty(size))));
            assert_eq!((result, text.as_str()), (Err(Unfit::Size(size)), ""));
        }
    }
}

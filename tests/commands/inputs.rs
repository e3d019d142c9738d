//! What `INPUT` may be, and what is said when it holds no puzzle.

use crate::support::{PUZZLE, Run, SOLUTION, lines, ninefold, piped};

const SAVE: &str = include_str!("../../crates/game/tests/samples/v1.ninefold");
const SAVES_SOLUTION: &str = "365421124635542163613254231546456312";

fn on_file(command: &str, name: &str, content: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join(name);
    std::fs::write(&path, content).expect("a working disk");
    ninefold(&[command, &path.to_string_lossy()])
}

#[test]
fn a_file_standard_input_and_a_typed_puzzle_are_the_same() {
    for (command, answer) in [("solve", SOLUTION), ("count", "1")] {
        on_file(command, "今天的 puzzle.txt", PUZZLE).assert_answers(&[answer], 0);
        piped(&[command], PUZZLE).assert_answers(&[answer], 0);
        piped(&[command, "-"], PUZZLE).assert_answers(&[answer], 0);
        for blank in [".", "0", "-", "_"] {
            ninefold(&[command, &PUZZLE.replace('.', blank)]).assert_answers(&[answer], 0);
        }
    }
}

#[test]
fn a_grid_is_told_by_its_content_whatever_the_file_is_called() {
    let cells: Vec<String> = PUZZLE.chars().map(|cell| cell.to_string().replace('.', "")).collect();
    let sheet: String = cells.chunks(9).map(|row| row.join(";") + "\r\n").collect();
    on_file("solve", "sheet.ninefold", format!("\u{FEFF}Monday\r\n{sheet}"))
        .assert_answers(&[SOLUTION], 0);
}

#[test]
fn a_save_stands_for_its_givens() {
    let mistaken = SAVE.replace("\"3\"", "\"6\"").replace("\"digits\":\"3", "\"digits\":\"6");
    assert_ne!(mistaken, SAVE);
    on_file("solve", "game.ninefold", mistaken).assert_answers(&[SAVES_SOLUTION], 0);
    piped(&["count"], SAVE).assert_answers(&["1"], 0);
    let wide =
        format!("\u{FEFF}{SAVE}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    piped(&["solve"], wide).assert_answers(&[SAVES_SOLUTION], 0);
}

#[test]
fn a_damaged_or_newer_save_is_refused() {
    for content in ["", &SAVE[..300], &SAVE[20..], "\0\0\0\0"] {
        on_file("solve", "bad.ninefold", content)
            .assert_complains(&[], &["bad.ninefold", "damaged"]);
    }
    on_file("solve", "new.ninefold", SAVE.replace("\"version\":1", "\"version\":99"))
        .assert_complains(&[], &["new.ninefold", "newer version"]);
}

#[test]
fn json_that_is_not_ours_is_not_a_damaged_save() {
    piped(&["solve"], format!("{{\"puzzle\": \"{PUZZLE}\"}}")).assert_answers(&[SOLUTION], 0);
    piped(&["solve"], "{\"format\": \"ninef").assert_complains(&[], &["damaged"]);
}

#[test]
fn a_typed_link_without_a_puzzle_is_not_a_missing_file() {
    ninefold(&["solve", "https://example.org/daily.html"])
        .assert_complains(&["invalid"], &["holds no puzzle"]);
}

#[test]
fn a_message_names_the_file_the_line_and_the_cause() {
    on_file("solve", "list.txt", lines(["# Monday", PUZZLE, "", &PUZZLE[1..]]))
        .assert_complains(&[SOLUTION, "invalid"], &["list.txt: line 4: the puzzle has 80 cells"]);
    ninefold(&["solve", &PUZZLE[1..]]).assert_complains(&["invalid"], &["typed", "80 cells"]);
}

#[test]
fn a_missing_file_is_not_taken_for_a_miswritten_puzzle() {
    for name in ["missing.txt", "missing", "20240105123000.txt"] {
        ninefold(&["solve", name]).assert_complains(&[], &[name, "no such file"]);
    }
}

#[test]
fn a_folder_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_string_lossy();
    ninefold(&["solve", &name]).assert_complains(&[], &[&name]);
}

#[test]
fn input_without_a_puzzle_is_refused() {
    for content in [&b""[..], b"Dear diary,\n", b"GIF89a\0\0\0\0"] {
        on_file("count", "other.txt", content).assert_complains(&[], &["other.txt", "no puzzle"]);
    }
}

#[test]
fn a_line_may_have_64_kib_and_no_more() {
    let padded = |length: usize| PUZZLE.to_owned() + &" ".repeat(length - PUZZLE.len());
    on_file("solve", "long.txt", lines([PUZZLE, &padded(65_536), &padded(65_537), PUZZLE]))
        .assert_complains(&[SOLUTION, SOLUTION], &["long.txt: line 3", "64 KiB"]);
}

#[test]
fn a_document_over_64_mib_is_refused() {
    let comment = format!("# {}\n", "x".repeat(60_000));
    piped(&["solve"], comment.repeat(1200)).assert_complains(&[], &["standard input", "64 MiB"]);
    piped(&["solve"], SAVE.to_owned() + &" ".repeat(64 << 20))
        .assert_complains(&[], &["standard input", "too large"]);
}

#[test]
fn nesting_may_be_64_deep_and_no_more() {
    let nested = |depth: usize| {
        let more = format!("\"more\":{}{},\"log\"", "[".repeat(depth - 1), "]".repeat(depth - 1));
        piped(&["count"], SAVE.replace("\"log\"", &more))
    };
    nested(64).assert_answers(&["1"], 0);
    nested(65).assert_complains(&[], &["standard input"]);
    nested(100_000).assert_complains(&[], &["standard input"]);
}

#[test]
fn from_takes_every_format_that_is_listed_and_no_other() {
    let listed = ninefold(&["formats"]).output;
    let names: Vec<&str> = listed.lines().filter_map(|line| line.split('\t').next()).collect();
    assert!(["ninefold", "line", "fpuzzles", "workbook"].iter().all(|it| names.contains(it)));
    let readers = ["line", "csv", "sdm"];
    for name in names {
        let run = piped(&["solve", "--from", name], PUZZLE);
        assert_eq!(
            run.code == Some(0),
            readers.contains(&name) || name == "html" || name == "xml",
            "{name}: {run:?}"
        );
    }
    for command in ["count", "rate", "explain", "convert"] {
        piped(&[command, "--from", "solo"], PUZZLE)
            .assert_complains(&[], &["no puzzle found in the solo format"]);
    }
    piped(&["solve", "--from", "ninefold"], SAVE).assert_answers(&[SAVES_SOLUTION], 0);
    ninefold(&["solve", "--from", "tea"]).assert_complains(&[], &["choose from", "opensudoku"]);
}

#[test]
fn what_was_assumed_is_told_beside_an_improper_puzzle() {
    for command in ["solve", "count", "rate", "explain", "convert"] {
        let run = ninefold(&[command, "10..3..22..3...1"]);
        assert!(run.messages.contains("line 1: its digits were taken to run from 0"), "{run:?}");
    }
}

#[test]
fn digits_are_the_givens_and_the_entries_together() {
    let begun = ":0000:x:1+2..3..22..3...1::";
    ninefold(&["convert", begun, "--to", "digits"]).assert_answers(&["12..3..22..3...1"], 0);
}

use std::fs::{self, File};
use std::path::Path;

use assert_cmd::Command;

use crate::support::{BINARY, CLASHING, PUZZLE, Run, lines, ninefold, piped, run};

const SAVE: &str = include_str!("../../crates/game/tests/samples/v1.ninefold");
const FOUR: &str = "1...3..22..3...1";

fn convert_in(folder: &Path, arguments: &[&str]) -> Run {
    run(Command::new(BINARY).current_dir(folder).arg("convert").args(arguments))
}

fn names_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).expect("a folder").flatten();
    let mut names: Vec<String> = files.map(|it| it.file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn the_default_is_the_givens_on_one_line_whatever_their_solutions() {
    let input = lines([PUZZLE.replace('.', "0"), CLASHING.to_owned()]);
    piped(&["convert"], input).assert_answers(&[PUZZLE, CLASHING], 0);
}

#[test]
fn a_bad_line_keeps_its_place_only_where_lines_are_paired() {
    let input = lines([PUZZLE, &PUZZLE[1..], PUZZLE]);
    piped(&["convert"], &*input).assert_complains(&[PUZZLE, "invalid", PUZZLE], &["line 2"]);
    let row = format!("{PUZZLE},,");
    piped(&["convert", "--to", "csv"], &*input)
        .assert_complains(&["puzzle,title,level", &row, "invalid,,", &row], &["line 2"]);
    let xml = piped(&["convert", "--to", "opensudoku"], input);
    let whole = piped(&["convert", "--to", "opensudoku"], lines([PUZZLE, PUZZLE]));
    assert_eq!((xml.code, xml.output), (Some(2), whole.output));
}

#[test]
fn a_size_that_the_format_lacks_is_named_and_does_not_stop_the_rest() {
    piped(&["convert", "--to", "sdm"], lines([FOUR, PUZZLE])).assert_complains(
        &["invalid", &PUZZLE.replace('.', "0")],
        &["line 1", "cannot hold a 4 × 4", "4 × 4"],
    );
}

#[test]
fn a_save_brings_its_entries_where_the_format_has_room() {
    let givens = piped(&["convert"], SAVE).output;
    let digits_in = |text: &str| text.matches(|it: char| it.is_ascii_digit()).count();
    let marks = |input: &str| piped(&["convert", "--to", "pencil-marks"], input).output;
    assert_eq!(marks(SAVE).matches('<').count(), digits_in(&givens));
    assert!(digits_in(&marks(SAVE)) < digits_in(&marks(&givens)));
}

#[test]
fn the_ending_of_the_file_picks_the_format_unless_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, opening) in [
        (&["-o", "a.PNG"][..], &b"\x89PNG"[..]),
        (&["-o", "a.svg"], b"<svg "),
        (&["-o", "a.txt"], FOUR.as_bytes()),
        (&["-o", "a.csv", "--to", "grid"], b"+-----+"),
    ] {
        convert_in(folder.path(), &[&[FOUR], flags].concat()).assert_answers(&[], 0);
        assert!(fs::read(folder.path().join(flags[1])).unwrap().starts_with(opening), "{flags:?}");
    }
    convert_in(folder.path(), &[FOUR, "-o", "a.pdf"]).assert_complains(&[], &["ninefold print"]);
    ninefold(&["convert", FOUR, "--to", "doc"]).assert_complains(&[], &["line, grid"]);
}

#[test]
fn a_name_that_promises_another_format_is_written_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, format) in
        [("convert", "a.JPG", "line"), ("convert", "a.ninefold", "line"), ("print", "b.png", "pdf")]
    {
        let arguments = [command, FOUR, "-o", name];
        let ended = run(Command::new(BINARY).current_dir(folder.path()).args(arguments));
        let warning = format!("{name}: written in the format \"{format}\"");
        assert!(ended.code == Some(0) && ended.messages.contains(&warning), "{}", ended.messages);
    }
    assert_eq!(names_in(folder.path()), ["a.JPG", "a.ninefold", "b.png"]);
}

#[test]
fn too_many_puzzles_for_a_picture_are_sent_to_print() {
    piped(&["convert", "--to", "svg"], lines([FOUR; 13])).assert_complains(&[], &["12", "PDF"]);
}

#[test]
fn a_failed_conversion_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("old.sdm"), "precious").unwrap();
    fs::write(folder.join("long.txt"), lines([PUZZLE; 500]) + &"1".repeat(70_000)).unwrap();
    for (input, cause) in [("long.txt", "64 KiB"), (FOUR, "4 × 4"), ("none.txt", "no such file")] {
        convert_in(folder, &[input, "-o", "old.sdm"]).assert_complains(&[], &[cause]);
        assert_eq!(fs::read_to_string(folder.join("old.sdm")).unwrap(), "precious");
        assert_eq!(names_in(folder), ["long.txt", "old.sdm"]);
    }
    convert_in(folder, &[FOUR, "-o", "no/a.txt"]).assert_complains(&[], &["no/a.txt"]);
}

#[test]
fn the_input_is_never_written_over_by_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, input) = (folder.path(), folder.path().join("a.txt"));
    fs::write(&input, FOUR).unwrap();
    fs::hard_link(&input, folder.join("b.txt")).unwrap();
    for output in ["a.txt", "./a.txt", "b.txt"] {
        convert_in(folder, &["a.txt", "-o", output]).assert_complains(&[], &["is the input"]);
    }
    let mut redirected = std::process::Command::new(BINARY);
    redirected.args(["print", "-o"]).arg(&input).stdin(File::open(&input).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&input).unwrap(), FOUR);
}

#[test]
fn a_saved_game_is_never_written_over_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let save = include_str!("../../crates/game/tests/samples/v2.ninefold");
    for (name, content) in [("a.ninefold", save), ("b.txt", save), ("c.ninefold", "damaged")] {
        let path = folder.path().join(name);
        fs::write(&path, content).unwrap();
        convert_in(folder.path(), &[FOUR, "-o", name]).assert_complains(&[], &["A saved game"]);
        let printed =
            std::process::Command::new(BINARY).args(["print", FOUR, "-o"]).arg(&path).output();
        assert_eq!(printed.unwrap().status.code(), Some(2));
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
}

#[test]
fn a_command_that_is_ended_midway_leaves_the_old_file_and_no_other() {
    use std::io::Write;
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out.txt"), "old").unwrap();
    let mut command = std::process::Command::new(BINARY);
    command.current_dir(folder.path()).args(["convert", "-o", "out.txt"]).stdin(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // More than a pipe holds, so the command is at work by the time that this returns.
    child.stdin.as_mut().unwrap().write_all(lines(vec![PUZZLE; 10_000]).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(names_in(folder.path()), ["out.txt"]);
    assert_eq!(fs::read_to_string(folder.path().join("out.txt")).unwrap(), "old");
}

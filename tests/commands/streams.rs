//! Order under threads, endless input, and readers that leave.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use ninefold_grid::{ClassicRules, Grid};

use crate::support::{BINARY, PUZZLE, SOLUTION, generated, lines, piped};

#[test]
fn answers_keep_the_order_of_the_input_on_any_number_of_threads() {
    let puzzles = generated("-n 600 --quick --seed 1");
    let is_spoilt = |index: usize| index % 97 == 50;
    let line =
        |(index, puzzle): (usize, &Grid)| puzzle.to_string().split_off(is_spoilt(index).into());
    let input = lines(puzzles.iter().enumerate().map(line));
    for threads in ["1", "2", "8"] {
        let run = piped(&["solve", "--threads", threads], input.clone());
        assert_eq!((run.code, run.output.lines().count()), (Some(2), puzzles.len()));
        for (index, (answer, puzzle)) in run.output.lines().zip(&puzzles).enumerate() {
            if is_spoilt(index) {
                assert_eq!(answer, "invalid");
                assert!(run.messages.contains(&format!("line {}:", index + 1)));
            } else {
                assert!(answer.parse::<Grid>().unwrap().solves(puzzle), "line {}", index + 1);
            }
        }
    }
}

/// Feeds the command without end, reads 100 lines as `head` would, and expects a quiet exit.
fn head(arguments: &[&str]) -> Vec<String> {
    let mut child = Command::new(BINARY)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the command starts");
    let mut input = child.stdin.take().expect("a pipe");
    let feeder = std::thread::spawn(move || while writeln!(input, "{PUZZLE}").is_ok() {});
    let output = BufReader::new(child.stdout.take().expect("a pipe"));
    let first: Vec<String> = output.lines().take(100).map_while(Result::ok).collect();
    let end = child.wait_with_output().expect("a child");
    feeder.join().expect("no panic");
    assert_eq!((end.status.code(), &*String::from_utf8_lossy(&end.stderr)), (Some(0), ""));
    first
}

#[test]
fn an_endless_collection_streams_and_a_closed_pipe_is_exit_code_0() {
    for threads in ["1", "4"] {
        assert_eq!(head(&["solve", "--threads", threads]), [SOLUTION; 100]);
        assert_eq!(head(&["count", "--threads", threads]), ["1"; 100]);
        let generate = ["generate", "-n", "1000000000000", "--seed", "1", "--threads", threads];
        assert_eq!(head(&generate).len(), 100);
    }
}

#[test]
fn a_conversion_streams_in_any_text_format() {
    assert_eq!(head(&["convert"]), [PUZZLE; 100]);
    assert_eq!(head(&["convert", "--to", "opensudoku"]).len(), 100);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let end = Command::new(BINARY).args(["solve", PUZZLE]).stdout(full).output().unwrap();
    assert_eq!(end.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&end.stderr).contains("cannot write the output"));
}

//! A command as a co-process: each line is answered before the next is sent.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::support::{BINARY, EMPTY, PUZZLE, SOLUTION, ninefold};

const FOUR: &str = "1...3..22..3...1";

struct Partner {
    child: Child,
    answers: Receiver<String>,
}

impl Partner {
    fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(BINARY);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().expect("the command starts");
        let output = BufReader::new(child.stdout.take().expect("a pipe"));
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { child, answers }
    }

    fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().expect("a pipe").write_all(text.as_bytes()).expect("it listens");
    }

    fn hear(&self) -> Result<String, RecvTimeoutError> {
        self.answers.recv_timeout(Duration::from_secs(30))
    }

    #[track_caller]
    fn expect(&mut self, text: &str, answer: &str) {
        self.send(text);
        assert_eq!(self.hear().as_deref(), Ok(answer), "to {text:?}");
    }
}

impl Drop for Partner {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn every_streaming_command_answers_each_line_before_the_next() {
    let commands =
        ["solve", "count", "rate", "explain --json", "steps --technique hidden-single --json"];
    let threaded =
        commands.iter().flat_map(|it| [1, 3].map(|count| format!("{it} --threads {count}")));
    for command in threaded.chain(["convert".to_owned()]) {
        let arguments: Vec<&str> = command.split(' ').collect();
        let mut partner = Partner::start(&arguments);
        for puzzle in [PUZZLE, PUZZLE, FOUR, PUZZLE] {
            let alone = ninefold(&[&arguments[..], &[puzzle]].concat()).output;
            partner.expect(&format!("{puzzle}\n"), alone.trim_end());
        }
    }
    let (mut partner, proof) =
        (Partner::start(&["verify"]), ninefold(&["explain", FOUR, "--json"]));
    (0..3).for_each(|_| partner.expect(&proof.output, "ok"));
}

#[test]
fn an_opening_that_later_lines_could_change_is_answered_too() {
    for conversation in [
        [(FOUR, "1"), (EMPTY, "2"), (FOUR, "1")],
        [(&PUZZLE[1..], "invalid"), (&PUZZLE[1..], "invalid"), (PUZZLE, "1")],
        [(PUZZLE, "1"), ("oops", "invalid"), (PUZZLE, "1")],
        [(PUZZLE, "1"), (SOLUTION, "1"), (PUZZLE, "1")],
    ] {
        let mut partner = Partner::start(&["count"]);
        conversation.iter().for_each(|(line, answer)| partner.expect(&format!("{line}\n"), answer));
    }
}

#[test]
fn what_follows_a_line_does_not_hold_back_its_answer() {
    for ending in ["\r\n", "\r", "\n\n", "\n# a comment\n", "\n#"] {
        let mut partner = Partner::start(&["solve"]);
        let opening = if ending.ends_with('#') { "\n" } else { "" };
        (0..3).for_each(|_| partner.expect(&format!("{opening}{PUZZLE}{ending}"), SOLUTION));
    }
}

#[test]
fn a_grid_is_still_read_whole_from_a_slow_writer() {
    let mut partner = Partner::start(&["solve"]);
    partner.expect(&format!("{PUZZLE}\n"), SOLUTION);
    for row in ["1...\n", "3..2\n", "2..3\n", "...1\n"] {
        partner.send(row);
        std::thread::sleep(Duration::from_millis(300));
    }
    drop(partner.child.stdin.take());
    assert_eq!(partner.hear().as_deref(), Ok("1234341221434321"));
}

#[test]
fn a_failure_ends_the_command_while_its_input_is_still_open() {
    let folder = tempfile::tempdir().unwrap();
    let plugin = ninefold_test_plugins::write(folder.path(), "traps");
    let mut partner =
        Partner::start(&["solve", "--threads", "2", "--solver", plugin.to_str().unwrap()]);
    partner.send(&format!("{PUZZLE}\n"));
    assert_eq!(partner.hear(), Err(RecvTimeoutError::Disconnected));
}

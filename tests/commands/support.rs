use std::time::Duration;

use assert_cmd::Command;
use ninefold_grid::Grid;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

/// From `ninefold generate --seed 1`.
pub(crate) const PUZZLE: &str =
    "......1..6...2.98....1.9.6...83...4..456.281..2...47...8.4.7....39.6...2..4......";
pub(crate) const SOLUTION: &str =
    "497836125613725984852149367768351249945672813321984756286497531139568472574213698";
/// There are 288 ways to fill it.
pub(crate) const EMPTY: &str = "................";
pub(crate) const CLASHING: &str = "11..............";
/// Nothing clashes, but no digit fits the end of its first row.
pub(crate) const UNSOLVABLE: &str = "123....4........";

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) output: String,
    pub(crate) messages: String,
}

pub(crate) fn ninefold(arguments: &[&str]) -> Run {
    piped(arguments, "")
}

pub(crate) fn piped(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    run(Command::new(BINARY).args(arguments).write_stdin(input))
}

pub(crate) fn run(command: &mut Command) -> Run {
    let output = command.timeout(Duration::from_mins(2)).output().expect("the command starts");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run { code: output.status.code(), output: text(output.stdout), messages: text(output.stderr) }
}

pub(crate) fn generated(flags: &str) -> Vec<Grid> {
    let arguments: Vec<&str> = ["generate"].into_iter().chain(flags.split_whitespace()).collect();
    let run = ninefold(&arguments);
    assert_eq!((run.code, run.messages.as_str()), (Some(0), ""), "{flags}");
    assert!(!run.output.is_empty());
    run.output.lines().map(|line| line.parse().expect("a puzzle")).collect()
}

pub(crate) fn lines<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string() + "\n").collect()
}

pub(crate) fn solver_names() -> Vec<String> {
    let name = |line: &str| line.split_whitespace().next().map(str::to_owned);
    let names: Vec<String> = ninefold(&["solvers"]).output.lines().filter_map(name).collect();
    assert!(!names.is_empty());
    names
}

impl Run {
    /// The logic solver alone must say that it searched. Takes that one message away.
    #[track_caller]
    pub(crate) fn noting_one_stall(mut self, solver: &str) -> Self {
        if solver == "logic" {
            let (first, rest) = self.messages.split_once('\n').expect("a message");
            assert!(first.contains("logic stalled"), "{first}");
            self.messages = rest.to_owned();
        }
        self
    }

    /// Exactly these lines and this code, and no message.
    #[track_caller]
    pub(crate) fn assert_answers(&self, expected: &[&str], code: i32) {
        let found = (self.output.as_str(), self.messages.as_str(), self.code);
        assert_eq!(found, (lines(expected).as_str(), "", Some(code)));
    }

    /// Exactly these lines, exit code 2, and messages with all these phrases.
    #[track_caller]
    pub(crate) fn assert_complains(&self, expected: &[&str], phrases: &[&str]) {
        assert_eq!((&self.output, self.code), (&lines(expected), Some(2)), "{}", self.messages);
        for phrase in phrases {
            assert!(self.messages.contains(phrase), "no {phrase:?} in {:?}", self.messages);
        }
    }
}

//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use ninefold_game::Cause;
use ninefold_solve::{Solver, Unfinished};
use ninefold_text::Language;

/// The worst thing that happened in a command that ran to its end. The value is the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Done = 0,
    /// Some puzzle has no solution, or several.
    Improper = 1,
    /// Some part of the input could not be read or answered.
    BadInput = 2,
}

/// What stopped a command early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    Said(String),
    /// Several messages, each on a line of its own.
    #[error("{}", .0.join("; "))]
    Several(Vec<String>),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

pub(crate) fn exit_code(result: Result<Status, Failure>) -> ExitCode {
    let status = match result {
        Ok(status) => status,
        // The reader has all that it wanted, as with `| head`.
        Err(Failure::Output(error)) if is_closed_pipe(&error) => Status::Done,
        Err(Failure::Several(messages)) => {
            messages.iter().for_each(|message| complain(message));
            Status::BadInput
        }
        Err(failure) => {
            complain(&failure.to_string());
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

fn is_closed_pipe(error: &io::Error) -> bool {
    /// Windows has three such errors, and Rust counts only the other two.
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED))
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub(crate) fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "ninefold: {}", printable(message));
}

/// Spells out whatever could steer a terminal, start a line or turn text round. Messages quote the
/// names and contents of files, which anyone may have chosen.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let steers_text = matches!(
            character,
            '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
        );
        if character.is_control() || steers_text {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A message about one line of an input.
pub(crate) fn at_line(source: &str, line: impl Display, message: impl Display) -> String {
    format!("{source}: line {line}: {message}")
}

/// Why a solver gave no answer, as a sentence.
pub(crate) fn why(reason: Unfinished) -> String {
    Cause::Unfinished(reason).sentence(Language::English.words())
}

/// The same, after the solver's name.
pub(crate) fn no_answer_from(solver: &dyn Solver, reason: Unfinished) -> String {
    Language::English.words().solver_failed(&solver.about().name, why(reason))
}

//! Results to standard output; messages, and progress on a terminal, to standard error.

use std::io::{self, IsTerminal, Write};

use ninefold_grid::{Digit, map_unrolled};

use crate::progress::Progress;
use crate::status::{Failure, Status, complain};

/// What every command answers for a puzzle that is not proper.
pub(crate) const NO_SOLUTION: &str = "no solution";
pub(crate) const MULTIPLE_SOLUTIONS: &str = "multiple solutions";

/// The answers to some puzzles.
#[derive(Default)]
pub(crate) struct Answers {
    pub(crate) text: Vec<u8>,
    pub(crate) puzzles: u64,
    pub(crate) complaints: Vec<String>,
    pub(crate) status: Status,
    /// What ends the command once these are written.
    pub(crate) fatal: Option<String>,
}

impl Answers {
    pub(crate) fn with_capacity(bytes: usize) -> Self {
        Self { text: Vec::with_capacity(bytes), ..Self::default() }
    }

    /// A grid as one line. Formatting it a character at a time would take longer than solving it.
    pub(crate) fn push_grid(&mut self, digits: &[Option<Digit>]) {
        let start = self.text.len();
        self.text.resize(start + digits.len(), 0);
        map_unrolled(digits, &mut self.text[start..], |digit, byte| {
            *byte = digit.map_or('.', Digit::symbol) as u8
        });
        self.push("", Status::Done);
    }

    pub(crate) fn push(&mut self, line: &str, status: Status) {
        self.text.extend_from_slice(line.as_bytes());
        self.text.push(b'\n');
        self.puzzles += 1;
        self.status = self.status.max(status);
    }

    /// Reports a puzzle that gets no answer.
    pub(crate) fn leave_out(&mut self, complaint: String, status: Status) {
        self.complaints.push(complaint);
        self.status = self.status.max(status);
    }

    /// Keeps the output in step with the input where a puzzle has no answer.
    pub(crate) fn push_invalid(&mut self, complaint: String) {
        self.complaints.push(complaint);
        self.push("invalid", Status::BadInput);
    }
}

pub(crate) struct Output {
    progress: Progress,
    /// Whether the results go to the terminal, where progress must make way for them.
    are_results_shown: bool,
    status: Status,
}

impl Output {
    /// `total` is the number of puzzles, if that is known.
    pub(crate) fn new(total: Option<u64>) -> Self {
        Self::beside(io::stdout().is_terminal(), total)
    }

    /// For a command whose results may go elsewhere than to standard output.
    pub(crate) fn beside(are_results_shown: bool, total: Option<u64>) -> Self {
        Self { progress: Progress::start(total), are_results_shown, status: Status::Done }
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress.clone()
    }

    pub(crate) fn write(&mut self, answers: &Answers) -> Result<(), Failure> {
        self.write_with(answers, |text| Ok(io::stdout().write_all(text)?))
    }

    /// The same, for results that go elsewhere.
    pub(crate) fn write_with(
        &mut self,
        answers: &Answers,
        write: impl FnOnce(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if self.are_results_shown {
            self.progress.hidden_for(|| write(&answers.text))?;
        } else {
            write(&answers.text)?;
        }
        self.status = self.status.max(answers.status);
        for complaint in &answers.complaints {
            self.progress.hidden_for(|| complain(complaint));
        }
        self.progress.add(answers.puzzles);
        answers.fatal.clone().map_or(Ok(()), |message| Err(Failure::Said(message)))
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.progress.end();
    }
}

//! Checks written steps with the checker alone.

use std::ffi::OsStr;
use std::fmt;
use std::io::{BufRead, Read};
use std::num::NonZeroUsize;
use std::string::FromUtf8Error;

use ninefold_formats::{MAX_DOCUMENT_BYTES, is_nested_too_deeply};
use ninefold_logic::{CountedPosition, Position, WrittenStep};
use ninefold_solve::Watch;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::input::{Source, failure};
use crate::output::{Answers, NO_SOLUTION, Output};
use crate::pipeline;
use crate::status::{Failure, Status, at_line, printable, why};

const NOT_OURS: &str = "this is not the output of explain --json";
/// In characters. The errors that `explain` writes are far shorter.
const LONGEST_ERROR: usize = 500;

/// One line of JSON. Its steps stay text until their turn, since they take more memory once read.
#[derive(Deserialize)]
struct ExplainedLine<'a> {
    puzzle: Option<String>,
    position: Option<String>,
    #[serde(default)]
    alternatives: bool,
    #[serde(borrow)]
    steps: Option<&'a RawValue>,
    error: Option<String>,
}

/// Why a line is not `ok`, if it is not.
type Objection = Option<String>;

pub(crate) fn run(file: Option<&OsStr>) -> Result<Status, Failure> {
    let source = Source::open(file)?;
    let name = source.name.clone();
    let mut lines = numbered_lines(source).peekable();
    if lines.peek().is_none() {
        return Err(Failure::Said(format!("{name}: no explanation found")));
    }
    pipeline::run(lines, NonZeroUsize::MIN, Output::new(None), move |(number, line), watch| {
        let mut answers = Answers::default();
        match verify(line.trim(), watch) {
            Ok(None) => answers.push("ok", Status::Done),
            Ok(Some(objection)) => answers.push(&objection, Status::Improper),
            Err(cause) => answers.push_invalid(at_line(&name, number, cause)),
        }
        answers
    })
}

/// The lines that are not empty.
fn numbered_lines(source: Source) -> impl Iterator<Item = Result<(usize, String), Failure>> {
    let name = source.name.clone();
    let (mut bytes, mut number) = (source.into_text(), 0);
    let lines = std::iter::from_fn(move || {
        let mut line = Vec::new();
        number += 1;
        match bytes.by_ref().take(MAX_DOCUMENT_BYTES as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length > MAX_DOCUMENT_BYTES => {
                Some(Err(Failure::Said(at_line(&name, number, "the line is longer than 64 MiB"))))
            }
            Ok(_) => {
                let mended =
                    |error: FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into_owned();
                Some(Ok((number, String::from_utf8(line).unwrap_or_else(mended))))
            }
            Err(error) => Some(Err(failure(&name, &error.into()))),
        }
    });
    lines.filter(|line| !matches!(line, Ok((_, text)) if text.trim().is_empty()))
}

/// The error is why the line cannot be read.
fn verify(line: &str, watch: &Watch) -> Result<Objection, String> {
    if is_nested_too_deeply(line) {
        return Err("it is nested deeper than 64".to_owned());
    }
    let text: &RawValue =
        serde_json::from_str(line).map_err(|error| format!("this is not JSON ({error})"))?;
    match serde_json::from_str(text.get()).map_err(|_| NOT_OURS)? {
        ExplainedLine {
            puzzle: Some(puzzle), steps: Some(steps), position, alternatives, ..
        } => {
            let start = start_of(&puzzle, position.as_deref())?;
            // Solutions are counted only to know whether there is one, and whether steps may assume
            // that it is the only one. The checker never sees them.
            let replay =
                Replay { counted: CountedPosition::of(start, watch).map_err(why)?, alternatives };
            Ok(steps.deserialize_seq(replay).map_err(|_| NOT_OURS)?)
        }
        ExplainedLine { error: Some(error), .. } if !error.trim().is_empty() => {
            let error: String = error.chars().take(LONGEST_ERROR).collect();
            Ok(Some(format!("nothing to verify: {}", printable(&error))))
        }
        ExplainedLine { error: Some(_), .. } => Ok(Some("nothing to verify".to_owned())),
        _ => Err(NOT_OURS.to_owned()),
    }
}

fn start_of(puzzle: &str, position: Option<&str>) -> Result<Position, String> {
    let parse = |text: &str| text.parse::<Position>().map_err(|error| error.to_string());
    let start = parse(position.unwrap_or(puzzle))?;
    if start.puzzle() != parse(puzzle)?.puzzle() {
        return Err("its position is not one of its puzzle".to_owned());
    }
    Ok(start)
}

/// Checks each step of a list as it is read.
struct Replay {
    counted: CountedPosition,
    /// Whether each step starts from the same position.
    alternatives: bool,
}

impl Replay {
    fn take(&mut self, number: usize, written: &WrittenStep) -> Result<(), String> {
        let CountedPosition { position, uniqueness, .. } = &mut self.counted;
        let step = written
            .to_step(position.rules())
            .map_err(|cause| format!("step {number} does not follow: {cause}"))?;
        let name = step.technique.name();
        let step = step
            .check(position, *uniqueness)
            .map_err(|cause| format!("step {number} ({name}) does not follow: {cause}"))?;
        if !self.alternatives {
            position.apply(&step);
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for Replay {
    type Value = Objection;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of steps")
    }

    fn visit_seq<Steps: SeqAccess<'de>>(
        mut self,
        mut steps: Steps,
    ) -> Result<Objection, Steps::Error> {
        let (mut objection, mut number) = (None, 0);
        while let Some(written) = steps.next_element()? {
            number += 1;
            objection = objection.or_else(|| self.take(number, &written).err());
        }
        // From a position with no solution anything follows, so sound steps prove nothing.
        Ok(objection.or_else(|| (self.counted.solutions == 0).then(|| NO_SOLUTION.to_owned())))
    }
}

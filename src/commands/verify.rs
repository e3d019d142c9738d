//! Checks written steps with the checker alone.

use std::ffi::OsStr;
use std::io::{BufRead, Read};
use std::num::NonZeroUsize;

use ninefold_formats::MAX_DOCUMENT_BYTES;
use ninefold_logic::{Position, Standing, Uniqueness, check};
use ninefold_solve::Watch;

use super::reasoning::{Account, Report};
use crate::input::{Source, failure};
use crate::output::{Answers, Output};
use crate::pipeline;
use crate::status::{Failure, Status, at_line};

const MAX_NESTING: usize = 64;

pub(crate) fn run(file: Option<&OsStr>) -> Result<Status, Failure> {
    let source = Source::open(file)?;
    let name = source.name.clone();
    let mut lines = numbered_lines(source).peekable();
    if lines.peek().is_none() {
        return Err(Failure::Said(format!("{name}: no explanation found")));
    }
    pipeline::run(lines, NonZeroUsize::MIN, Output::new(None), |(number, line), watch| {
        let mut answers = Answers::default();
        match read(&line) {
            Err(cause) => answers.push_invalid(at_line(&name, number, cause)),
            Ok(Err(error)) => {
                let error = error.replace(char::is_control, " ");
                answers.push(&format!("nothing to verify: {error}"), Status::Improper);
            }
            Ok(Ok((start, account))) => match verify(start, &account, watch) {
                Ok(()) => answers.push("ok", Status::Done),
                Err(verdict) => answers.push(&verdict, Status::Improper),
            },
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
            Ok(_) => Some(Ok((number, String::from_utf8_lossy(&line).trim().to_owned()))),
            Err(error) => Some(Err(failure(&name, &error.into()))),
        }
    });
    lines.filter(|line| !matches!(line, Ok((_, text)) if text.is_empty()))
}

/// The outer error is ours; the inner one is what `explain` wrote in place of steps.
fn read(line: &str) -> Result<Result<(Position, Account), String>, String> {
    let value: serde_json::Value =
        serde_json::from_str(line).map_err(|error| format!("this is not JSON ({error})"))?;
    if nesting(&value) > MAX_NESTING {
        return Err(format!("it is nested deeper than {MAX_NESTING}"));
    }
    let account = match serde_json::from_value(value)
        .map_err(|_| "this is not the output of explain --json")?
    {
        Report::Steps(account) => account,
        Report::Error { error } => return Ok(Err(error)),
    };
    let parse = |text: &str| text.parse::<Position>().map_err(|error| error.to_string());
    let start = parse(account.position.as_ref().unwrap_or(&account.puzzle))?;
    if start.givens() != parse(&account.puzzle)?.givens() {
        return Err("its position is not one of its puzzle".to_owned());
    }
    Ok(Ok((start, account)))
}

fn nesting(value: &serde_json::Value) -> usize {
    match value {
        serde_json::Value::Array(items) => 1 + items.iter().map(nesting).max().unwrap_or(0),
        serde_json::Value::Object(fields) => 1 + fields.values().map(nesting).max().unwrap_or(0),
        _ => 0,
    }
}

/// Solutions are counted only to know whether steps may assume one. The checker never sees them.
fn verify(start: Position, account: &Account, watch: &Watch) -> Result<(), String> {
    let standing = Standing::of(start.clone(), watch);
    let (mut position, uniqueness) = standing
        .map_or((start, Uniqueness::Unknown), |standing| (standing.position, standing.uniqueness));
    for (number, written) in (1..).zip(&account.steps) {
        let step = written
            .to_step(position.size())
            .map_err(|cause| format!("step {number} does not follow: {cause}"))?;
        check(&position, &step, uniqueness).map_err(|cause| {
            format!("step {number} ({}) does not follow: {cause}", step.technique.name())
        })?;
        if !account.alternatives {
            position.apply(&step);
        }
    }
    Ok(())
}

//! What `solve` and `count` share: search every puzzle of an input, and say something of each.

use ninefold_formats::Entry;
use ninefold_grid::Grid;
use ninefold_solve::{Limits, Outcome, Unfinished};

use crate::arguments::Solve;
use crate::input::{Entries, Source};
use crate::output::{Answers, Output};
use crate::pipeline;
use crate::status::{Failure, Status, no_answer_from};

const BATCH_LENGTH: usize = 16;

/// `describe` is also told whether its puzzle is the only one.
pub(super) fn run(
    arguments: &Solve,
    limits: Limits,
    describe: impl Fn(Outcome, bool) -> Result<(String, Status), Unfinished> + Sync,
) -> Result<Status, Failure> {
    let solver = arguments.engine.solver()?;
    let source = Source::open(arguments.input.as_deref())?;
    let name = source.name.clone();
    let batches = batches(source.entries()?)
        .enumerate()
        .map(|(rank, batch)| batch.map(|batch| (rank, batch)));
    pipeline::run(batches, arguments.engine.threads(), Output::new(None), |(rank, batch), watch| {
        let is_alone = rank == 0 && batch.len() == 1;
        let puzzles: Vec<Grid> =
            batch.iter().filter_map(|entry| entry.puzzle.clone().ok()).collect();
        let mut outcomes = solver.solve_batch(&puzzles, limits, watch).into_iter();
        let mut answers = Answers::default();
        for Entry { line, puzzle } in batch {
            let place = || format!("{name}: line {line}");
            match puzzle.map(|_| describe(outcomes.next().unwrap_or_default(), is_alone)) {
                Ok(Ok((text, status))) => answers.push(&text, status),
                Ok(Err(reason)) => {
                    answers.fatal =
                        Some(format!("{}: {}", place(), no_answer_from(solver.as_ref(), reason)));
                    break;
                }
                Err(flaw) => answers.push_invalid(format!("{}: {flaw}", place())),
            }
        }
        answers
    })
}

/// The entries before a failure still make a batch.
fn batches(entries: Entries) -> impl Iterator<Item = Result<Vec<Entry>, Failure>> {
    let mut entries = entries.peekable();
    std::iter::from_fn(move || {
        let batch: Vec<Entry> = std::iter::from_fn(|| entries.next_if(Result::is_ok)?.ok())
            .take(BATCH_LENGTH)
            .collect();
        if batch.is_empty() { entries.next()?.err().map(Err) } else { Some(Ok(batch)) }
    })
}

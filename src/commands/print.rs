use std::collections::BTreeMap;
use std::sync::mpsc;

use ninefold_game::export::{Exported, Printable, bind};
use ninefold_solve::{Verdict, Watch};

use crate::arguments::Print;
use crate::destination::Destination;
use crate::input::Source;
use crate::output::{Answers, MULTIPLE_SOLUTIONS, NO_SOLUTION, Output};
use crate::pipeline;
use crate::progress::Progress;
use crate::status::{Failure, Status, at_line, complain, why};

/// A booklet is held in memory, so it cannot be as long as a stream.
const MOST_PUZZLES: usize = 10_000;

pub(crate) fn run(arguments: &Print) -> Result<Status, Failure> {
    let input = arguments.input.as_deref();
    let destination = Destination::open(Some(&arguments.output), input, "pdf")?;
    destination.accept_binary("PDF")?;
    let (printables, status) = prepare(Source::open(input)?, arguments)?;
    if printables.is_empty() {
        complain("no puzzle is left to print");
        return Ok(status);
    }
    let (title, look) = (arguments.title.as_deref(), &arguments.look);
    let (words, symbols) = (look.words(), look.symbols());
    let pdf = Progress::of(|| {
        bind(&printables, title, arguments.layout(), words, symbols, &Watch::default())
    });
    destination.finish(&pdf.map_err(|reason| Failure::Said(why(reason)))?)?;
    Ok(status)
}

/// Solves and rates the proper puzzles, and reports the others.
fn prepare(source: Source, arguments: &Print) -> Result<(Vec<Printable>, Status), Failure> {
    let (name, mut puzzles) = (source.name.clone(), source.puzzles()?);
    let entries = std::iter::from_fn(|| puzzles.next_exported()).take(MOST_PUZZLES + 1);
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    if entries.len() > MOST_PUZZLES {
        return Err(Failure::Said(format!("{name}: a PDF holds at most {MOST_PUZZLES} puzzles")));
    }
    let (output, threads) =
        (Output::beside(false, Some(entries.len() as u64)), arguments.threads.count());
    let (entries, (sender, proper)) = (entries.into_iter().enumerate().map(Ok), mpsc::channel());
    let status = pipeline::run(entries, threads, output, move |(rank, (line, puzzle)), watch| {
        let mut answers = Answers { puzzles: 1, ..Answers::default() };
        let puzzle = puzzle.map_err(|flaw| (flaw.to_string(), Status::BadInput));
        match puzzle.and_then(|puzzle| printable(puzzle, watch)) {
            Ok(printable) => _ = sender.send((rank, printable)),
            Err((cause, status)) => answers.leave_out(at_line(&name, line, cause), status),
        }
        answers
    })?;
    Ok((BTreeMap::from_iter(proper.try_iter()).into_values().collect(), status))
}

/// A sheet is for solving afresh, so a player's entries and notes stay behind.
fn printable(puzzle: Exported, watch: &Watch) -> Result<Printable, (String, Status)> {
    let printable = Printable::of(Exported { progress: None, ..puzzle }, watch)
        .map_err(|reason| (why(reason), Status::BadInput))?;
    match printable.verdict() {
        Verdict::Unique(_) => Ok(printable),
        Verdict::Unsolvable => Err((NO_SOLUTION.to_owned(), Status::Improper)),
        Verdict::Ambiguous => Err((MULTIPLE_SOLUTIONS.to_owned(), Status::Improper)),
    }
}

use std::collections::BTreeMap;
use std::sync::mpsc;

use ninefold_game::export::{Binder, Exported, Printable, Section};
use ninefold_generate::Seed;
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};
use ninefold_text::Language;

use crate::arguments::Print;
use crate::destination::Destination;
use crate::input::{Imported, Source};
use crate::output::{Answers, MULTIPLE_SOLUTIONS, NO_SOLUTION, Output};
use crate::pipeline;
use crate::progress::Progress;
use crate::status::{Failure, Status, at_line, complain, why};

/// A booklet is held in memory, so it cannot be as long as a stream.
const MOST_PUZZLES: usize = 10_000;

pub(crate) fn run(arguments: &Print) -> Result<Status, Failure> {
    let input = arguments.reading.input.as_deref();
    let destination = Destination::open(Some(&arguments.output), input, "pdf")?;
    destination.accept_binary("PDF")?;
    if arguments.answers.as_ref() == Some(&arguments.output) {
        return Err(Failure::Said("the answers need a file of their own".to_owned()));
    }
    let apart = arguments
        .answers
        .as_deref()
        .map(|path| Destination::open(Some(path), input, "pdf"))
        .transpose()?;
    apart.iter().try_for_each(|it| it.accept_binary("PDF"))?;
    let (layout, look) = (arguments.layout(), &arguments.look);
    let (sections, status) = if arguments.sections.is_empty() {
        let (printables, status) = prepare(Source::open(input)?, arguments)?;
        // The rules differ from size to size, and a page has room for one sentence.
        let sections =
            printables.chunk_by(|one, next| !layout.has_rules || one.size() == next.size());
        (sections.map(<[_]>::to_vec).collect(), status)
    } else {
        (make(arguments)?, Status::default())
    };
    if sections.is_empty() {
        complain("no puzzle is left to print");
        return Ok(status);
    }
    let binder =
        || Binder::new(sections.iter().map(Vec::as_slice), &layout, look.words(), look.symbols());
    let printed = Progress::of(|| binder().print(&Watch::default()))
        .map_err(|reason| Failure::Said(why(reason)))?;
    if !printed.missing.is_empty() {
        complain(&Language::English.words().print_missing(&printed.missing));
    }
    destination.finish(&printed.puzzles)?;
    apart.zip(printed.answers).map_or(Ok(()), |(file, answers)| file.finish(&answers))?;
    Ok(status)
}

fn make(arguments: &Print) -> Result<Vec<Vec<Printable>>, Failure> {
    if arguments.sections.iter().map(|section| section.count).sum::<usize>() > MOST_PUZZLES {
        return Err(Failure::Said(format!("a PDF holds at most {MOST_PUZZLES} puzzles")));
    }
    let (series, mut ranks) = (Seed::new(arguments.seed.unwrap_or_else(rand::random)), 0..);
    let (solver, watch) = (Solvers::standard(), Watch::default());
    let make_one = |section: &Section, rank: u64| {
        let puzzle = section
            .recipe()
            .make(series.nth(rank), solver.as_ref(), &watch)
            .map_err(|it| it.to_string())?;
        Printable::of(Puzzle::classic(puzzle).into(), &watch).map_err(why)
    };
    let make_section = |section: &Section| {
        (ranks.by_ref().take(section.count)).map(|rank| make_one(section, rank)).collect()
    };
    Progress::of(|| arguments.sections.iter().map(make_section).collect::<Result<_, String>>())
        .map_err(Failure::Said)
}

/// Solves and rates the proper puzzles, and reports the others.
fn prepare(source: Source, arguments: &Print) -> Result<(Vec<Printable>, Status), Failure> {
    let (name, mut puzzles) = (source.name.clone(), source.puzzles(arguments.reading.from)?);
    let entries = std::iter::from_fn(|| puzzles.next_imported()).take(MOST_PUZZLES + 1);
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    if entries.len() > MOST_PUZZLES {
        return Err(Failure::Said(format!("{name}: a PDF holds at most {MOST_PUZZLES} puzzles")));
    }
    let (output, threads) =
        (Output::beside(false, Some(entries.len() as u64)), arguments.threads.count());
    let (entries, (sender, proper)) = (entries.into_iter().enumerate().map(Ok), mpsc::channel());
    let status = pipeline::run(
        entries,
        threads,
        output,
        move |(rank, Imported { line, puzzle, doubt }), watch| {
            let mut answers = Answers { puzzles: 1, ..Answers::default() };
            let puzzle = puzzle.map_err(|flaw| (flaw.to_string(), Status::BadInput));
            match puzzle.and_then(|puzzle| printable(puzzle, watch)) {
                Ok(printable) => _ = sender.send((rank, printable)),
                Err((cause, status)) => answers.leave_out(at_line(&name, line, cause), status),
            }
            answers.complaints.extend(doubt.map(|doubt| at_line(&name, line, doubt)));
            answers
        },
    )?;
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

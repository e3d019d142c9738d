use ninefold_formats::Doubt;
use ninefold_generate::{Difficulty, Level};
use ninefold_grid::Size;
use ninefold_rate::{Rating, rate};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};

use crate::arguments::Rate;
use crate::input::Source;
use crate::output::{Answers, MULTIPLE_SOLUTIONS, NO_SOLUTION, Output};
use crate::pipeline;
use crate::status::{Failure, Status, at_line};

pub(crate) fn run(arguments: &Rate) -> Result<Status, Failure> {
    let source = Source::open(arguments.reading.input.as_deref())?;
    let name = source.name.clone();
    let mut puzzles = source.puzzles(arguments.reading.from)?;
    let entries = std::iter::from_fn(move || puzzles.next_entry());
    let threads = arguments.threads.count();
    pipeline::run(entries, threads, Output::new(None), move |entry, watch| {
        let mut answers = Answers::default();
        match entry.puzzle.as_ref().map(|puzzle| answer(puzzle, watch)) {
            Ok(Some((text, status))) => {
                answers.push(&text, status);
                let doubt = (status == Status::Improper).then(|| Doubt::about(&entry)).flatten();
                answers.complaints.extend(doubt.map(|doubt| at_line(&name, entry.line, doubt)));
            }
            Ok(None) => {}
            Err(flaw) => answers.push_invalid(at_line(&name, entry.line, flaw)),
        }
        answers
    })
}

/// `None` if the work is cancelled.
fn answer(puzzle: &Puzzle, watch: &Watch) -> Option<(String, Status)> {
    Some(match Solvers::standard().verdict(puzzle, watch).ok()? {
        Verdict::Unsolvable => (NO_SOLUTION.to_owned(), Status::Improper),
        Verdict::Ambiguous => (MULTIPLE_SOLUTIONS.to_owned(), Status::Improper),
        Verdict::Unique(_)
            if let Some(givens) = puzzle.as_classic().filter(|it| it.size() <= Size::SIXTEEN) =>
        {
            let rating =
                rate(givens, Rating::MAX, &|| watch.is_cancelled()).ok()?.unwrap_or(Rating::MAX);
            (format!("{rating}\t{}", Level::of(givens, rating).name()), Status::Done)
        }
        Verdict::Unique(_) => {
            let Difficulty { level, .. } = Difficulty::of(puzzle, &|| watch.is_cancelled()).ok()?;
            (format!("-\t{}", level.name()), Status::Done)
        }
    })
}

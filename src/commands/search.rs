//! What `solve` and `count` share: search every puzzle of an input, and say something of each.

use std::sync::Arc;

use ninefold_formats::{Doubt, Entry, Run};
use ninefold_grid::Grids;
use ninefold_logic::Logic;
use ninefold_rules::Puzzle;
use ninefold_solve::{Batch, Limits, Outcomes, Solver};

use crate::arguments::Solve;
use crate::input::Source;
use crate::output::{Answers, Output};
use crate::pace::Pace;
use crate::pipeline;
use crate::status::{Failure, Status, at_line, no_answer_from};

/// What was found for one puzzle.
pub(super) struct SearchResult<'a> {
    pub(super) count: u64,
    /// Holds one of its solutions at `index`, if it has any.
    pub(super) solutions: &'a Grids,
    pub(super) index: usize,
    /// Whether the input has no other puzzle.
    pub(super) is_alone: bool,
}

pub(super) fn run(
    arguments: &Solve,
    limits: Limits,
    answer: impl Fn(SearchResult<'_>, &mut Answers) + Send + Sync + 'static,
) -> Result<Status, Failure> {
    let solver = arguments.engine.solver()?;
    let source = Source::open(arguments.reading.input.as_deref())?;
    let name = source.name.clone();
    let (mut puzzles, pace) =
        (source.puzzles(arguments.reading.from)?, Arc::new(Pace::for_solving()));
    let reading_pace = Arc::clone(&pace);
    let runs = std::iter::from_fn(move || puzzles.next_run(reading_pace.batch_length()));
    pipeline::run(runs, arguments.engine.threads.count(), Output::new(None), move |run, watch| {
        let Run { puzzles, rules, lines, flaw, particular, is_whole_input } = run;
        let (length, is_alone) = (lines.len(), is_whole_input && lines.len() == 1);
        let mut answers = Answers::with_capacity(length * (puzzles.size().area() + 1));
        let batch = Batch::from(puzzles);
        let outcomes = pace.time(length, || match &rules[..] {
            [] => solver.solve_batch(&batch, limits, watch),
            rules => solver.solve_variants(rules, &batch, limits, watch),
        });
        for (index, doubt) in
            doubts(batch.puzzles(), &particular, &outcomes).into_iter().filter(|_| rules.is_empty())
        {
            answers.complaints.push(at_line(&name, lines[index], doubt));
        }
        if solver.about() == Logic.about() {
            let stalled = |&index: &usize| {
                at_line(
                    &name,
                    lines[index],
                    "logic stalled, so the solutions were counted by search",
                )
            };
            answers.complaints.extend(outcomes.guessed.iter().map(stalled));
        }
        for (index, (count, line)) in outcomes.counts.into_iter().zip(lines).enumerate() {
            match count {
                Ok(count) => answer(
                    SearchResult { count, solutions: &outcomes.solutions, index, is_alone },
                    &mut answers,
                ),
                Err(reason) => {
                    answers.fatal =
                        Some(at_line(&name, line, no_answer_from(solver.as_ref(), reason)));
                    return answers;
                }
            }
        }
        if let Some((line, flaw)) = flaw {
            answers.push_invalid(at_line(&name, line, flaw));
        }
        answers
    })
}

/// What the reading may have got wrong in each puzzle that has no solution or several.
fn doubts(
    puzzles: &Grids,
    particular: &[(usize, Entry)],
    outcomes: &Outcomes,
) -> Vec<(usize, Doubt)> {
    let size = puzzles.size();
    // Most runs can hold no doubt, and have thousands of puzzles.
    if particular.is_empty() && size.box_rows() == size.box_columns() {
        return Vec::new();
    }
    let doubt = |index: usize| match particular.binary_search_by_key(&index, |(place, _)| *place) {
        Ok(found) => Doubt::about(&particular[found].1),
        Err(_) => Doubt::about(&Puzzle::classic(puzzles.grid(index)).into()),
    };
    let improper = (0..puzzles.len()).filter(|&index| outcomes.counts[index] != Ok(1));
    improper.filter_map(|index| Some((index, doubt(index)?))).collect()
}

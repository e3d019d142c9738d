//! What `explain` and `steps` share: find steps in every position of an input, and print them.

use ninefold_formats::{Doubt, Entry, Progress};
use ninefold_logic::{Candidate, CountedPosition, Position, Step, WrittenStep};
use ninefold_solve::{Solvers, Verdict, Watch};
use ninefold_text::Words;
use serde::Serialize;

use crate::arguments::Reasoning;
use crate::input::Source;
use crate::output::{Answers, Output};
use crate::pipeline;
use crate::status::{Failure, Status, at_line};

/// One line of JSON.
#[derive(Serialize)]
#[serde(untagged)]
enum JsonLine {
    Steps(Account),
    Error { error: String },
}

#[derive(Serialize)]
struct Account {
    puzzle: String,
    /// Where the steps start, if that is not the bare puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    /// Whether each step starts there, not where the last one ended.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    alternatives: bool,
    steps: Vec<WrittenStep>,
}

/// What a command found in one position.
pub(super) enum StepsFound {
    Path(Vec<Step>),
    Alternatives(Vec<Step>),
    Improper(&'static str),
    Cancelled,
}

/// Where a command starts in a game that someone has played. In a position, every command starts there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Givens,
    AsPlayed,
}

pub(super) fn run(
    arguments: &Reasoning,
    start: Start,
    find: impl Fn(&CountedPosition, &Watch) -> StepsFound + Send + Sync + 'static,
) -> Result<Status, Failure> {
    let source = Source::open(arguments.reading.input.as_deref())?;
    let (name, words) = (source.name.clone(), arguments.language().words());
    let is_json = arguments.json;
    let mut puzzles = source.puzzles(arguments.reading.from)?;
    let entries = std::iter::from_fn(move || puzzles.next_entry());
    pipeline::run(entries, arguments.threads.count(), Output::new(None), move |entry, watch| {
        let Entry { line, puzzle, progress, is_position, .. } = entry.clone();
        let mut answers = Answers::default();
        let refusal = |error: &str| match error.to_owned() {
            error if is_json => json(&JsonLine::Error { error }),
            error => error,
        };
        let bare = match puzzle.map(Position::of) {
            Ok(bare) => bare,
            Err(flaw) => {
                let cause = if is_json { format!(": {flaw}") } else { String::new() };
                answers.push(&refusal(&format!("invalid{cause}")), Status::BadInput);
                answers.complaints.push(at_line(&name, line, flaw));
                return answers;
            }
        };
        let progress = progress.filter(|_| is_position || start == Start::AsPlayed);
        let start = position_of(bare, progress);
        let Ok(counted) = CountedPosition::of(start.clone(), watch) else { return answers };
        let (steps, are_alternatives) = match find(&counted, watch) {
            StepsFound::Path(steps) => (steps, false),
            StepsFound::Alternatives(steps) => (steps, true),
            StepsFound::Improper(error) => {
                answers.push(&refusal(error), Status::Improper);
                let mistake = first_mistake(&start, watch);
                let mistake = mistake.or_else(|| Some(Doubt::about(&entry)?.to_string()));
                answers.complaints.extend(mistake.map(|it| at_line(&name, line, it)));
                return answers;
            }
            StepsFound::Cancelled => return answers,
        };
        let told = tell(counted.position, &steps, are_alternatives, words);
        let text = if is_json {
            as_json(&start, &steps, told, are_alternatives)
        } else {
            as_text(&start, &steps, told, words)
        };
        answers.push(&text, Status::Done);
        answers
    })
}

fn position_of(mut position: Position, progress: Option<Progress>) -> Position {
    if let Some(Progress { digits, notes, .. }) = progress {
        digits.filled().for_each(|(cell, digit)| position.place(Candidate::new(cell, digit)));
        let size = digits.size();
        for (cell, noted) in size.cells().zip(notes).filter(|(_, noted)| !noted.is_empty()) {
            let struck = size.digits() - noted;
            struck.iter().for_each(|digit| position.strike(Candidate::new(cell, digit)));
        }
    }
    position
}

/// Where the entries or the notes part from the puzzle's one solution.
fn first_mistake(position: &Position, watch: &Watch) -> Option<String> {
    let puzzle = Some(position.puzzle()).filter(|&it| *position != Position::of(it.clone()))?;
    let Verdict::Unique(solution) = Solvers::standard().verdict(puzzle, watch).ok()? else {
        return None;
    };
    let is_miswritten = |&(cell, digit): &_| position.digits()[cell].is_some_and(|it| it != digit);
    let is_ruled_out = |&(cell, digit): &_| {
        position.digits()[cell].is_none() && !position.has(Candidate::new(cell, digit))
    };
    // A wrong entry also rules its digit out of other cells, so it is named first.
    let entry = solution.filled().find(is_miswritten).map(|(cell, _)| ("entry", cell));
    let note =
        || solution.filled().find(is_ruled_out).map(|(cell, _)| ("list of candidates", cell));
    let (what, cell) = entry.or_else(note)?;
    let (row, column) = position.size().row_and_column(cell);
    Some(format!("the {what} in row {}, column {} is wrong", row + 1, column + 1))
}

/// The lines of each step.
fn tell(
    mut position: Position,
    steps: &[Step],
    are_alternatives: bool,
    words: &Words,
) -> Vec<Vec<String>> {
    let tell_one = |step: &Step| {
        let lines = words.step(&position, step);
        if !are_alternatives {
            position.apply(step);
        }
        lines
    };
    steps.iter().map(tell_one).collect()
}

fn as_text(start: &Position, steps: &[Step], told: Vec<Vec<String>>, words: &Words) -> String {
    let mut text = format!("{}\n", start.puzzle());
    for (number, (step, lines)) in (1..).zip(steps.iter().zip(told)) {
        text += &format!("{number}. {}\n", words.technique_name(step.technique));
        text.extend(lines.iter().map(|line| format!("   {line}\n")));
    }
    text
}

fn as_json(start: &Position, steps: &[Step], told: Vec<Vec<String>>, alternatives: bool) -> String {
    let puzzle = start.puzzle().to_string();
    let position = Some(start.to_string()).filter(|position| *position != puzzle);
    let steps = steps
        .iter()
        .zip(told)
        .map(|(step, lines)| WrittenStep::new(step, start.rules(), lines.join("\n")))
        .collect();
    json(&JsonLine::Steps(Account { puzzle, position, alternatives, steps }))
}

fn json(report: &JsonLine) -> String {
    serde_json::to_string(report).expect("strings and numbers always serialise")
}

use ninefold_logic::{Cancelled, Position, Uniqueness};
use ninefold_plan::{shortest_path, usual_path};

use crate::{Error, Puzzle, solve};

/// A language that steps are told in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

/// A digit in a cell. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Candidate {
    pub row: usize,
    pub column: usize,
    pub digit: u8,
}

/// One deduction, whose proof the checker has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its technique, as `ninefold techniques` names it, such as `x-wing`.
    pub technique: &'static str,
    /// The digits to write.
    pub placements: Vec<Candidate>,
    /// The candidates to remove.
    pub eliminations: Vec<Candidate>,
    /// The conclusion and the reason, a sentence a line. The wording may change.
    pub text: String,
}

/// The whole solution of a puzzle that has one, taking the easiest step each time.
pub fn explain(puzzle: &Puzzle, language: Language) -> Result<Vec<Step>, Error> {
    tell(puzzle, language, usual_path)
}

/// The same with as few eliminating steps as can be found. None of them can be left out, and none
/// is harder than the hardest that [`explain`] takes.
pub fn explain_shortest(puzzle: &Puzzle, language: Language) -> Result<Vec<Step>, Error> {
    tell(puzzle, language, shortest_path)
}

type FindPath =
    fn(&Position, Uniqueness, &dyn Fn() -> bool) -> Result<Vec<ninefold_logic::Step>, Cancelled>;

fn tell(puzzle: &Puzzle, language: Language, find_path: FindPath) -> Result<Vec<Step>, Error> {
    solve(puzzle)?;
    let words = match language {
        Language::English => ninefold_text::Language::English.words(),
        Language::Chinese => ninefold_text::Language::Chinese.words(),
    };
    let public = |candidate: &ninefold_logic::Candidate| {
        let (row, column) = puzzle.0.size().row_and_column(candidate.cell);
        Candidate { row: row + 1, column: column + 1, digit: candidate.digit.value() }
    };
    let (mut position, mut steps) = (Position::of(puzzle.0.clone()), Vec::new());
    for step in find_path(&position, Uniqueness::Known, &|| false).map_err(|_| Error::GaveUp)? {
        steps.push(Step {
            technique: step.technique.name(),
            placements: step.placements.iter().map(public).collect(),
            eliminations: step.eliminations.iter().map(public).collect(),
            text: words.step(&position, &step).join("\n"),
        });
        position.apply(&step);
    }
    if puzzle.0.is_solved_by(position.digits()) { Ok(steps) } else { Err(Error::GaveUp) }
}

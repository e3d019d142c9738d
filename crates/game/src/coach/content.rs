//! What the coach sees when it looks at a game.

use ninefold_grid::{Cell, Grid};
use ninefold_logic::{Candidate, Position, Uniqueness, next_step};
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::Explanation;
use crate::job::Task;
use crate::proper::FindSolution;
use crate::voice::Voice;
use crate::{Board, Game};

/// Finds what a hint should say.
#[derive(Serialize, Deserialize)]
pub(crate) struct Find {
    #[serde(with = "crate::save::in_task")]
    pub(super) game: Game,
    /// If it is known already.
    pub(super) solution: Option<Grid>,
    pub(super) voice: Voice,
}

impl Task for Find {
    type Output = Content;

    fn run(self, watch: &Watch) -> Result<Content, Unfinished> {
        let solve = || FindSolution::of(self.game.board().givens()).run(watch);
        match self.solution.map_or_else(solve, |known| Ok(Ok(known)))? {
            Ok(solution) => Content::of(&self.game, &solution, self.voice, watch),
            Err(_) => Ok(Content::Remark(Remark::Improper)),
        }
    }
}

/// Something that the coach says in one go.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Remark {
    NoMistake,
    /// This many moves were taken back.
    Rewound(usize),
    /// The puzzle has no solution or several.
    Improper,
    NoStep,
    /// The search for the solution, which a rewind needs, ended with no result.
    RewindLost,
}

/// What a hint has to say.
#[derive(Serialize, Deserialize)]
pub(crate) enum Content {
    WrongDigit(Cell),
    /// The centre marks of this cell leave out its true digit.
    MissingNote(Cell),
    Step(Box<Explanation>),
    Remark(Remark),
}

impl Content {
    /// Anything wrong comes first, since no step can be trusted on top of it.
    fn of(game: &Game, solution: &Grid, voice: Voice, watch: &Watch) -> Result<Self, Unfinished> {
        let board = game.board();
        let mistakes = board.mistakes(solution);
        if let Some(first) = mistakes.iter().min_by_key(|&cell| game.moves_before_entry(cell)) {
            return Ok(Self::WrongDigit(first));
        }
        let lacks_its_digit = |&cell: &Cell| {
            let notes = board.marks(cell).centre;
            !notes.is_empty() && solution[cell].is_some_and(|digit| !notes.contains(digit))
        };
        if let Some(cell) = board.digits().blanks().find(lacks_its_digit) {
            return Ok(Self::MissingNote(cell));
        }
        let position = players_position(board, solution);
        let step = next_step(&position, Uniqueness::Known, &|| watch.is_cancelled())?;
        let Some(step) = step else { return Ok(Self::Remark(Remark::NoStep)) };
        Ok(Self::Step(Box::new(Explanation::new(position, step, voice))))
    }
}

/// The sound position, less the candidates that the player's centre marks leave out.
fn players_position(board: &Board, solution: &Grid) -> Position {
    let mut position = board.sound_position(solution);
    for cell in position.open_cells() {
        let notes = board.marks(cell).centre;
        if !notes.is_empty() {
            let left_out = position.candidates(cell) - notes;
            left_out.iter().for_each(|digit| position.strike(Candidate::new(cell, digit)));
        }
    }
    position
}

//! What the coach sees when it looks at a game.

use ninefold_grid::{Cell, Grid};
use ninefold_logic::{Candidate, Position, Uniqueness, check, next_step};
use ninefold_solve::{Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::{Explanation, Remark, Voice};
use crate::job::{Errand, portable};
use crate::proper::FindSolution;
use crate::{Board, Game};

/// Finds what a hint should say.
#[derive(Serialize, Deserialize)]
pub(crate) struct Find {
    #[serde(with = "portable::game")]
    pub(super) game: Game,
    /// If it is known already.
    pub(super) solution: Option<Grid>,
    pub(super) voice: Voice,
}

impl Errand for Find {
    type Output = Finding;

    fn run(self, watch: &Watch) -> Result<Finding, Unfinished> {
        let solve = || FindSolution::of(self.game.board().givens()).run(watch);
        match self.solution.map_or_else(solve, |known| Ok(Ok(known)))? {
            Ok(solution) => Finding::of(&self.game, &solution, self.voice, watch),
            Err(_) => Ok(Finding::Remark(Remark::Improper)),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Finding {
    WrongDigit(Cell),
    /// The centre marks of this cell leave out its true digit.
    MissingNote(Cell),
    Step(Box<Explanation>),
    Remark(Remark),
}

impl Finding {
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
        let step = next_step(&position, Uniqueness::Known, &|| watch.is_cancelled())
            .map_err(|_| Unfinished::Cancelled)?
            .filter(|step| check(&position, step, Uniqueness::Known).is_ok());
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

//! What the player's notes show them to know.

use ninefold_grid::{CellSet, Grid, HouseKind};
use ninefold_logic::{Candidate, Position, Step, Technique, Uniqueness, all_steps};

use crate::Board;

/// What corner notes are written for. Whoever has noted every candidate of one has seen it.
const SEEN_IN_CORNER_NOTES: [Technique; 3] =
    [Technique::Pointing, Technique::HiddenPair, Technique::HiddenTriple];

/// The sound position, less the candidates that the centre notes leave out.
pub(super) fn by_centre_notes(board: &Board, solution: &Grid) -> Position {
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

/// A digit noted in two or more corners of a box is taken to have no other place there, if that is
/// true. A lone note is not, since the coach would then be confirming a guess.
pub(super) fn by_corner_notes(mut position: Position, board: &Board, solution: &Grid) -> Position {
    let is_noted = |it: &Candidate| board.marks(it.cell).corner.contains(it.digit);
    let mut confined = Vec::new();
    for block in board.rules().layout().houses().iter().filter(|it| it.kind() == HouseKind::Box) {
        for digit in position.missing(block) {
            let noted: CellSet = (block.set() & position.open_cells())
                .iter()
                .filter(|&it| is_noted(&Candidate::new(it, digit)))
                .collect();
            if noted.len() > 1 && noted.iter().any(|cell| solution[cell] == Some(digit)) {
                (block.set() - noted)
                    .iter()
                    .for_each(|cell| position.strike(Candidate::new(cell, digit)));
                confined.extend(position.candidates_in(noted, digit));
            }
        }
    }
    let is_seen = |step: &&Step| step.premises.iter().all(|it| confined.contains(it));
    let start = position.clone();
    for technique in SEEN_IN_CORNER_NOTES.into_iter().filter(|_| !confined.is_empty()) {
        let steps = all_steps(&start, technique, Uniqueness::Known, &|| false).unwrap_or_default();
        steps.iter().filter(is_seen).for_each(|step| position.apply(step));
    }
    position
}

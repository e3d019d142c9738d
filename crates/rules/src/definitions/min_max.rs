//! Cells above or below their neighbours.

use ninefold_grid::Cell;

use crate::board::Board;
use crate::rule::Definition;
use crate::{Clue, Mark, Numbers, Primitive, Shape, Token};

pub(crate) const MAXIMUM: Definition = Definition {
    id: "maximum",
    names: &["min-max"],
    shape: Shape::Cell,
    numbers: Numbers::None,
    lower: |clue, board| Primitive::pairs(pairs(clue, board), &board.table(|a, b| a > b)),
    holds: |clue, board, grid| pairs(clue, board).map(|it| grid.pair(&it)).all(|(a, b)| a > b),
    marks: |clue, _| vec![Mark::Token(clue.cells[0], Token::Outward)],
};

pub(crate) const MINIMUM: Definition = Definition {
    id: "minimum",
    names: &["min-max"],
    shape: Shape::Cell,
    numbers: Numbers::None,
    lower: |clue, board| Primitive::pairs(pairs(clue, board), &board.table(|a, b| a < b)),
    holds: |clue, board, grid| pairs(clue, board).map(|it| grid.pair(&it)).all(|(a, b)| a < b),
    marks: |clue, _| vec![Mark::Token(clue.cells[0], Token::Inward)],
};

/// The cell with each neighbour that lacks the same mark.
fn pairs(clue: &Clue, board: &Board) -> impl Iterator<Item = [Cell; 2]> {
    let is_plain = |&cell: &Cell| board.clues_of(clue.rule).all(|other| other.cells[0] != cell);
    board.size.neighbours(clue.cells[0]).filter(is_plain).map(|cell| [clue.cells[0], cell])
}

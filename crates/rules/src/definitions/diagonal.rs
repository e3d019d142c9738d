//! The long diagonals.

use ninefold_grid::Cell;

use crate::board::Board;
use crate::rule::Definition;
use crate::{Clue, Mark, Numbers, Primitive, Rule, Shape};

pub(crate) const FALLING: Definition = Definition {
    id: "falling-diagonal",
    names: &["diagonal"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |clue, board| vec![Primitive::House(cells(clue, board))],
    holds: |clue, board, grid| grid.differ(&cells(clue, board)),
    marks: |clue, board| vec![Mark::Diagonal(cells(clue, board))],
};

pub(crate) const RISING: Definition = Definition { id: "rising-diagonal", ..FALLING };

fn cells(clue: &Clue, board: &Board) -> Vec<Cell> {
    let last = board.size.side() - 1;
    let column = |row: usize| if clue.rule == Rule::RisingDiagonal { last - row } else { row };
    (0..=last).filter_map(|row| board.size.cell(row, column(row))).collect()
}

//! Digits that may not repeat a chess move apart.

use ninefold_grid::Cell;

use crate::board::{Board, Filled};
use crate::rule::Definition;
use crate::{Numbers, Primitive, Shape};

pub(crate) const ANTI_KNIGHT: Definition = Definition {
    id: "anti-knight",
    names: &["anti-knight"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| differ(board, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    holds: |_, board, grid| has_no_repeat(board, grid, |down, across| down * across == 2),
    marks: |_, _| Vec::new(),
};

/// The king's other moves stay in a row or a column.
pub(crate) const ANTI_KING: Definition = Definition {
    id: "anti-king",
    names: &["anti-king"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| differ(board, &[(1, -1), (1, 1)]),
    holds: |_, board, grid| has_no_repeat(board, grid, |down, across| down.max(across) == 1),
    marks: |_, _| Vec::new(),
};

fn differ(board: &Board, steps: &[(isize, isize)]) -> Vec<Primitive> {
    board.pairs(steps).map(|pair| Primitive::Distinct(pair.to_vec())).collect()
}

fn has_no_repeat(board: &Board, grid: Filled<'_>, is_move: fn(usize, usize) -> bool) -> bool {
    let repeats = |one: Cell, other: Cell| {
        let (from, to) = (board.size.row_and_column(one), board.size.row_and_column(other));
        grid.value(one) == grid.value(other)
            && is_move(from.0.abs_diff(to.0), from.1.abs_diff(to.1))
    };
    board.size.cells().all(|one| board.size.cells().all(|other| !repeats(one, other)))
}

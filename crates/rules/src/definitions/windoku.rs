//! Windoku, also called hyper Sudoku.

use ninefold_grid::{Cell, Size};

use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape};

pub(crate) const WINDOKU: Definition = Definition {
    id: "windoku",
    names: &["windoku"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| windows(board.size).map(Primitive::House).collect(),
    holds: |_, board, grid| windows(board.size).all(|window| grid.differ(&window)),
    marks: |_, board| windows(board.size).map(|window| Mark::Shade(window, None)).collect(),
};

fn windows(size: Size) -> impl Iterator<Item = Vec<Cell>> {
    let (high, wide) = (size.box_rows(), size.box_columns());
    let starts = move |length: usize| (1..size.side() - length).step_by(length + 1);
    starts(high).flat_map(move |top| {
        starts(wide).map(move |left| {
            (0..size.side()).filter_map(|at| size.cell(top + at / wide, left + at % wide)).collect()
        })
    })
}

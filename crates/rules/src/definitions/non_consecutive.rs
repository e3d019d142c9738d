//! No two neighbours are consecutive, with or without a dot.

use crate::rule::Definition;
use crate::{Numbers, Primitive, Shape};

pub(crate) const NON_CONSECUTIVE: Definition = Definition {
    id: "non-consecutive",
    names: &["non-consecutive"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| {
        Primitive::pairs(board.edges_without(&[]), &board.table(|a, b| a.abs_diff(b) != 1))
    },
    holds: |_, board, grid| {
        board.size.cells().all(|cell| {
            board.size.neighbours(cell).all(|next| grid.value(next) != grid.value(cell) + 1)
        })
    },
    marks: |_, _| Vec::new(),
};

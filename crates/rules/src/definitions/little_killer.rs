//! Totals of diagonals, along which digits may repeat.

use crate::primitive::terms;
use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape};

pub(crate) const LITTLE_KILLER: Definition = Definition {
    id: "little-killer",
    names: &["little-killer"],
    shape: Shape::Diagonal,
    numbers: Numbers::Total,
    lower: |clue, _| vec![Primitive::sum(terms(&clue.cells, 1), clue.amount())],
    holds: |clue, _, grid| grid.total(&clue.cells) == clue.amount(),
    marks: |clue, board| {
        let first = clue.cells[0];
        let step = match (clue.cells.get(1), board.size.row_and_column(first)) {
            (Some(&second), _) => board.size.direction(first, second),
            // A diagonal of one cell cuts across its corner.
            (None, (row, column)) => {
                (if row == 0 { 1 } else { -1 }, if column == 0 { -1 } else { 1 })
            }
        };
        vec![Mark::Outside(first, step, clue.numbers[0])]
    },
};

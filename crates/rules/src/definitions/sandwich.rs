//! Sandwich sums.

use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape};

pub(crate) const SANDWICH: Definition = Definition {
    id: "sandwich",
    names: &["sandwich"],
    shape: Shape::Line,
    numbers: Numbers::Total,
    lower: |clue, _| vec![Primitive::Sandwich(clue.cells.clone(), clue.amount())],
    holds: |clue, board, grid| {
        let values = grid.values(&clue.cells);
        let filling = values.split(|&value| value == 1 || value == board.size.side() as i32).nth(1);
        filling.is_some_and(|filling| filling.iter().sum::<i32>() == clue.amount())
    },
    marks: |clue, board| {
        let step = board.size.direction(clue.cells[0], clue.cells[1]);
        vec![Mark::Outside(clue.cells[0], step, clue.numbers[0])]
    },
};

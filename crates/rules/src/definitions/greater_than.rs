//! Signs that say which of two neighbours is the larger.

use crate::primitive::steps;
use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape, Sign};

pub(crate) const GREATER_THAN: Definition = Definition {
    id: "greater-than",
    names: &["greater-than"],
    shape: Shape::OrderedNeighbours,
    numbers: Numbers::None,
    lower: |clue, board| Primitive::pairs(steps(&clue.cells), &board.table(|a, b| a > b)),
    holds: |clue, _, grid| {
        let (a, b) = grid.pair(&clue.cells);
        a > b
    },
    marks: |clue, _| vec![Mark::Edge([clue.cells[0], clue.cells[1]], Sign::Wedge)],
};

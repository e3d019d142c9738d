//! The Roman numerals X and V between neighbours.

use crate::primitive::steps;
use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Rule, Shape, Sign};

const SIGNS: &[Rule] = &[Rule::X, Rule::V];

pub(crate) const X: Definition = Definition {
    id: "x",
    names: &["xv"],
    shape: Shape::Neighbours,
    numbers: Numbers::None,
    lower: |clue, board| Primitive::pairs(steps(&clue.cells), &board.table(|a, b| a + b == 10)),
    holds: |clue, _, grid| grid.total(&clue.cells) == 10,
    marks: |clue, _| vec![Mark::Edge([clue.cells[0], clue.cells[1]], Sign::Letter('X'))],
};

pub(crate) const V: Definition = Definition {
    id: "v",
    names: &["xv"],
    shape: Shape::Neighbours,
    numbers: Numbers::None,
    lower: |clue, board| Primitive::pairs(steps(&clue.cells), &board.table(|a, b| a + b == 5)),
    holds: |clue, _, grid| grid.total(&clue.cells) == 5,
    marks: |clue, _| vec![Mark::Edge([clue.cells[0], clue.cells[1]], Sign::Letter('V'))],
};

pub(crate) const NEGATIVE: Definition = Definition {
    id: "xv-negative",
    names: &["xv-negative"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| {
        Primitive::pairs(board.edges_without(SIGNS), &board.table(|a, b| a + b != 5 && a + b != 10))
    },
    holds: |_, board, grid| {
        board.edges_without(SIGNS).all(|it| ![5, 10].contains(&grid.total(&it)))
    },
    marks: |_, _| Vec::new(),
};

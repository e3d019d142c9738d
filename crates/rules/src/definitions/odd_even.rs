//! Odd and even cells.

use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape, Token};

pub(crate) const ODD: Definition = Definition {
    id: "odd",
    names: &["odd-even"],
    shape: Shape::Cell,
    numbers: Numbers::None,
    lower: |clue, board| vec![Primitive::Only(clue.cells[0], board.digits_where(|it| it & 1 == 1))],
    holds: |clue, _, grid| grid.value(clue.cells[0]) % 2 == 1,
    marks: |clue, _| vec![Mark::Token(clue.cells[0], Token::Disc)],
};

pub(crate) const EVEN: Definition = Definition {
    id: "even",
    names: &["odd-even"],
    shape: Shape::Cell,
    numbers: Numbers::None,
    lower: |clue, board| vec![Primitive::Only(clue.cells[0], board.digits_where(|it| it & 1 == 0))],
    holds: |clue, _, grid| grid.value(clue.cells[0]) % 2 == 0,
    marks: |clue, _| vec![Mark::Token(clue.cells[0], Token::Square)],
};

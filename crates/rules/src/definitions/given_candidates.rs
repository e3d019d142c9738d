//! A cell that lists the digits that it may hold.

use ninefold_grid::Digit;

use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape, Token};

pub(crate) const GIVEN_CANDIDATES: Definition = Definition {
    id: "given-candidates",
    names: &["given-candidates"],
    shape: Shape::Cell,
    numbers: Numbers::Digits(Digit::MAX_VALUE as usize),
    lower: |clue, _| vec![Primitive::Only(clue.cells[0], clue.digits().collect())],
    holds: |clue, _, grid| clue.numbers.contains(&(grid.value(clue.cells[0]) as u32)),
    marks: |clue, _| vec![Mark::Token(clue.cells[0], Token::Digits(clue.digits().collect()))],
};

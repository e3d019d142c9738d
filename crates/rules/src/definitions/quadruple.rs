//! Digits that stand round a corner. One that is listed twice stands there twice.

use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape};

pub(crate) const QUADRUPLE: Definition = Definition {
    id: "quadruple",
    names: &["quadruple"],
    shape: Shape::Square,
    numbers: Numbers::Digits(4),
    lower: |clue, _| {
        let digits = Vec::from_iter(clue.digits());
        let alike = digits.chunk_by(PartialEq::eq);
        alike.map(|same| Primitive::AtLeast(clue.cells.clone(), same[0], same.len())).collect()
    },
    holds: |clue, _, grid| {
        let mut values = grid.values(&clue.cells);
        clue.numbers.iter().all(|&number| {
            values.iter().position(|&it| it == number as i32).map(|at| values.remove(at)).is_some()
        })
    },
    marks: |clue, _| vec![Mark::Corner(clue.cells[0], clue.digits().collect())],
};

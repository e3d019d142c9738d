//! Lines that read the same from both ends.

use crate::rule::Definition;
use crate::{Ink, LineStyle, Mark, Numbers, Primitive, Shape};

pub(crate) const PALINDROME: Definition = Definition {
    id: "palindrome",
    names: &["palindrome"],
    shape: Shape::Path,
    numbers: Numbers::None,
    lower: |clue, board| {
        let mirrored = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        let pairs = mirrored.filter(|(one, other)| one != other).map(|(&one, &other)| [one, other]);
        Primitive::pairs(pairs, &board.table(|a, b| a == b))
    },
    holds: |clue, _, grid| {
        let values = grid.values(&clue.cells);
        values.iter().eq(values.iter().rev())
    },
    marks: |clue, _| vec![Mark::Line(clue.cells.clone(), LineStyle::Dashed(Ink::Grey), None)],
};

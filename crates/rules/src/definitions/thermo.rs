//! Thermometers. One that forks is several clues.

use crate::primitive::steps;
use crate::rule::Definition;
use crate::{LineStyle, Mark, Numbers, Primitive, Shape};

pub(crate) const THERMO: Definition = Definition {
    id: "thermo",
    names: &["thermo"],
    shape: Shape::Path,
    numbers: Numbers::None,
    lower: |clue, board| Primitive::pairs(steps(&clue.cells), &board.table(|a, b| a < b)),
    holds: |clue, _, grid| grid.values(&clue.cells).is_sorted_by(|a, b| a < b),
    marks: |clue, _| vec![Mark::Line(clue.cells.clone(), LineStyle::Thermometer, None)],
};

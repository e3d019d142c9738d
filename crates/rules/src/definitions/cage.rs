//! Killer cages.

use crate::primitive::terms;
use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape};

pub(crate) const CAGE: Definition = Definition {
    id: "cage",
    names: &["killer", "cage-no-sum"],
    shape: Shape::Group,
    numbers: Numbers::OptionalTotal,
    lower: |clue, board| {
        let sum = clue.number().map(|total| Primitive::sum(terms(&clue.cells, 1), total as i32));
        [Primitive::different(clue.cells.clone(), board.size)].into_iter().chain(sum).collect()
    },
    holds: |clue, _, grid| {
        grid.differ(&clue.cells)
            && clue.number().is_none_or(|total| grid.total(&clue.cells) == total as i32)
    },
    marks: |clue, _| vec![Mark::Cage(clue.cells.clone(), clue.number())],
};

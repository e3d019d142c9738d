//! Regions in place of the boxes, and regions beside them.

use crate::rule::Definition;
use crate::{Mark, Numbers, Primitive, Shape};

/// The board takes these for its regions, so they are lowered and drawn as boxes are.
pub(crate) const REGION: Definition = Definition {
    id: "region",
    names: &["jigsaw"],
    shape: Shape::House,
    numbers: Numbers::None,
    lower: |_, _| Vec::new(),
    holds: |clue, _, grid| grid.differ(&clue.cells),
    marks: |_, _| Vec::new(),
};

pub(crate) const EXTRA: Definition = Definition {
    id: "extra-region",
    names: &["extra-region"],
    shape: Shape::Group,
    numbers: Numbers::None,
    lower: |clue, board| vec![Primitive::different(clue.cells.clone(), board.size)],
    holds: |clue, _, grid| grid.differ(&clue.cells),
    marks: |clue, _| vec![Mark::Shade(clue.cells.clone(), None)],
};

//! Disjoint groups.

use ninefold_grid::Cell;

use crate::board::Board;
use crate::rule::Definition;
use crate::{Numbers, Primitive, Shape};

pub(crate) const DISJOINT: Definition = Definition {
    id: "disjoint",
    names: &["disjoint"],
    shape: Shape::Board,
    numbers: Numbers::None,
    lower: |_, board| groups(board).map(|cells| Primitive::different(cells, board.size)).collect(),
    holds: |_, board, grid| groups(board).all(|cells| grid.differ(&cells)),
    marks: |_, _| Vec::new(),
};

fn groups(board: &Board) -> impl Iterator<Item = Vec<Cell>> {
    (0..board.size.side()).map(|place| board.regions.iter().map(|region| region[place]).collect())
}

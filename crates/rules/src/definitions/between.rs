//! Lines whose digits lie between those of the circles at their ends.

use ninefold_grid::Cell;

use crate::rule::Definition;
use crate::{Clue, LineStyle, Mark, Numbers, Primitive, Shape};

pub(crate) const BETWEEN: Definition = Definition {
    id: "between",
    names: &["between"],
    shape: Shape::Path,
    numbers: Numbers::None,
    lower: |clue, _| {
        let (ends, inner) = split(clue);
        Vec::from_iter((!inner.is_empty()).then(|| Primitive::Between(ends, inner.to_vec())))
    },
    holds: |clue, _, grid| {
        let (ends, inner) = split(clue);
        let (a, b) = grid.pair(&ends);
        grid.values(inner).iter().all(|value| (value - a) * (b - value) > 0)
    },
    marks: |clue, _| {
        let [first, last] = split(clue).0.map(|end| Mark::Ring(vec![end]));
        vec![first, last, Mark::Line(clue.cells.clone(), LineStyle::Thin, None)]
    },
};

fn split(clue: &Clue) -> ([Cell; 2], &[Cell]) {
    let last = clue.cells.len() - 1;
    ([clue.cells[0], clue.cells[last]], &clue.cells[1..last])
}

//! Renban lines. A cell that the line comes back to counts once.

use ninefold_grid::{Cell, CellSet};

use crate::rule::Definition;
use crate::{Clue, Ink, LineStyle, Mark, Numbers, Primitive, Shape};

pub(crate) const RENBAN: Definition = Definition {
    id: "renban",
    names: &["renban"],
    shape: Shape::Path,
    numbers: Numbers::None,
    lower: |clue, _| vec![Primitive::Run(cells(clue))],
    holds: |clue, _, grid| {
        let mut values = grid.values(&cells(clue));
        values.sort_unstable();
        values.windows(2).all(|pair| pair[0] + 1 == pair[1])
    },
    marks: |clue, _| vec![Mark::Line(clue.cells.clone(), LineStyle::Double(Ink::Purple), None)],
};

fn cells(clue: &Clue) -> Vec<Cell> {
    CellSet::from_iter(clue.cells.iter().copied()).iter().collect()
}

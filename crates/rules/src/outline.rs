//! The outline of a group of cells, and the borders of regions.

use std::ops::Range;

use ninefold_grid::{Cell, CellSet, Size};

use crate::Point;
use crate::board::Board;

/// A straight piece of the bold line between regions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Border {
    /// Whether it runs between two columns, or else between two rows.
    pub is_upright: bool,
    /// The column or row that it comes before.
    pub rank: usize,
    /// The cells that it runs along.
    pub span: Range<usize>,
}

pub(crate) fn borders(board: &Board) -> Vec<Border> {
    let (side, mut borders) = (board.size.side(), Vec::<Border>::new());
    for (is_upright, rank) in
        [false, true].into_iter().flat_map(|it| (1..side).map(move |rank| (it, rank)))
    {
        let region = |rank: usize, along: usize| {
            let (row, column) = if is_upright { (along, rank) } else { (rank, along) };
            board.region_of(board.size.cell(row, column)?)
        };
        for along in (0..side).filter(|&along| region(rank - 1, along) != region(rank, along)) {
            match borders.last_mut() {
                Some(last)
                    if (last.is_upright, last.rank, last.span.end) == (is_upright, rank, along) =>
                {
                    last.span.end += 1
                }
                _ => borders.push(Border { is_upright, rank, span: along..along + 1 }),
            }
        }
    }
    borders
}

/// Down and across, clockwise from the right.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The corners of each closed line that runs this far inside the border, holes included.
pub(crate) fn outlines(cells: CellSet, inset: f32, size: Size) -> Vec<Vec<Point>> {
    let inside = |cell: Cell, heading: usize| {
        size.step(cell, HEADINGS[heading % 4]).filter(|&next| cells.contains(next))
    };
    // A walker stands in a cell, with the border on its left.
    let mut unwalked: Vec<(Cell, usize)> = (cells.iter())
        .flat_map(|cell| (0..4).map(move |heading| (cell, heading)))
        .filter(|&(cell, heading)| inside(cell, heading + 3).is_none())
        .collect();
    let mut outlines = Vec::new();
    while let Some(&start) = unwalked.first() {
        let ((mut cell, mut heading), mut corners) = (start, Vec::new());
        loop {
            unwalked.retain(|&it| it != (cell, heading));
            let (ahead, left) = (HEADINGS[heading], HEADINGS[(heading + 3) % 4]);
            let corner = |forward: f32| {
                Point::middle(cell, size).toward(ahead, forward).toward(left, 0.5 - inset)
            };
            (cell, heading) =
                match inside(cell, heading).map(|next| (next, inside(next, heading + 3))) {
                    None => {
                        corners.push(corner(0.5 - inset));
                        (cell, (heading + 1) % 4)
                    }
                    Some((_, Some(round_the_corner))) => {
                        corners.push(corner(0.5 + inset));
                        (round_the_corner, (heading + 3) % 4)
                    }
                    Some((next, None)) => (next, heading),
                };
            if (cell, heading) == start {
                break;
            }
        }
        outlines.push(corners);
    }
    outlines
}

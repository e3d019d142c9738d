//! The outline of a group of cells.

use ninefold_grid::{Cell, CellSet, Size};

use crate::Point;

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

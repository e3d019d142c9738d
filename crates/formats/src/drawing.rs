use std::fmt;

use ninefold_grid::{Digit, Grid};

/// Shows a grid with a frame around each box, for a person at a terminal. It reads back.
pub struct Drawing<'a>(pub &'a Grid);

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, size) = (self.0, self.0.size());
        let boxes_across = size.side() / size.box_columns();
        let strokes = vec!["─".repeat(size.box_columns() * 2 + 1); boxes_across];
        writeln!(f, "┌{}┐", strokes.join("┬"))?;
        for cell in size.cells() {
            let (row, column) = size.row_and_column(cell);
            if column == 0 && row > 0 && row % size.box_rows() == 0 {
                writeln!(f, "├{}┤", strokes.join("┼"))?;
            }
            if column % size.box_columns() == 0 {
                write!(f, "│ ")?;
            }
            write!(f, "{} ", grid[cell].map_or('.', Digit::symbol))?;
            if column + 1 == size.side() {
                writeln!(f, "│")?;
            }
        }
        write!(f, "└{}┘", strokes.join("┴"))
    }
}

//! The first deduction that a player learns: a digit with one place left in a house goes there.

use ninefold_grid::{Cell, Digit, Grid};

/// Whether a blank cell is the only place for the digit in one of its houses.
pub(crate) fn is_hidden_single(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let has_no_room =
        |other: Cell| other == cell || grid[other].is_some() || grid.sees(other, digit);
    grid.size().layout().houses_of(cell).any(|house| house.cells().iter().copied().all(has_no_room))
}

/// Whether hidden singles alone put back these cells of the solution, using the cells `within` reach.
pub(crate) fn restore(puzzle: &Grid, solution: &Grid, cells: &[Cell], within: &[Cell]) -> bool {
    let mut grid = puzzle.clone();
    loop {
        let mut has_advanced = false;
        for &cell in within {
            if grid[cell].is_none()
                && solution[cell].is_some_and(|digit| is_hidden_single(&grid, cell, digit))
            {
                grid[cell] = solution[cell];
                has_advanced = true;
            }
        }
        let is_restored = cells.iter().all(|&cell| grid[cell].is_some());
        if is_restored || !has_advanced {
            return is_restored;
        }
    }
}

//! The commonest reason why a given is needed.
//!
//! ```text
//! a … b      Four cells in two rows, two columns and two boxes can swap their digits,
//! b … a      so one of them must be given.
//! ```

use ninefold_grid::{Cell, Digit, Grid};

/// Finds such rectangles in one solved grid.
pub(crate) struct Rectangles {
    /// The row where each column has each digit.
    row_by_column_and_digit: Vec<u8>,
}

impl Rectangles {
    pub(crate) fn of(solution: &Grid) -> Self {
        let side = solution.size().side();
        let mut row_by_column_and_digit = vec![0; solution.size().area()];
        for (row, digits) in (0..).zip(solution.digits().chunks_exact(side)) {
            for (column, digit) in digits.iter().enumerate() {
                row_by_column_and_digit[column * side + digit.map_or(0, Digit::index)] = row;
            }
        }
        Self { row_by_column_and_digit }
    }

    /// Whether a blank cell is a corner of one that has no given.
    pub(crate) fn is_open_at(&self, cell: Cell, solution: &Grid, puzzle: &Grid) -> bool {
        let size = solution.size();
        let ((row, column), side) = (size.row_and_column(cell), size.side());
        let (digits, givens) = (solution.digits(), puzzle.digits());
        (0..side).any(|far_column| {
            let beside = row * side + far_column;
            let digit_beside = digits[beside].map_or(0, Digit::index);
            let far_row = usize::from(self.row_by_column_and_digit[column * side + digit_beside]);
            let (below, opposite) = (far_row * side + column, far_row * side + far_column);
            let can_swap = (digits[opposite] == solution[cell]) & (far_column != column);
            let is_in_two_boxes = || {
                row / size.box_rows() == far_row / size.box_rows()
                    || column / size.box_columns() == far_column / size.box_columns()
            };
            can_swap
                && [beside, below, opposite].iter().all(|&corner| givens[corner].is_none())
                && is_in_two_boxes()
        })
    }
}

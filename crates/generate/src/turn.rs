//! The same variant, turned or mirrored. Its clues allow no other disguise.
//!
//! The daily variants come from here, so what a number gives must never change.

use ninefold_grid::{Cell, Grid};
use ninefold_rules::{Clue, Puzzle, Rules};

/// One of the eight ways to lay a puzzle down, by the last three bits of a number. It keeps the
/// solution of every kind that is made, but not of a pill, one diagonal alone or boxes that are not square.
pub fn turned(puzzle: &Puzzle, way: u64) -> Puzzle {
    let size = puzzle.size();
    let moved = |cell: Cell| {
        let (row, column) = size.row_and_column(cell);
        let mirrored =
            |rank: usize, bit: u64| if way & bit == 0 { rank } else { size.side() - 1 - rank };
        let (row, column) = (mirrored(row, 1), mirrored(column, 2));
        let (row, column) = if way & 4 == 0 { (row, column) } else { (column, row) };
        size.cell(row, column).expect("the board is square")
    };
    let mut givens = Grid::empty(size);
    puzzle.givens().filled().for_each(|(cell, digit)| givens[moved(cell)] = Some(digit));
    let clue = |clue: &Clue| Clue {
        cells: clue.cells.iter().copied().map(moved).collect(),
        ..clue.clone()
    };
    let rules = Rules::new(size, puzzle.rules().clues().iter().map(clue));
    Puzzle::new(rules.expect("every shape is the same when it is turned"), givens)
}

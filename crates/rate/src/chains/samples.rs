//! Boards for the tests of the chain searches.

use crate::bits::Bits;
use crate::board::Board;
use crate::mark::Mark;

const EXTREME: &str =
    "5..417.2.478.9..5..21.5.4..2..7.1..31...3..6..4...6.1.752......81....2....4....8.";

/// Puzzles of every size, with their singles filled in.
pub(super) fn boards() -> impl Iterator<Item = Board> {
    include_str!("../../tests/rating_puzzles.txt").lines().chain([EXTREME]).map(|line| {
        let mut board = Board::new(&line.split(' ').next().unwrap().parse().unwrap());
        let is_single = |board: &Board, mark| {
            board.units_of(mark).iter().any(|&(unit, _)| board.options(unit).is_single())
        };
        while let Some(mark) = marks(&board).into_iter().find(|&it| is_single(&board, it)) {
            board.place(mark);
        }
        board
    })
}

pub(super) fn marks(board: &Board) -> Vec<Mark> {
    board.marks_in(board.geometry.all_cells.iter().copied(), Bits::ALL).collect()
}

//! XY-Wings and XYZ-Wings, whose pivots have two and three digits.

use ninefold_grid::CellSet;

use super::board::Board;

pub(super) fn apply(board: &mut Board, pivot_digits: usize) -> bool {
    let geometry = board.geometry;
    let bivalue = board.cells_where(|digits| digits.len() == 2);
    let mut victims = Vec::new();
    for pivot in board.cells_where(|digits| digits.len() == pivot_digits) {
        let mut wings = (bivalue & geometry.peers(pivot)).iter();
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let [hub, a, b] = [pivot, first, second].map(|cell| board.digits(cell));
                if a == b || (hub | a | b).len() != 3 || (hub & a & b).len() != pivot_digits - 2 {
                    continue;
                }
                let holders = [pivot, first, second].into_iter();
                let holders: CellSet =
                    holders.filter(|&it| board.digits(it).meets(a & b)).collect();
                victims.extend(board.marks_in(geometry.seeing_all(holders), a & b));
            }
        }
    }
    board.strike_all(&victims)
}

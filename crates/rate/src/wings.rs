//! XY-Wings and XYZ-Wings, whose pivots have two and three digits.

use crate::bits::Bits;
use crate::board::Board;

pub(crate) fn apply(board: &mut Board, pivot_digits: usize) -> bool {
    let geometry = board.geometry;
    let bivalue = board.cells_where(Bits::is_pair);
    let (mut wings, mut victims) = (Vec::new(), Vec::new());
    for pivot in board.cells_where(|digits| digits.has_exactly(pivot_digits)) {
        let hub = board.digits(pivot);
        let peers = (bivalue & geometry.peers(pivot)).iter();
        wings.clear();
        wings.extend(peers.filter(|&wing| (hub - board.digits(wing)).is_single()));
        for (at, &second) in wings.iter().enumerate() {
            for &first in &wings[..at] {
                let [a, b] = [first, second].map(|wing| board.digits(wing));
                if a != b && (hub | a | b).has_exactly(3) {
                    let cells = [pivot, first, second].into_iter();
                    let holders = cells.filter(|&cell| board.digits(cell).meets(a & b));
                    victims.extend(board.marks_in(geometry.seeing_all(holders), a & b));
                }
            }
        }
    }
    board.strike_all(&victims)
}

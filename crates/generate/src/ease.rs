//! What a rating leaves out: how long a player must look for the next move.
//!
//! The moves that must be open grow with the board, so that they are no harder to spot on a large one.

use ninefold_grid::{Grid, House, HouseKind, Size, SmallCellSet};
use ninefold_logic::{Candidate, Position};

const CELLS_PER_BEGINNER_MOVE: usize = 20;
const FEWEST_BEGINNER_MOVES: usize = 3;
const CELLS_PER_EASY_MOVE: usize = 32;

/// Whether four cells in nine are given, and several moves rated up to 1.2 are always open.
pub(crate) fn suits_beginner(puzzle: &Grid) -> bool {
    let area = puzzle.size().area();
    let fewest = (area / CELLS_PER_BEGINNER_MOVE).max(FEWEST_BEGINNER_MOVES);
    puzzle.filled().count() * 9 >= area * 4
        && keeps_moves_open(puzzle, fewest, |position, house| {
            house.kind() == HouseKind::Box || position.missing(house).len() == 1
        })
}

/// Whether hidden singles solve the puzzle, with enough of them always open. On a small board they
/// would solve it with hardly any givens, which is too far a leap from Beginner, so three cells in
/// eight stay.
pub(crate) fn suits_easy(puzzle: &Grid) -> bool {
    let area = puzzle.size().area();
    (puzzle.size() > Size::SIX || puzzle.filled().count() * 8 >= area * 3)
        && keeps_moves_open(puzzle, (area / CELLS_PER_EASY_MOVE).max(1), |_, _| true)
}

/// Whether hidden singles solve the puzzle in sweeps of at least `fewest`, where a sweep makes every
/// move that is open at its start. So the answer does not depend on the order of the moves.
fn keeps_moves_open(
    puzzle: &Grid,
    fewest: usize,
    is_looked_at: fn(&Position, &House) -> bool,
) -> bool {
    let mut position = Position::new(puzzle.clone());
    let mut blanks = puzzle.blanks().count();
    while blanks > 0 {
        let moves = hidden_singles(&position, is_looked_at);
        // Near the end there are too few blanks for so many moves, and too few to get lost among.
        if moves.len() < fewest.min(blanks.div_ceil(2)) {
            return false;
        }
        blanks -= moves.len();
        moves.into_iter().for_each(|single| position.place(single));
    }
    true
}

/// One for each cell that has any.
fn hidden_singles(
    position: &Position,
    is_looked_at: fn(&Position, &House) -> bool,
) -> Vec<Candidate> {
    let (mut singles, mut cells) = (Vec::new(), SmallCellSet::EMPTY);
    for house in position.houses().filter(|house| is_looked_at(position, house)) {
        for digit in position.missing(house).iter() {
            let places = position.places(digit, house);
            if places.len() == 1 {
                singles.extend((places - cells).iter().map(|cell| Candidate::new(cell, digit)));
                cells |= places;
            }
        }
    }
    singles
}

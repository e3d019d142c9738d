//! What a rating leaves out: how long a player must look for the next move.
//!
//! The moves that must be open grow with the board, so that they are no harder to spot on a large one.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House, HouseKind, Layout, Size};

use crate::Level;

const CELLS_PER_BEGINNER_MOVE: usize = 20;
const FEWEST_BEGINNER_MOVES: usize = 3;
const CELLS_PER_EASY_MOVE: usize = 32;

/// Whether four cells in nine are given, and several moves rated up to 1.2 are always open.
pub(crate) fn suits_beginner(puzzle: &Grid) -> bool {
    let area = puzzle.size().area();
    let fewest = (area / CELLS_PER_BEGINNER_MOVE).max(FEWEST_BEGINNER_MOVES);
    puzzle.filled().count() * 9 >= area * 4
        && keeps_moves_open(puzzle, fewest, |house, missing| {
            house.kind() == HouseKind::Box || missing.len() == 1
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
    is_looked_at: fn(&House, DigitSet) -> bool,
) -> bool {
    let (layout, mut grid) = (Layout::classic(puzzle.size()), puzzle.clone());
    let mut blanks = puzzle.blanks().count();
    let mut missing = Vec::from_iter(
        layout.houses().iter().map(|it| puzzle.size().digits() - puzzle.digits_in(it)),
    );
    while blanks > 0 {
        let mut moves = 0;
        for (cell, digit) in hidden_singles(&grid, &missing, is_looked_at) {
            if grid[cell].replace(digit).is_none() {
                layout.house_indices(cell).for_each(|house| missing[house] -= digit);
                moves += 1;
            }
        }
        // Near the end there are too few blanks for so many moves, and too few to get lost among.
        if moves < fewest.min(blanks.div_ceil(2)) {
            return false;
        }
        blanks -= moves;
    }
    true
}

/// `missing` has the digits that each house lacks. A cell may come more than once.
fn hidden_singles(
    grid: &Grid,
    missing: &[DigitSet],
    is_looked_at: fn(&House, DigitSet) -> bool,
) -> Vec<(Cell, Digit)> {
    let (size, mut singles) = (grid.size(), Vec::new());
    let layout = Layout::classic(size);
    let fitting = |cell: Cell| match grid[cell] {
        Some(_) => DigitSet::EMPTY,
        None => layout.house_indices(cell).fold(size.digits(), |left, house| left & missing[house]),
    };
    let fitting = Vec::from_iter(size.cells().map(fitting));
    for house in layout.houses().iter().filter(|house| is_looked_at(house, missing[house.index()]))
    {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in house.cells() {
            twice |= once & fitting[cell.index()];
            once |= fitting[cell.index()];
        }
        if once != twice {
            singles.extend(
                house
                    .cells()
                    .iter()
                    .filter_map(|&cell| Some((cell, (fitting[cell.index()] - twice).first()?))),
            );
        }
    }
    singles
}

/// The level of a board that is too large for the rater. Whatever hidden singles do not solve is Hard.
pub(crate) fn level_by_singles(puzzle: &Grid) -> Level {
    match () {
        () if suits_beginner(puzzle) => Level::Beginner,
        () if suits_easy(puzzle) => Level::Easy,
        () if keeps_moves_open(puzzle, 1, |_, _| true) => Level::Medium,
        () => Level::Hard,
    }
}

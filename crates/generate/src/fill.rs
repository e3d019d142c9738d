//! A random solved grid, made without a solver.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Size};
use rand::Rng;
use rand::seq::IndexedRandom;

/// Writes a random digit in the cell with the fewest choices, again and again. At a dead end it
/// rubs out that cell's peers and goes on, which is far quicker on large boards than going back.
pub(crate) fn solved_grid(size: Size, random: &mut impl Rng) -> Grid {
    let layout = size.layout();
    let mut grid = Grid::empty(size);
    let mut used = vec![DigitSet::EMPTY; layout.houses().len()];
    loop {
        let choices_of = |cell: Cell| {
            layout.houses_of(cell).fold(size.digits(), |free, house| free - used[house.index()])
        };
        let Some(cell) = grid.blanks().min_by_key(|&cell| choices_of(cell).len()) else {
            return grid;
        };
        let choices: Vec<Digit> = choices_of(cell).iter().collect();
        if let Some(&digit) = choices.choose(random) {
            grid[cell] = Some(digit);
            layout.houses_of(cell).for_each(|house| used[house.index()] |= digit);
        } else {
            layout.peers(cell).iter().for_each(|&peer| grid[peer] = None);
            used = layout.houses().iter().map(|house| grid.digits_in(house)).collect();
        }
    }
}

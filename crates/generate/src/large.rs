//! A 25×25, which is too large for the tables that smaller boards are made with. Hidden singles
//! solve it, which also proves that it has one solution.

use ninefold_grid::{Grid, Size};

use crate::ease::{suits_beginner, suits_easy};
use crate::fill::solved_grid;
use crate::{Level, Seed, Symmetry};

/// The level is Beginner or Easy.
pub(crate) fn make(size: Size, symmetry: Symmetry, level: Level, seed: Seed) -> Grid {
    let suits = if level == Level::Beginner { suits_beginner } else { suits_easy };
    let random = &mut seed.stream();
    let solution = solved_grid(size, random);
    let mut puzzle = solution.clone();
    for pair in symmetry.shuffled_pairs(size, random) {
        pair.iter().for_each(|&cell| puzzle[cell] = None);
        if !suits(&puzzle) {
            pair.iter().for_each(|&cell| puzzle[cell] = solution[cell]);
        }
    }
    puzzle
}

//! Disguises a puzzle. Plain copies would let the processor learn a short set's branches.

use ninefold_grid::{Digit, Grid};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

/// The same puzzle, with its lines reordered and its digits renamed.
pub(crate) fn shuffled(puzzle: &Grid, random: &mut impl Rng) -> Grid {
    let (size, side) = (puzzle.size(), puzzle.size().side());
    let rows = line_order(side, size.box_rows(), random);
    let columns = line_order(side, size.box_columns(), random);
    let is_transposed = size.box_rows() == size.box_columns() && random.random();
    let mut names: Vec<Digit> = size.digits().iter().collect();
    names.shuffle(random);
    Grid::from_fn(size, |cell| {
        let (row, column) = size.row_and_column(cell);
        let (row, column) = if is_transposed { (column, row) } else { (row, column) };
        puzzle.digits()[rows[row] * side + columns[column]].map(|digit| names[digit.index()])
    })
}

/// Lines that share boxes stay together.
fn line_order(side: usize, lines_per_box: usize, random: &mut impl Rng) -> Vec<usize> {
    let mut lines: Vec<usize> = (0..side).collect();
    let mut bands: Vec<&mut [usize]> = lines.chunks_mut(lines_per_box).collect();
    bands.shuffle(random);
    bands.iter_mut().for_each(|band| band.shuffle(random));
    bands.into_iter().flatten().map(|line| *line).collect()
}

#[cfg(test)]
mod tests {
    use ninefold_generate::{Seed, Symmetry, quick_puzzle};
    use ninefold_grid::Size;
    use ninefold_solve::{DancingLinks, Limits, Search, Solver, Watch};
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::*;

    fn solutions(puzzle: &Grid) -> u64 {
        let watch = Watch::default();
        DancingLinks.solve(&puzzle.into(), Search::new(Limits::solutions(500), &watch)).solutions
    }

    #[test]
    fn a_shuffled_puzzle_looks_new_and_has_as_many_solutions() {
        let mut random = Pcg32::seed_from_u64(1);
        for size in Size::ALL {
            let proper = quick_puzzle(size, Symmetry::None, Seed::new(1));
            let (mut loose, mut clashing) = (proper.clone(), proper.clone());
            proper.filled().take(size.side()).for_each(|(cell, _)| loose[cell] = None);
            size.cells().take(2).for_each(|cell| clashing[cell] = Digit::new(1));
            for puzzle in [proper, loose, clashing].iter().cycle().take(15) {
                let disguised = shuffled(puzzle, &mut random);
                assert_eq!(solutions(&disguised), solutions(puzzle), "{puzzle}");
                assert!(disguised != *puzzle || puzzle.filled().count() == 0);
            }
        }
    }
}

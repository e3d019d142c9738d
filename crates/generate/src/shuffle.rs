//! The same puzzle in disguise.
//!
//! The daily puzzles come from here, so what a seed gives must never change. That is why this
//! file has its own random numbers: those of a library may differ in its next version.

use ninefold_grid::{Cell, Digit, Grid, Size};
use ninefold_logic::{Candidate, Position};

/// A reordering of the lines and a renaming of the digits, which keeps every deduction valid.
#[derive(Clone, Debug)]
pub struct Shuffle {
    size: Size,
    rows: Vec<usize>,
    columns: Vec<usize>,
    is_transposed: bool,
    digits: Vec<Digit>,
}

impl Shuffle {
    /// Any shuffle of a board of this size.
    pub fn new(size: Size, seed: u64) -> Self {
        Self::drawn(size, seed, Dice::lines)
    }

    /// One after which givens with rotational symmetry still have it.
    pub(crate) fn keeping_rotation(size: Size, seed: u64) -> Self {
        Self::drawn(size, seed, Dice::mirrored_lines)
    }

    fn drawn(size: Size, seed: u64, lines: fn(&mut Dice, usize, usize) -> Vec<usize>) -> Self {
        let (mut dice, high, wide) = (Dice(seed), size.box_rows(), size.box_columns());
        Self {
            size,
            rows: lines(&mut dice, size.side() / high, high),
            columns: lines(&mut dice, size.side() / wide, wide),
            is_transposed: high == wide && dice.toss(),
            digits: dice.shuffled(size.digits().iter()),
        }
    }

    /// What becomes of a grid of the shuffle's size.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::empty(self.size);
        for (cell, digit) in grid.filled() {
            shuffled[self.cell(cell)] = Some(self.digits[digit.index()]);
        }
        shuffled
    }

    /// What becomes of a candidate.
    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate::new(self.cell(cell), self.digits[digit.index()])
    }

    /// What becomes of a position: its givens, its entries and its candidates.
    pub fn position(&self, position: &Position) -> Position {
        let mut shuffled = Position::new(self.grid(position.givens()));
        for (cell, digit) in position.digits().filled() {
            shuffled.place(self.candidate(Candidate::new(cell, digit)));
        }
        for cell in position.open_cells().iter() {
            for digit in (self.size.digits() - position.candidates(cell)).iter() {
                shuffled.strike(self.candidate(Candidate::new(cell, digit)));
            }
        }
        shuffled
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = self.size.row_and_column(cell);
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        self.size.cell(self.rows[row], self.columns[column]).expect("lines stay on the board")
    }
}

/// The `SplitMix64` generator of Steele, Lea and Flood.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % limit as u64) as usize
    }

    fn toss(&mut self) -> bool {
        self.below(2) == 1
    }

    fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// An order of the lines in which those of a band stay together.
    fn lines(&mut self, bands: usize, width: usize) -> Vec<usize> {
        let bands = self.shuffled(0..bands);
        self.lines_of(&bands, width)
    }

    /// The same, where lines that mirror each other across the middle still do.
    fn mirrored_lines(&mut self, bands: usize, width: usize) -> Vec<usize> {
        let near_bands = self.one_of_each_mirrored_pair(bands);
        let mut near = self.lines_of(&near_bands, width);
        if bands % 2 == 1 {
            let middle_band = bands / 2 * width;
            let lines = self.one_of_each_mirrored_pair(width);
            near.extend(lines.into_iter().map(|line| middle_band + line));
        }
        let side = bands * width;
        let middle = (side % 2 == 1).then_some(side / 2);
        let far = near.iter().rev().map(|line| side - 1 - line);
        near.iter().copied().chain(middle).chain(far).collect()
    }

    fn lines_of(&mut self, bands: &[usize], width: usize) -> Vec<usize> {
        bands.iter().flat_map(|band| self.shuffled(band * width..(band + 1) * width)).collect()
    }

    fn one_of_each_mirrored_pair(&mut self, count: usize) -> Vec<usize> {
        let near = self.shuffled(0..count / 2);
        near.into_iter().map(|rank| if self.toss() { count - 1 - rank } else { rank }).collect()
    }
}

#[cfg(test)]
mod tests {
    use ninefold_solve::{DancingLinks, Limits, Search, Solver, Watch};

    use super::*;
    use crate::{Seed, Symmetry, quick_puzzle};

    fn solutions(puzzle: &Grid) -> u64 {
        let watch = Watch::default();
        DancingLinks.solve(&puzzle.into(), Search::new(Limits::solutions(500), &watch)).solutions
    }

    #[test]
    fn a_shuffled_puzzle_looks_new_and_has_as_many_solutions() {
        for size in Size::UP_TO_SIXTEEN {
            let proper = quick_puzzle(size, Symmetry::None, Seed::new(1));
            let (mut loose, mut clashing) = (proper.clone(), proper.clone());
            proper.filled().take(size.side()).for_each(|(cell, _)| loose[cell] = None);
            size.cells().take(2).for_each(|cell| clashing[cell] = Digit::new(1));
            for (seed, puzzle) in (0..15).zip([proper, loose, clashing].iter().cycle()) {
                let disguised = Shuffle::new(size, seed).grid(puzzle);
                assert_eq!(solutions(&disguised), solutions(puzzle), "{puzzle}");
                assert!(disguised != *puzzle || puzzle.filled().count() == 0, "{puzzle}");
            }
        }
    }

    #[test]
    fn rotational_symmetry_can_be_kept_at_every_size() {
        for (seed, size) in (0..50).zip(Size::UP_TO_SIXTEEN.into_iter().cycle()) {
            let puzzle = quick_puzzle(size, Symmetry::Rotational, Seed::new(seed));
            let disguised = Shuffle::keeping_rotation(size, seed).grid(&puzzle);
            let is_paired = |cell| disguised[Symmetry::Rotational.partner(size, cell)].is_some();
            assert!(disguised.filled().all(|(cell, _)| is_paired(cell)), "{disguised}");
            assert_eq!(solutions(&disguised), 1, "{disguised}");
        }
    }

    #[test]
    fn a_position_takes_its_entries_and_candidates_along() {
        let position: Position = "1..+43....1.....1 212 433".parse().unwrap();
        let all = |position: &Position| -> Vec<Candidate> {
            position.candidates_in(position.open_cells(), Size::FOUR.digits()).collect()
        };
        for shuffle in (0..10).map(|seed| Shuffle::new(Size::FOUR, seed)) {
            let shuffled = shuffle.position(&position);
            assert_eq!(shuffled.givens(), &shuffle.grid(position.givens()));
            assert_eq!(shuffled.digits(), &shuffle.grid(position.digits()));
            let mut expected: Vec<_> =
                all(&position).into_iter().map(|candidate| shuffle.candidate(candidate)).collect();
            expected.sort_unstable();
            assert_eq!(all(&shuffled), expected);
        }
    }
}

//! Backtracking as a patient person would do it.

use std::sync::LazyLock;

use ninefold_grid::{Candidates, Cell, Digit};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::singles::{propagate, settled_cells};
use crate::{About, Search, Solver, Stop};

/// Strikes conflicts until nothing changes, then tries the candidates of a cell with the fewest,
/// in random order, each on a copy of the board.
#[derive(Clone, Copy, Debug)]
pub struct Classic;

impl Classic {
    /// Explores in the order that a seed gives. On an empty board this finds a random solution.
    pub fn explore_shuffled(
        candidates: &Candidates,
        seed: u64,
        search: &mut Search<'_>,
    ) -> Result<(), Stop> {
        let settled = settled_cells(candidates);
        let blanks = candidates.size().area() - settled.len();
        Backtracker { random: Pcg32::seed_from_u64(seed), blanks, search }
            .descend(candidates.clone(), settled)
    }
}

impl Solver for Classic {
    fn about(&self) -> &About {
        static ABOUT: LazyLock<About> = LazyLock::new(|| About::built_in("classic", "Classic"));
        &ABOUT
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        // A fixed seed keeps the guesses, and so the puzzles made within a budget, repeatable.
        Self::explore_shuffled(candidates, 0, search)
    }
}

struct Backtracker<'a, 'watch> {
    random: Pcg32,
    blanks: usize,
    search: &'a mut Search<'watch>,
}

impl Backtracker<'_, '_> {
    fn descend(&mut self, mut candidates: Candidates, just_settled: Vec<Cell>) -> Result<(), Stop> {
        if propagate(&mut candidates, just_settled).is_err() {
            return Ok(());
        }
        let open = candidates.size().cells().filter(|&cell| candidates[cell].only().is_none());
        self.search.reach(self.blanks - open.clone().count(), self.blanks);
        let Some(cell) = open.min_by_key(|&cell| candidates[cell].len()) else {
            let grid = candidates.settled();
            return if grid.is_solved() { self.search.found(|| grid) } else { Ok(()) };
        };
        let mut digits: Vec<Digit> = candidates[cell].iter().collect();
        digits.shuffle(&mut self.random);
        for digit in digits {
            self.search.guess()?;
            let mut copy = candidates.clone();
            copy[cell] = digit.into();
            self.descend(copy, vec![cell])?;
        }
        Ok(())
    }
}

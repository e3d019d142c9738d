//! Backtracking as a patient person would do it.

use std::sync::LazyLock;

use ninefold_grid::{Candidates, Cell, ClassicRules, Digit};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::singles::{Contradiction, propagate, settled_cells};
use crate::{About, Search, Solver, Stop};

/// Up to this many guesses, a cell is chosen by its candidates alone. It is above the budget for
/// making a puzzle of a level, on which the puzzle of a seed depends.
const PLAIN_GUESSES: u64 = 1000;

/// Strikes conflicts until nothing changes, then tries the candidates of a cell with the fewest,
/// in random order, each on a copy of the board. A long search also prefers the cells in which
/// it keeps failing, or it would meet one contradiction again under millions of unrelated guesses.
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
        let failures = vec![0; candidates.size().area()];
        Backtracker { random: Pcg32::seed_from_u64(seed), blanks, guesses: 0, failures, search }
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
    guesses: u64,
    /// For each cell, the contradictions that have shown in it.
    failures: Vec<u64>,
    search: &'a mut Search<'watch>,
}

impl Backtracker<'_, '_> {
    fn descend(&mut self, mut candidates: Candidates, just_settled: Vec<Cell>) -> Result<(), Stop> {
        if let Err(Contradiction(cells)) = propagate(&mut candidates, just_settled) {
            cells.iter().for_each(|cell| self.failures[cell.index()] += 1);
            return Ok(());
        }
        let open = candidates.size().cells().filter(|&cell| candidates[cell].only().is_none());
        self.search.reach(self.blanks - open.clone().count(), self.blanks);
        let Some(cell) = self.choose(open, &candidates) else {
            let grid = candidates.settled();
            return if grid.is_solved() { self.search.found(|| grid) } else { Ok(()) };
        };
        let mut digits: Vec<Digit> = candidates[cell].iter().collect();
        digits.shuffle(&mut self.random);
        for digit in digits {
            self.search.guess()?;
            self.guesses += 1;
            let mut copy = candidates.clone();
            copy[cell] = digit.into();
            self.descend(copy, vec![cell])?;
        }
        Ok(())
    }

    fn choose(&self, open: impl Iterator<Item = Cell>, candidates: &Candidates) -> Option<Cell> {
        if self.guesses <= PLAIN_GUESSES {
            return open.min_by_key(|&cell| candidates[cell].len());
        }
        let candidates_per_failure =
            |cell: Cell| candidates[cell].len() as f64 / (1 + self.failures[cell.index()]) as f64;
        let scored = open.map(|cell| (cell, candidates_per_failure(cell)));
        scored.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(cell, _)| cell)
    }
}

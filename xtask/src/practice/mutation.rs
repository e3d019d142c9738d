//! Small changes to a puzzle that leave it with one solution.

use anyhow::Result;
use ninefold_grid::{ClassicRules, Grid};
use ninefold_solve::{Limits, Search, Solver, Turbo, Watch};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

/// A puzzle that shares most of its givens with this one, and so many of its patterns.
pub(super) fn mutated(puzzle: &Grid, random: &mut impl Rng) -> Result<Grid> {
    let size = puzzle.size();
    loop {
        let mut child = puzzle.clone();
        let losses = random.random_range(1..=2);
        for (cell, _) in puzzle.filled().sample(random, losses) {
            child[cell] = None;
        }
        if let Some(cell) = child.blanks().choose(random) {
            child[cell] = size.digits().iter().filter(|&it| !child.sees(cell, it)).choose(random);
        }
        if child != *puzzle && is_proper(&child)? {
            return Ok(child);
        }
    }
}

pub(super) fn is_proper(puzzle: &Grid) -> Result<bool> {
    let watch = Watch::default();
    let search = Search::quiet(Limits::UNIQUE, &watch);
    Ok(Turbo::default().solve(&puzzle.into(), search).count()? == 1)
}

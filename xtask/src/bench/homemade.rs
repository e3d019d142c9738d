//! Sets for a run with no data folder. The published ones have no licence, so we ship none.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use ninefold_grid::Grid;
use ninefold_solve::{DancingLinks, Limits, Search, Solver, Watch};

use super::ninefold::Ninefold;
use super::sets::{self, Set};

pub(super) fn sets(ninefold: &Ninefold) -> Result<Vec<Set>> {
    eprintln!("making puzzles");
    let make = |options, count: usize| {
        let made = ninefold.maker(options).run(&count.to_string());
        sets::from_text(&made.context("ninefold cannot make puzzles")?.1)
    };
    let minimal = make("--minimal", 20_000)?;
    Ok(vec![
        Set::new("easy", make("", 10_000)?)?,
        Set::new("hard", most_guessed(minimal.clone(), 200))?,
        Set::new("minimal", minimal)?,
        Set::new("16x16_minimal", make("--minimal --size 16", 100)?)?,
    ])
}

/// Dancing Links is the judge, so that tuning the fast solver does not change the set.
fn most_guessed(mut puzzles: Vec<Grid>, count: usize) -> Vec<Grid> {
    let watch = Watch::default();
    puzzles.sort_by_cached_key(|puzzle| {
        Reverse(DancingLinks.solve(&puzzle.into(), Search::new(Limits::UNIQUE, &watch)).guesses)
    });
    puzzles.truncate(count);
    puzzles
}

//! Makes a bank of daily variants. The one in `crates/generate/daily/` came from here, and must never
//! change, so this only prints.

use std::io::{self, Write};

use anyhow::{Context, Result};
use ninefold_generate::{Difficulty, Kind, Level, Seed, Symmetry, VariantRecipe, turned};
use ninefold_grid::Size;
use ninefold_rules::Puzzle;
use ninefold_solve::Watch;
use rayon::prelude::*;

/// So that no puzzle comes back within a year.
const FEWEST_DAYS: usize = 367;
const SERIES: u64 = 2027;
const LEVEL: Level = Level::Medium;

pub(crate) fn run() -> Result<()> {
    let days = FEWEST_DAYS.next_multiple_of(Kind::ALL.len());
    let bank: Vec<Puzzle> = (0..days).into_par_iter().map(make).collect::<Result<_>>()?;
    Ok(bank.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?)
}

/// A puzzle that keeps its level whichever way it is turned.
fn make(day: usize) -> Result<Puzzle> {
    let kinds = Kind::ALL[day % Kind::ALL.len()].into();
    let recipe =
        VariantRecipe { size: Size::NINE, kinds, level: LEVEL, symmetry: Symmetry::Rotational };
    let keeps_level = |puzzle: &Puzzle| {
        (0..8).all(|way| {
            Difficulty::of(&turned(puzzle, way), &|| false).is_ok_and(|it| it.level == LEVEL)
        })
    };
    let made = |attempt: u64| {
        recipe.make(Seed::new(SERIES + attempt).nth(day as u64), &Watch::default()).ok()
    };
    (0..100).filter_map(made).find(keeps_level).with_context(|| format!("no puzzle for day {day}"))
}

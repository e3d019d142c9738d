//! How long a player waits for a puzzle of each level and size.

use std::num::NonZero;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold_generate::{
    Difficulty, Kind, Kinds, Level, Method, Recipe, Seed, Symmetry, VariantRecipe,
};
use ninefold_grid::{Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{Sat, Solver, Turbo, Verdict, Watch};

use super::Options;
use super::times::Times;
use crate::table::{self, figure};

/// The start of the name of each measurement here.
pub(super) const NAME: &str = "levels";

const SMALL_SEEDS: usize = 300;
const LARGE_SEEDS: usize = 50;
const PAIR_SEEDS: usize = 3;

/// Whether `--only` left anything to measure.
pub(super) fn run(options: &Options) -> Result<bool> {
    let mut rows = Vec::new();
    for size in Size::ALL {
        if options.begins(&format!("{NAME} {0}x{0}", size.side())) {
            let seeds = if size > Size::NINE { LARGE_SEEDS } else { SMALL_SEEDS };
            let mut row = vec![size.to_string(), seeds.to_string()];
            for level in Level::Master.and_easier() {
                let waits = waits(options, size, level, seeds);
                row.push(waits.with_context(|| format!("{size} {}", level.name()))?);
            }
            rows.push(row);
        }
    }
    if !rows.is_empty() {
        let levels = Level::Master.and_easier().map(Level::name);
        table::print(
            "Making a level, in process (mean and worst ms, best run of each seed)",
            &["Size", "Seeds"].into_iter().chain(levels).collect::<Vec<_>>(),
            &rows,
        );
    }
    Ok(!rows.is_empty())
}

/// The same for each kind of variant at 9×9, and for the pairs that are asked for by name.
pub(super) fn variants(options: &Options) -> Result<bool> {
    let pairs = Kind::ALL.iter().flat_map(|&one| {
        Kind::ALL.iter().filter(move |&&it| it > one).filter_map(move |&it| Kinds::pair(one, it))
    });
    let pairs = pairs.filter(|_| options.only.as_ref().is_some_and(|it| it.contains("pair")));
    let mut rows = Vec::new();
    for kinds in Kind::ALL.iter().map(|&kind| Kinds::from(kind)).chain(pairs) {
        let name = Vec::from_iter(kinds.iter().map(Kind::name)).join(",");
        let (what, seeds) =
            if kinds.second().is_some() { ("pair", PAIR_SEEDS) } else { ("kind", LARGE_SEEDS) };
        if options.begins(&format!("{NAME} {what} {name}")) {
            let waits = Level::Master.and_easier().map(|level| variant_waits(kinds, level, seeds));
            rows.push([Ok(name)].into_iter().chain(waits).collect::<Result<_>>()?);
        }
    }
    if !rows.is_empty() {
        let levels = Level::Master.and_easier().map(Level::name);
        let columns = Vec::from_iter(["Kind"].into_iter().chain(levels));
        table::print("Making a 9×9 variant, in process (mean and worst ms)", &columns, &rows);
    }
    Ok(!rows.is_empty())
}

fn variant_waits(kinds: Kinds, level: Level, seeds: usize) -> Result<String> {
    let recipe = VariantRecipe { size: Size::NINE, kinds, level, symmetry: Symmetry::Rotational };
    if !recipe.is_offered() {
        return Ok(String::new());
    }
    let times = Times::in_turn(NonZero::<usize>::MIN, seeds, |seed| {
        let start = Instant::now();
        recipe
            .make(Seed::new(seed as u64), &Watch::default())
            .with_context(|| format!("{recipe:?}"))?;
        Ok(start.elapsed())
    })?;
    let (mean, worst) = Times::mean_and_worst_milliseconds(&times);
    Ok(format!("{} ({})", figure(mean), figure(worst)))
}

fn waits(options: &Options, size: Size, level: Level, seeds: usize) -> Result<String> {
    let recipe = Recipe { size, method: Method::Level(level), symmetry: Symmetry::Rotational };
    if !recipe.is_offered() {
        return Ok(String::new());
    }
    let mut puzzles = vec![Grid::empty(size); seeds];
    let times = Times::in_turn(options.rounds, seeds, |seed| {
        let start = Instant::now();
        puzzles[seed] =
            recipe.make(Seed::new(seed as u64), &Turbo::default(), &Watch::default())?;
        Ok(start.elapsed())
    })?;
    puzzles.iter().try_for_each(|puzzle| check(puzzle, level))?;
    let (mean, worst) = Times::mean_and_worst_milliseconds(&times);
    Ok(format!("{} ({})", figure(mean), figure(worst)))
}

fn check(puzzle: &Grid, level: Level) -> Result<()> {
    let verdict = Sat.verdict(&Puzzle::classic(puzzle.clone()), &Watch::default())?;
    ensure!(matches!(verdict, Verdict::Unique(_)), "{puzzle} is not a proper puzzle");
    let found = Difficulty::of(&Puzzle::classic(puzzle.clone()), &|| false)?.level;
    ensure!(found == level, "{puzzle} is {}", found.name());
    Ok(())
}

//! How fast minimal puzzles are made.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_generate::{Method, Recipe, Seed, Symmetry};
use ninefold_grid::Size;
use ninefold_rules::Puzzle;
use ninefold_solve::{Solver, Turbo, Verdict, Watch};

use super::contest::{self, Contest, Entrant};
use super::program::Program;
use super::times::Times;
use super::{Bench, sets};
use crate::table::{self, figure};

const SMALL_PUZZLES: usize = 10_000;
const LARGE_PUZZLES: usize = 100;

pub(super) fn small_boards(bench: &Bench) -> Result<()> {
    if !bench.begins("make 9x9") {
        return Ok(());
    }
    let mut makers = vec![bench.ninefold.maker("--minimal")];
    makers.extend_from_slice(&bench.options.makers);
    let times = Times::in_turn(bench.options.rounds, makers.len(), |index| {
        let maker = &makers[index];
        time_and_check(maker).with_context(|| format!("{} failed to make puzzles", maker.name))
    })?;
    let entrants = makers.into_iter().zip(times);
    let entrants = entrants.map(|(maker, times)| Entrant {
        name: maker.name,
        times,
        is_partly_checked: false,
    });
    contest::print("Making 9×9", &[Contest::new("minimal", SMALL_PUZZLES, entrants.collect())]);
    Ok(())
}

fn time_and_check(maker: &Program) -> Result<Duration> {
    let (time, text) = maker.run(&SMALL_PUZZLES.to_string())?;
    let puzzles = sets::from_text(&text)?;
    ensure!(puzzles.len() == SMALL_PUZZLES, "it made {} of {SMALL_PUZZLES}", puzzles.len());
    for puzzle in puzzles {
        let is_proper = puzzle.size() == Size::NINE
            && matches!(
                Turbo::default().verdict(&Puzzle::classic(puzzle.clone()), &Watch::default())?,
                Verdict::Unique(_)
            );
        ensure!(is_proper, "{puzzle} is not a proper 9×9 puzzle");
    }
    Ok(time)
}

/// One at a time, since a player waits for one, and remembers the worst wait.
pub(super) fn large_boards(bench: &Bench) -> Result<()> {
    if !bench.begins("make 16x16") {
        return Ok(());
    }
    let recipe = Recipe { size: Size::SIXTEEN, method: Method::Minimal, symmetry: Symmetry::None };
    let times = Times::in_turn(bench.options.rounds, LARGE_PUZZLES, |seed| {
        let start = Instant::now();
        black_box(recipe.make(Seed::new(seed as u64), &Turbo::default(), &Watch::default())?);
        Ok(start.elapsed())
    })?;
    let (mean, worst) = Times::mean_and_worst_milliseconds(&times);
    table::print(
        "Making 16×16, one at a time in process (ms, best run of each seed)",
        &["Set", "Seeds", "Mean", "Worst"],
        &[vec!["minimal".into(), LARGE_PUZZLES.to_string(), figure(mean), figure(worst)]],
    );
    Ok(())
}

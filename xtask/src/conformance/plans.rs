//! Plans for the next digit and the time that they take, and the shortest paths.

use std::ops::Range;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold_grid::{ClassicRules, Grid};
use ninefold_logic::{Position, Step, Technique, Uniqueness};
use ninefold_plan::{Goal, plan, shortest_path, usual_path};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::{ALL, Options, Samples, data};
use crate::table::{self, figure, percentile};

const PLANNED: [(&str, Range<f32>, Samples); 3] = [
    ("below 7", 0.0..7.0, (ALL, 60)),
    ("7 to 8.9", 7.0..9.0, (400, 6)),
    ("9 to 10.9", 9.0..11.0, (20, 1)),
];
const SHORTENED: (Range<f32>, Samples) = (4.5..8.0, (ALL, 12));

/// One search for a plan.
struct Planned {
    milliseconds: f64,
    /// `None` if it gave only the easiest step.
    steps_to_digit: Option<usize>,
}

/// Gives the puzzles that fail.
pub(super) fn plans(options: &Options) -> Result<Vec<String>> {
    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for (name, ratings, samples) in &PLANNED {
        let played = each_puzzle(options, ratings, *samples, play_by_plans, &mut failures)?;
        let all: Vec<&Planned> = played.iter().flatten().collect();
        let hard: Vec<&Planned> =
            all.iter().copied().filter(|it| it.steps_to_digit != Some(0)).collect();
        let time = |share, plans: &[&Planned]| {
            figure(percentile(share, plans.iter().map(|it| it.milliseconds)))
        };
        let lengths: Vec<usize> = hard.iter().filter_map(|it| it.steps_to_digit).collect();
        rows.push(vec![
            (*name).to_owned(),
            played.len().to_string(),
            time(0.99, &all),
            time(0.99, &hard),
            time(1.0, &all),
            figure(100.0 * lengths.len() as f64 / hard.len() as f64),
            figure(lengths.iter().sum::<usize>() as f64 / lengths.len() as f64),
        ]);
    }
    let columns = [
        "Rating",
        "Puzzles",
        "99% of plans, ms",
        "99% of those beyond singles, ms",
        "Slowest, ms",
        "Of those, reach a digit, %",
        "In steps, mean",
    ];
    table::print("Plans for the next digit", &columns, &rows);
    Ok(failures)
}

/// Gives the puzzles that fail.
pub(super) fn shortest(options: &Options) -> Result<Vec<String>> {
    let mut failures = Vec::new();
    let counts = each_puzzle(options, &SHORTENED.0, SHORTENED.1, shorten, &mut failures)?;
    let [usual, shortest] = [0, 1].map(|at| counts.iter().map(|it| it[at]).sum::<usize>());
    let share = 100.0 * shortest as f64 / usual as f64;
    let row = vec![
        "4.5 to 7.9".to_owned(),
        counts.len().to_string(),
        usual.to_string(),
        shortest.to_string(),
        figure(share),
    ];
    table::print(
        "Eliminating steps",
        &["Rating", "Puzzles", "Usual path", "Shortest path", "Share, %"],
        &[row],
    );
    Ok(failures)
}

fn each_puzzle<T: Send>(
    options: &Options,
    ratings: &Range<f32>,
    samples: Samples,
    work: fn(&Grid) -> Result<T>,
    failures: &mut Vec<String>,
) -> Result<Vec<T>> {
    let mut puzzles = data::rated(&options.data, data::RATED, ratings)?;
    puzzles.shuffle(&mut Pcg32::seed_from_u64(0));
    puzzles.truncate(options.sample_size(samples));
    let attempt =
        |(puzzle, _): &(Grid, f32)| work(puzzle).map_err(|error| format!("{puzzle}: {error:#}"));
    let results: Vec<_> = puzzles.par_iter().with_max_len(1).map(attempt).collect();
    Ok(results
        .into_iter()
        .filter_map(|it| it.map_err(|failure| failures.push(failure)).ok())
        .collect())
}

fn play_by_plans(puzzle: &Grid) -> Result<Vec<Planned>> {
    let (mut position, mut searches) = (Position::new(puzzle.clone()), Vec::new());
    while !position.digits().is_solved() {
        let start = Instant::now();
        let plan = plan(&position, Goal::AnyDigit, &[], &|| false)?
            .with_context(|| format!("no plan in {position}"))?;
        searches.push(Planned {
            milliseconds: start.elapsed().as_secs_f64() * 1e3,
            steps_to_digit: plan.steps_to_digit(),
        });
        position = ensure_none_idle(&position, &plan.steps)?;
    }
    Ok(searches)
}

/// The eliminating steps of the usual path and of the shortest.
fn shorten(puzzle: &Grid) -> Result<[usize; 2]> {
    let start = Position::new(puzzle.clone());
    let (usual, shortest) = (
        usual_path(&start, Uniqueness::Known, &|| false)?,
        shortest_path(&start, Uniqueness::Known, &|| false)?,
    );
    let hardest = |steps: &[Step]| steps.iter().map(|step| step.technique).max();
    ensure!(
        hardest(&shortest) <= hardest(&usual).max(Some(Technique::NakedSingle)),
        "a step is harder"
    );
    ensure!(ensure_none_idle(&start, &shortest)?.digits().is_solved(), "it does not finish");
    Ok([usual, shortest].map(|steps| steps.iter().filter(|it| it.placements.is_empty()).count()))
}

/// Gives the position at the end.
fn ensure_none_idle(start: &Position, steps: &[Step]) -> Result<Position> {
    let end_without = |left_out: Option<usize>| {
        let mut kept = steps.iter().enumerate().filter(|&(at, _)| Some(at) != left_out);
        kept.try_fold(start.clone(), |mut position, (_, step)| {
            position.apply(&*step.to_unchecked().check(&position, Uniqueness::Known).ok()?);
            Some(position)
        })
    };
    for at in (0..steps.len() - 1).filter(|&at| steps[at].placements.is_empty()) {
        ensure!(end_without(Some(at)).is_none(), "step {} from {start} is idle", at + 1);
    }
    end_without(None).with_context(|| format!("a step from {start} does not hold"))
}

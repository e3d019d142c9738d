//! Whole puzzles, explained to the end, and the time that each next step takes.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold_grid::Grid;
use ninefold_logic::{Position, Step, Technique, Uniqueness, check, next_step};
use ninefold_solve::{Solvers, Verdict, Watch};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::{Options, read};
use crate::table;

/// Each band's name and ratings, and how many of its puzzles a full and a quick run take.
const BANDS: [(&str, Range<f32>, usize, usize); 4] = [
    ("below 7", 0.0..7.0, usize::MAX, 300),
    ("7 to 8.9", 7.0..9.0, usize::MAX, 30),
    ("9 to 10.9", 9.0..11.0, 160, 3),
    ("11 and up", 11.0..20.0, 40, 1),
];

/// The times of one puzzle's steps, and whether each was more than a single.
type Path = Vec<(Duration, bool)>;

/// Gives the puzzles that fail.
pub(super) fn run(options: &Options) -> Result<Vec<String>> {
    let rated = rated(&read(&options.data, "logic/rated.tsv")?)?;
    let in_band = |ratings: Range<f32>| {
        rated
            .iter()
            .filter(|(_, rating)| ratings.contains(rating))
            .map(|(puzzle, _)| puzzle.clone())
            .collect()
    };
    let mut sets: Vec<(&str, Vec<Grid>, usize, usize)> =
        BANDS.map(|(name, ratings, full, quick)| (name, in_band(ratings), full, quick)).into();
    let large = read(&options.data, "speed/16x16_random_minimal.txt")?
        .lines()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    sets.push(("16×16", large, usize::MAX, 1));

    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for (name, mut puzzles, full, quick) in
        sets.into_iter().filter(|(name, ..)| name.contains(&options.only))
    {
        let total = puzzles.len();
        puzzles.shuffle(&mut Pcg32::seed_from_u64(0));
        puzzles.truncate(if options.quick { quick } else { full });
        eprintln!("explaining: {name}");
        let results: Vec<Result<Path>> = puzzles
            .par_iter()
            .with_max_len(1)
            .map(|puzzle| explain(puzzle).context(puzzle.to_string()))
            .collect();
        failures.extend(
            results
                .iter()
                .filter_map(|result| Some(format!("{name}: {:#}", result.as_ref().err()?))),
        );
        let paths: Vec<Path> = results.into_iter().flatten().collect();
        rows.push(
            [
                vec![
                    name.to_owned(),
                    format!("{} of {total}", puzzles.len()),
                    paths.len().to_string(),
                ],
                times(&paths),
            ]
            .concat(),
        );
    }
    let columns = [
        "Rating",
        "Tried",
        "Explained",
        "99% of steps, ms",
        "99% of steps beyond singles, ms",
        "Slowest step, ms",
        "Slowest puzzle, s",
    ];
    if !rows.is_empty() {
        table::print("Puzzles explained to the end", &columns, &rows);
    }
    Ok(failures)
}

pub(super) fn rated(table: &str) -> Result<Vec<(Grid, f32)>> {
    let read = |line: &str| {
        let mut fields = line.split('\t');
        Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
    };
    table
        .lines()
        .filter(|line| line.len() > 81)
        .map(|line| read(line).context(line.to_owned()))
        .collect()
}

fn explain(puzzle: &Grid) -> Result<Path> {
    let Verdict::Unique(solution) = Solvers::standard().verdict(puzzle, &Watch::default())? else {
        bail!("it is not a proper puzzle");
    };
    let (mut position, mut path) = (Position::new(puzzle.clone()), Path::new());
    while *position.digits() != solution {
        let start = Instant::now();
        let step = next_step(&position, Uniqueness::Known, &|| false)?
            .with_context(|| format!("no step in {position}"))?;
        path.push((start.elapsed(), step.technique > Technique::NakedSingle));
        check(&position, &step, Uniqueness::Known)
            .with_context(|| format!("{} in {position}", step.technique.name()))?;
        agrees(&step, &solution)?;
        position.apply(&step);
    }
    Ok(path)
}

pub(super) fn agrees(step: &Step, solution: &Grid) -> Result<()> {
    let is_true =
        |candidate: &ninefold_logic::Candidate| solution[candidate.cell] == Some(candidate.digit);
    ensure!(
        step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
        "{} contradicts the solution",
        step.technique.name()
    );
    Ok(())
}

fn times(paths: &[Path]) -> Vec<String> {
    let percentile = |share: f64, counts: fn(bool) -> bool| {
        let mut times: Vec<Duration> = paths
            .iter()
            .flatten()
            .filter(|(_, is_hard)| counts(*is_hard))
            .map(|(time, _)| *time)
            .collect();
        times.sort_unstable();
        let rank = (times.len() as f64 * share).ceil() as usize;
        times.get(rank.saturating_sub(1)).map_or(0.0, |time| time.as_secs_f64() * 1e3)
    };
    let slowest = paths
        .iter()
        .map(|path| path.iter().map(|(time, _)| time.as_secs_f64()).sum())
        .fold(0.0, f64::max);
    [
        percentile(0.99, |_| true),
        percentile(0.99, |is_hard| is_hard),
        percentile(1.0, |_| true),
        slowest,
    ]
    .map(table::figure)
    .into()
}

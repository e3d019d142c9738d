//! Whole puzzles, explained to the end, and the time that each next step takes.

use std::ops::Range;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold_grid::Grid;
use ninefold_logic::{Position, Technique, Uniqueness, unchecked};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::soundness::{ensure_sound, solution_of};
use super::{ALL, Options, Samples, data};
use crate::table;

pub(super) struct Set {
    name: &'static str,
    /// Those of the rated 9×9 puzzles, or none for the 16×16.
    ratings: Option<Range<f32>>,
    samples: Samples,
}

static SETS: [Set; 5] = [
    Set { name: "below 7", ratings: Some(0.0..7.0), samples: (ALL, 300) },
    Set { name: "7 to 8.9", ratings: Some(7.0..9.0), samples: (ALL, 30) },
    Set { name: "9 to 10.9", ratings: Some(9.0..11.0), samples: (160, 3) },
    Set { name: "11 and up", ratings: Some(11.0..20.0), samples: (40, 1) },
    Set { name: "16×16", ratings: None, samples: (ALL, 1) },
];

const LARGE: &str = "speed/16x16_random_minimal.txt";

const COLUMNS: [&str; 7] = [
    "Rating",
    "Tried",
    "Explained",
    "99% of steps, ms",
    "99% of steps beyond singles, ms",
    "Slowest step, ms",
    "Slowest puzzle, s",
];

/// The search for one step.
struct Timing {
    seconds: f64,
    is_single: bool,
}

/// The sets that `--only` allows.
pub(super) fn wanted(options: &Options) -> Vec<&'static Set> {
    SETS.iter().filter(|set| options.wants(set.name)).collect()
}

/// Gives the puzzles that fail.
pub(super) fn run(options: &Options, sets: &[&Set]) -> Result<Vec<String>> {
    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for set in sets {
        let mut puzzles = set.read(&options.data)?;
        let total = puzzles.len();
        puzzles.shuffle(&mut Pcg32::seed_from_u64(0));
        puzzles.truncate(options.sample_size(set.samples));
        eprintln!("explaining: {}", set.name);
        let results: Vec<_> = puzzles.par_iter().with_max_len(1).map(explain).collect();
        let mut paths = Vec::new();
        for (puzzle, result) in puzzles.iter().zip(results) {
            match result {
                Ok(path) => paths.push(path),
                Err(error) => failures.push(format!("{}: {puzzle}: {error:#}", set.name)),
            }
        }
        let tried = format!("{} of {total}", puzzles.len());
        let mut row = vec![set.name.to_owned(), tried, paths.len().to_string()];
        row.extend(times(&paths).map(table::figure));
        rows.push(row);
    }
    table::print("Puzzles explained to the end", &COLUMNS, &rows);
    Ok(failures)
}

impl Set {
    fn read(&self, folder: &Path) -> Result<Vec<Grid>> {
        if let Some(ratings) = &self.ratings {
            let rated = data::rated(folder, data::RATED, ratings)?;
            return Ok(rated.into_iter().map(|(puzzle, _)| puzzle).collect());
        }
        let text = data::read(folder, LARGE)?;
        ensure!(!text.is_empty(), "{LARGE} is empty");
        Ok(text.lines().map(str::parse).collect::<Result<_, _>>()?)
    }
}

fn explain(puzzle: &Grid) -> Result<Vec<Timing>> {
    let solution = solution_of(puzzle)?;
    let (mut position, mut path) = (Position::new(puzzle.clone()), Vec::new());
    while *position.digits() != solution {
        let start = Instant::now();
        let step = unchecked::next_step(&position, Uniqueness::Known)?
            .with_context(|| format!("no step in {position}"))?;
        let seconds = start.elapsed().as_secs_f64();
        path.push(Timing { seconds, is_single: step.technique <= Technique::NakedSingle });
        position.apply(&*ensure_sound(&position, step, Uniqueness::Known, &solution)?);
    }
    Ok(path)
}

/// The figures of the last four columns.
fn times(paths: &[Vec<Timing>]) -> [f64; 4] {
    let steps = || paths.iter().flatten();
    let totals = paths.iter().map(|path| path.iter().map(|step| step.seconds).sum());
    [
        percentile_in_ms(0.99, steps()),
        percentile_in_ms(0.99, steps().filter(|step| !step.is_single)),
        percentile_in_ms(1.0, steps()),
        totals.fold(0.0, f64::max),
    ]
}

fn percentile_in_ms<'a>(share: f64, steps: impl Iterator<Item = &'a Timing>) -> f64 {
    table::percentile(share, steps.map(|step| step.seconds * 1e3))
}

//! Agreement with published Sudoku Explainer ratings, and puzzles rated a second on one thread.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Instant;

use anyhow::Result;
use ninefold_grid::Grid;
use ninefold_rate::{Rating, rate};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::data::{RATED, rated};
use super::{ALL, Options, Samples};
use crate::table;

/// The least percentages of ratings that are exact, and that are within 0.2.
type Targets = [f64; 2];

const STRICT: Targets = [99.5, 99.5];
/// Sudoku Explainer does not always repeat its own ratings from 9.0 up.
const LOOSE: Targets = [90.0, 99.0];

struct Band {
    name: &'static str,
    file: &'static str,
    ratings: Range<f32>,
    samples: Samples,
    targets: Targets,
}

#[rustfmt::skip]
const BANDS: [Band; 6] = [
    Band { name: "natural mix", file: "logic/natural.tsv", ratings: 0.0..20.0, samples: (ALL, 200), targets: STRICT },
    Band { name: "below 3", file: RATED, ratings: 0.0..3.0, samples: (ALL, 200), targets: STRICT },
    Band { name: "3 to 5.9", file: RATED, ratings: 3.0..6.0, samples: (ALL, 200), targets: STRICT },
    Band { name: "6 to 8.9", file: RATED, ratings: 6.0..9.0, samples: (ALL, 50), targets: STRICT },
    Band { name: "9 to 10.9", file: RATED, ratings: 9.0..11.0, samples: (ALL, 3), targets: LOOSE },
    Band { name: "11 and up", file: RATED, ratings: 11.0..20.0, samples: (200, 1), targets: LOOSE },
];

/// Gives the bands that miss their targets.
pub(super) fn run(options: &Options) -> Result<Vec<String>> {
    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for Band { name, file, ratings, samples, targets } in BANDS {
        let puzzles = rated(&options.data, file, &ratings)?;
        let total = puzzles.len();
        let puzzles = sample(puzzles, options.sample_size(samples));

        eprintln!("rating: {name}");
        let (start, mut errors) = (Instant::now(), Vec::new());
        for (puzzle, published) in &puzzles {
            let ours = rate(puzzle, Rating::MAX, &|| false)?.unwrap_or(Rating::MAX);
            if ours != *published {
                eprintln!("{puzzle} rates {ours}, but is published as {published}");
            }
            errors.push(ours.tenths().abs_diff(published.tenths()));
        }
        let speed = puzzles.len() as f64 / start.elapsed().as_secs_f64();

        let [exact, close] = [0, 2].map(|tenths| errors.iter().filter(|&&it| it <= tenths).count());
        let meets =
            |count: usize, target: f64| 100.0 * count as f64 >= target * errors.len() as f64;
        if !(meets(exact, targets[0]) && meets(close, targets[1])) {
            failures.push(format!("{name}: {exact} exact and {close} close of {}", errors.len()));
        }
        rows.push(vec![
            name.to_owned(),
            format!("{} of {total}", puzzles.len()),
            exact.to_string(),
            close.to_string(),
            table::figure(speed),
        ]);
    }
    let columns = ["Rating", "Tried", "Exact", "Within 0.2", "Puzzles a second"];
    table::print("Agreement with Sudoku Explainer", &columns, &rows);
    Ok(failures)
}

/// Takes a random puzzle of each rating in turn, so that the rare ratings are tried too.
fn sample(mut puzzles: Vec<(Grid, f32)>, count: usize) -> Vec<(Grid, Rating)> {
    puzzles.shuffle(&mut Pcg32::seed_from_u64(0));
    let (mut taken, mut by_turn) = (HashMap::new(), Vec::new());
    for (puzzle, rating) in puzzles {
        let rating = Rating::from_tenths((rating * 10.0).round() as u8);
        let turn: &mut usize = taken.entry(rating).or_default();
        *turn += 1;
        by_turn.push((*turn, (puzzle, rating)));
    }
    by_turn.sort_by_key(|&(turn, _)| turn);
    by_turn.into_iter().take(count).map(|(_, rated)| rated).collect()
}

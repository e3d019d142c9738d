//! The contest in rating puzzles on the scale of Sudoku Explainer.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::contest::{self, Contest, Entrant};
use super::program::Program;
use super::times::Times;
use super::{Bench, scratch, write};

struct Band {
    name: &'static str,
    file: &'static str,
    ratings: Range<f32>,
    /// How many puzzles are timed: enough that starting a process hardly counts.
    length: usize,
    /// The percentage of a program's ratings that must be the published ones.
    least_exact: usize,
}

const RATED: &str = "rated.tsv";

#[rustfmt::skip]
const BANDS: [Band; 6] = [
    Band { name: "natural mix", file: "natural.tsv", ratings: 0.0..20.0, length: 2000, least_exact: 99 },
    Band { name: "below 3", file: RATED, ratings: 0.0..3.0, length: 10_000, least_exact: 99 },
    Band { name: "3 to 5.9", file: RATED, ratings: 3.0..6.0, length: 5000, least_exact: 99 },
    Band { name: "6 to 8.9", file: RATED, ratings: 6.0..9.0, length: 400, least_exact: 99 },
    Band { name: "9 to 10.9", file: RATED, ratings: 9.0..11.0, length: 20, least_exact: 90 },
    Band { name: "11 and up", file: RATED, ratings: 11.0..20.0, length: 4, least_exact: 75 },
];

/// A puzzle and its published rating.
type Rated<'a> = (&'a str, f32);

/// It needs published ratings to check answers by, so it takes no sets made on the spot.
pub(super) fn run(bench: &Bench) -> Result<()> {
    let folder = bench.options.data.as_ref().map(|data| data.join("logic"));
    let Some(folder) = folder.filter(|folder| folder.is_dir()) else { return Ok(()) };
    let mut raters = vec![bench.ninefold.program("ninefold", "rate --threads 1")];
    raters.extend_from_slice(&bench.options.raters);
    let wanted = BANDS.iter().filter(|band| bench.begins(&format!("rate {}", band.name)));
    let contests = wanted.map(|band| race(bench, &folder, band, &raters));
    contest::print("Rating 9×9", &contests.collect::<Result<Vec<_>>>()?);
    Ok(())
}

fn race(bench: &Bench, folder: &Path, band: &Band, raters: &[Program]) -> Result<Contest> {
    let source = folder.join(band.file);
    let unusable = || format!("cannot use {}", source.display());
    let table = fs::read_to_string(&source).with_context(unusable)?;
    let puzzles = sample(&table, &band.ratings, band.length).with_context(unusable)?;
    let input = scratch("rated.sdm");
    write(&input, &puzzles.iter().map(|(puzzle, _)| format!("{puzzle}\n")).collect::<String>())?;

    let times = Times::in_turn(bench.options.rounds, raters.len(), |index| {
        let blame = |fault| format!("{} {fault} on {}", raters[index].name, input.display());
        let (time, answers) =
            raters[index].run(&input.to_string_lossy()).context(blame("failed"))?;
        check(&puzzles, &answers, band.least_exact).context(blame("is wrong"))?;
        Ok(time)
    })?;
    let entrants = raters.iter().zip(times).map(|(rater, times)| Entrant {
        name: rater.name.clone(),
        times,
        is_partly_checked: false,
    });
    Ok(Contest::new(band.name, puzzles.len(), entrants.collect()))
}

/// Takes puzzles at even steps from the easiest to the hardest. If there are too few, they repeat.
fn sample<'a>(table: &'a str, ratings: &Range<f32>, length: usize) -> Result<Vec<Rated<'a>>> {
    let mut all = Vec::new();
    for (number, line) in (1..).zip(table.lines()) {
        let rated = line.split_once('\t').and_then(|(it, rest)| Some((it, first_number(rest)?)));
        all.push(rated.with_context(|| format!("line {number} has no rating"))?);
    }
    all.retain(|(_, rating)| ratings.contains(rating));
    ensure!(!all.is_empty(), "it has no ratings from {} to {}", ratings.start, ratings.end);
    all.sort_by(|a, b| a.1.total_cmp(&b.1));
    // A puzzle that came twice in a row would find the processor's branches already learnt.
    let steps = length.min(all.len());
    let middles = (0..steps).map(|step| all[(2 * step + 1) * all.len() / (2 * steps)]);
    Ok(middles.cycle().take(length).collect())
}

fn check(puzzles: &[Rated], answers: &str, least_exact: usize) -> Result<()> {
    let (expected, found) = (puzzles.len(), answers.lines().count());
    ensure!(expected == found, "it wrote {found} lines for {expected} puzzles");
    let pairs = puzzles.iter().zip(answers.lines());
    let exact = pairs.filter(|((_, rating), line)| first_number(line) == Some(*rating)).count();
    ensure!(100 * exact >= least_exact * expected, "only {exact} of {expected} ratings are exact");
    Ok(())
}

fn first_number(text: &str) -> Option<f32> {
    text.split(|it: char| !it.is_ascii_digit() && it != '.').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "f\t9.0\na\t1.2\nc\t2.0\nb\t1.5\ne\t2.8\nd\t2.3\n";

    #[test]
    fn a_sample_is_spread_over_its_band() {
        let names = |length| -> String {
            sample(TABLE, &(0.0..3.0), length).unwrap().iter().map(|(name, _)| *name).collect()
        };
        assert_eq!([names(1), names(2), names(7)], ["c", "bd", "abcdeab"]);
        assert!(sample(TABLE, &(3.0..6.0), 1).is_err());
        assert!(sample("a\thard\n", &(0.0..3.0), 1).is_err());
    }

    #[test]
    fn enough_lines_must_start_with_the_published_rating() {
        let puzzles = [("a", 1.2), ("b", 10.5)];
        assert!(check(&puzzles, "1.2\teasy\n10.5/1.2/1.2\n", 100).is_ok());
        assert!(check(&puzzles, "1.2\n10.4\n", 50).is_ok());
        for wrong in ["1.2\n10.4\n", "1.2\nno solution\n", "1.2\n", "1.2\n10.5\n1.2\n"] {
            assert!(check(&puzzles, wrong, 99).is_err(), "{wrong:?}");
        }
    }
}

//! The reader of pictures, on real photos and screenshots.

use std::time::Instant;

use anyhow::{Context, Result};
use ninefold_grid::{Cell, Digit, Grid};
use ninefold_picture::{Image, Reading};
use ninefold_solve::Watch;
use rayon::prelude::*;

use super::{Options, data};
use crate::shell;
use crate::table::{self, figure};

/// The name of each class, the kinds of picture in it, and the share that must have no wrong digit.
const CLASSES: [(&str, &[&str], f64); 4] = [
    ("Photos of print", &["photo"], 0.97),
    ("Screenshots", &["screenshot"], 0.90),
    ("Photos with handwriting", &["photo-written", "photo-pasted"], 0.60),
    ("No Sudoku in them", &["none"], 1.0),
];
const MOST_SILENTLY_WRONG: f64 = 0.01;

struct Case<'a> {
    file: &'a str,
    kind: &'a str,
    /// There are none where the picture has no puzzle, or its label does not tell them from entries.
    givens: Option<Grid>,
    digits: Option<Grid>,
}

struct Outcome {
    is_right: bool,
    has_right_givens: bool,
    is_silently_wrong: bool,
    seconds: f64,
}

pub(super) fn run(options: &Options) -> Result<Vec<String>> {
    let labels = data::read(&options.data, "pictures/expected.tsv")?;
    let rows = labels.lines().skip(1);
    let mut cases = rows
        .map(|row| case(row).with_context(|| format!("cannot read {row}")))
        .collect::<Result<Vec<_>>>()?;
    cases.retain(|case| case.file.contains(&options.within));
    let outcomes: Vec<Outcome> =
        cases.par_iter().map(|case| judge(case, options)).collect::<Result<_>>()?;
    let (mut lines, mut failures) = (Vec::new(), Vec::new());
    for (name, kinds, least) in CLASSES {
        let own = Vec::from_iter(
            cases.iter().zip(&outcomes).filter(|(case, _)| kinds.contains(&case.kind)),
        );
        let count =
            |is_counted: fn(&Outcome) -> bool| own.iter().filter(|it| is_counted(it.1)).count();
        let (right, labelled) =
            (count(|it| it.is_right), own.iter().filter(|it| it.0.givens.is_some()).count());
        if (right as f64) < least * own.len() as f64 {
            failures.push(format!("{name}: only {right} of {} are right", own.len()));
        }
        lines.push(vec![
            name.to_owned(),
            own.len().to_string(),
            format!("{right} ({:.1}%)", 100.0 * right as f64 / own.len().max(1) as f64),
            count(|it| it.is_silently_wrong).to_string(),
            format!("{} of {labelled}", count(|it| it.has_right_givens)),
            figure(1e3 * table::percentile(0.5, own.iter().map(|it| it.1.seconds))),
        ]);
    }
    let columns = [
        "Pictures",
        "Tried",
        "No wrong digit",
        "Wrong, with no doubt",
        "Givens told from entries",
        "Median, ms",
    ];
    table::print("Reading pictures", &columns, &lines);
    let silent = outcomes.iter().filter(|it| it.is_silently_wrong).count();
    if silent > 0 && silent as f64 >= MOST_SILENTLY_WRONG * cases.len() as f64 {
        failures.push(format!("{silent} pictures are misread with no doubt shown"));
    }
    Ok(failures)
}

fn case(row: &str) -> Option<Case<'_>> {
    let [file, kind, _, givens, digits, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let givens: Option<Grid> = givens.parse().ok();
    let digits = digits.parse().ok().or_else(|| givens.clone());
    (digits.is_some() != (kind == "none")).then_some(Case { file, kind, givens, digits })
}

fn judge(case: &Case<'_>, options: &Options) -> Result<Outcome> {
    let (bytes, start) =
        (shell::read(options.data.join("pictures").join(case.file))?, Instant::now());
    let reading =
        Image::decode(&bytes).context(case.file.to_owned())?.read(None, &Watch::default());
    let seconds = start.elapsed().as_secs_f64();
    let is_right = reading.as_ref().map(|it| &it.digits) == case.digits.as_ref();
    let has_right_givens =
        reading.as_ref().is_some_and(|it| Some(&it.givens) == case.givens.as_ref());
    if options.verbose && (!is_right || case.givens.is_some() && !has_right_givens) {
        eprintln!(
            "{}: {}",
            case.file,
            reading.as_ref().map_or("no puzzle".to_owned(), |it| misses(it, case))
        );
    }
    if options.verbose && reading.as_ref().is_some_and(|it| it.has_clues) {
        eprintln!("{}: taken for a variant", case.file);
    }
    let is_silently_wrong =
        !is_right && reading.is_some_and(|it| (it.doubtful | it.repaired).is_empty());
    Ok(Outcome { is_right, has_right_givens, is_silently_wrong, seconds })
}

fn misses(reading: &Reading, case: &Case<'_>) -> String {
    let size = reading.digits.size();
    let Some(digits) = case.digits.as_ref().filter(|it| it.size() == size) else {
        return format!("read as a {size}");
    };
    let miss = |cell: Cell| {
        let [read, meant] = [&reading.digits, digits].map(|it| it[cell].map_or('.', Digit::symbol));
        let (row, column) = size.row_and_column(cell);
        let doubt = if (reading.doubtful | reading.repaired).contains(cell) { "?" } else { "" };
        (read != meant).then(|| format!("r{}c{} {read}{doubt} for {meant}, ", row + 1, column + 1))
    };
    let is_mistold = |&cell: &Cell| {
        case.givens.as_ref().is_some_and(|it| it[cell].is_some() != reading.givens[cell].is_some())
    };
    let (misses, mistold): (String, _) =
        (size.cells().filter_map(miss).collect(), size.cells().filter(is_mistold));
    format!("{misses}{} cells taken for givens or not in error", mistold.count())
}

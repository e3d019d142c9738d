//! Published variant puzzles, against a table of their solutions.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail};
use ninefold_formats::Reader;
use ninefold_rules::{Puzzle, Rule};
use ninefold_solve::{Limits, Search, Solvers, Verdict, Watch};
use rayon::prelude::*;

use super::Options;
use super::data::read;
use crate::table;

pub(super) const DATA: &str = "Rules as data";
const DRAWING: &str = "Rules as drawings";
const FOREIGN: &str = "Rules that Ninefold lacks";
/// The share of each class that must be answered as the table says.
const TARGETS: [(&str, f64); 3] = [(DATA, 0.99), (DRAWING, 0.6), (FOREIGN, 1.0)];
/// A puzzle that takes more is counted as missed.
const MOST_GUESSES: (usize, usize) = (3_000_000, 20_000);

pub(super) struct Row {
    /// Its file and line.
    pub(super) place: String,
    pub(super) class: &'static str,
    text: String,
    pub(super) title: String,
    pub(super) solutions: String,
    pub(super) solution: String,
}

impl Row {
    pub(super) fn puzzle(&self) -> Result<Puzzle> {
        Ok(Reader::new(self.text.as_bytes()).next().context("no puzzle")??.puzzle?)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Right,
    Missed,
    /// A solution that is not the published one.
    False,
}

pub(super) fn rows(data: &Path) -> Result<Vec<Row>> {
    let (folder, mut files, mut rows) = (data.join("variants"), HashMap::new(), Vec::new());
    let is_ours =
        |name: &str| name == "classic" || Rule::ALL.iter().any(|it| it.names().contains(&name));
    for row in read(&folder, "expected.tsv")?.lines().skip(1) {
        let [file, line, _, _, rules, solutions, solution, needs, _, title, ..] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("expected.tsv has a short row: {row}");
        };
        if !files.contains_key(file) {
            files.insert(file.to_owned(), read(&folder, file)?);
        }
        let text = line
            .parse()
            .map_or(Some(&files[file][..]), |line: usize| files[file].lines().nth(line - 1));
        let class = match needs {
            _ if solutions == "refuse" || !rules.split(',').all(is_ours) => FOREIGN,
            "data" => DATA,
            _ => DRAWING,
        };
        let (place, text) = (format!("{file}:{line}"), text.context("no such line")?.to_owned());
        rows.push(Row {
            place,
            class,
            text,
            title: title.to_owned(),
            solutions: solutions.to_owned(),
            solution: solution.to_owned(),
        });
    }
    Ok(rows)
}

pub(super) fn run(options: &Options) -> Result<Vec<String>> {
    let (mut rows, guesses) = (rows(&options.data)?, options.sample_size(MOST_GUESSES) as u64);
    // The hardest take minutes, and they are all in these two places.
    rows.retain(|row| {
        !options.quick || !["25x25/", "killer/hardest"].iter().any(|it| row.place.starts_with(it))
    });
    let outcomes: Vec<_> = rows.par_iter().map(|row| answer(row, guesses)).collect();
    let (mut counts, mut failures) = (BTreeMap::<_, usize>::new(), Vec::new());
    for (row, (outcome, answer)) in rows.iter().zip(outcomes) {
        *counts.entry((row.class, outcome)).or_default() += 1;
        match outcome {
            Outcome::False => failures.push(format!("{}: the false solution {answer}", row.place)),
            Outcome::Missed if row.class != DRAWING || options.verbose => {
                eprintln!("{}: {answer}", row.place)
            }
            _ => {}
        }
    }
    let mut lines = Vec::new();
    for (class, target) in TARGETS {
        let [right, missed, wrong] = [Outcome::Right, Outcome::Missed, Outcome::False]
            .map(|it| counts.get(&(class, it)).copied().unwrap_or(0));
        let share = right as f64 / (right + missed + wrong).max(1) as f64;
        failures.extend(
            (share < target).then(|| format!("{class}: {right} are right, and {missed} are not")),
        );
        let figures = [right + missed + wrong, right, wrong].map(|count| count.to_string());
        lines.push(
            [&[class.to_owned()], &figures[..], &[format!("{:.1}%", share * 100.0)]].concat(),
        );
    }
    table::print(
        "Variants",
        &["Class", "Puzzles", "As expected", "False solutions", "Share"],
        &lines,
    );
    Ok(failures)
}

fn answer(row: &Row, guesses: u64) -> (Outcome, String) {
    let puzzle = match row.puzzle() {
        Ok(puzzle) => puzzle,
        Err(refusal) => {
            return (
                if row.class == FOREIGN { Outcome::Right } else { Outcome::Missed },
                refusal.to_string(),
            );
        }
    };
    let watch = Watch::default();
    let search = Search::quiet(Limits::UNIQUE.within(guesses), &watch);
    let (count, answer) = match Solvers::standard()
        .solve_under(puzzle.rules(), &puzzle.givens().into(), search)
        .verdict()
    {
        Ok(Verdict::Unique(solution)) => ("1", solution.to_string()),
        Ok(Verdict::Unsolvable) => ("0", "no solution".to_owned()),
        Ok(Verdict::Ambiguous) => ("2", "several solutions".to_owned()),
        Err(reason) => ("", reason.to_string()),
    };
    let is_false = count == "1"
        && (row.solution != "-" && row.solution != answer
            || ["0", "2"].contains(&&row.solutions[..]));
    match () {
        () if is_false => (Outcome::False, answer),
        () if row.class != FOREIGN && count == row.solutions => (Outcome::Right, answer),
        () => (Outcome::Missed, answer),
    }
}

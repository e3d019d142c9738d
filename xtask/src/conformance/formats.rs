//! Files from other programs and people, against a table of what each holds.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use ninefold_formats::Reader;
use ninefold_rules::Puzzle;

use super::data::read;
use crate::table;

/// Gives the files that do not read as the table says.
pub(super) fn run(folder: &Path) -> Result<Vec<String>> {
    let expected = read(folder, "expected.tsv")?;
    let mut kinds: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    let mut failures = Vec::new();
    for row in expected.lines().skip(1) {
        let [name, _, count, first, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("expected.tsv has a short row: {row}");
        };
        let (files, right) = kinds.entry(name.split('/').next().unwrap_or(name)).or_default();
        *files += 1;
        match check(&folder.join(name), count.parse()?, &first.parse()?) {
            Ok(()) => *right += 1,
            Err(error) => failures.push(format!("{name}: {error:#}")),
        }
    }
    ensure!(!kinds.is_empty(), "expected.tsv lists no file");
    let row = |(kind, (files, right)): (&str, (usize, usize))| {
        vec![kind.to_owned(), files.to_string(), right.to_string()]
    };
    let rows: Vec<Vec<String>> = kinds.into_iter().map(row).collect();
    table::print("Formats", &["Kind", "Files", "Read as expected"], &rows);
    Ok(failures)
}

fn check(path: &Path, count: usize, first: &Puzzle) -> Result<()> {
    let mut puzzles = Vec::new();
    for entry in Reader::new(File::open(path)?) {
        let entry = entry?;
        puzzles.push(entry.puzzle.with_context(|| format!("line {}", entry.line))?);
    }
    ensure!(puzzles.len() == count, "{} puzzles, not {count}", puzzles.len());
    ensure!(puzzles.first() == Some(first), "the first puzzle is {:?}", puzzles.first());
    Ok(())
}

/// Gives the awkward files that do not do what their table says.
pub(super) fn run_misread(folder: &Path) -> Result<Vec<String>> {
    let (cases, mut failures) = (read(folder, "cases.tsv")?, Vec::new());
    let mut outcomes: BTreeMap<&str, usize> = BTreeMap::new();
    for row in cases.lines().skip(1) {
        let [name, expected, givens, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("cases.tsv has a short row: {row}");
        };
        let entries = Reader::new(File::open(folder.join(name))?);
        let puzzles: Vec<_> = entries.map(|it| Some(it.ok()?.puzzle.ok()?.to_string())).collect();
        let is_read = puzzles.iter().map(Option::as_deref).eq(givens.split(' ').map(Some));
        let has_rules = |line: &str| line.parse().is_ok_and(|it: Puzzle| !it.rules().is_classic());
        let outcome = match expected {
            "read" | "read-or-refuse" if is_read => "read",
            _ if expected != "read" && puzzles.iter().all(Option::is_none) => "refused, as allowed",
            "not-classic" if puzzles.iter().flatten().all(|it| has_rules(it)) => "read",
            _ => {
                failures.push(format!("{name}: expected {expected}, but found {puzzles:?}"));
                "wrong"
            }
        };
        *outcomes.entry(outcome).or_default() += 1;
    }
    let row = |(outcome, count): (&str, usize)| vec![outcome.to_owned(), count.to_string()];
    table::print(
        "Awkward files",
        &["Outcome", "Files"],
        &Vec::from_iter(outcomes.into_iter().map(row)),
    );
    Ok(failures)
}

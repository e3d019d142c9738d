//! The outside files.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold_grid::{Grid, Size};

pub(super) const RATED: &str = "logic/rated.tsv";

pub(super) fn read(folder: &Path, name: &str) -> Result<String> {
    let path = folder.join(name);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// The puzzles of a table whose published ratings are in a range. There must be some.
pub(super) fn rated(folder: &Path, name: &str, ratings: &Range<f32>) -> Result<Vec<(Grid, f32)>> {
    let parse = |line: &str| {
        let mut fields = line.split('\t');
        Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
    };
    let table = read(folder, name)?;
    let rows = table.lines().filter(|line| line.len() > Size::NINE.area());
    let mut puzzles: Vec<(Grid, f32)> =
        rows.map(|line| parse(line).context(line.to_owned())).collect::<Result<_>>()?;
    puzzles.retain(|(_, rating)| ratings.contains(rating));
    ensure!(!puzzles.is_empty(), "{name} has no ratings from {} to {}", ratings.start, ratings.end);
    Ok(puzzles)
}

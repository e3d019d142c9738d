//! The puzzles to time, and the files that programs read them from.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold_generate::Shuffle;
use ninefold_grid::{Grid, Size};
use ninefold_solve::{Batch, Limits, Solver, Turbo, Watch};

use super::{scratch, write};

/// Long enough that starting a process hardly counts.
const SECONDS_PER_RUN: f64 = 0.1;
/// Beyond this, the time goes on reading and printing.
const MAX_LENGTH: usize = 400_000;
/// Fixed, so that the well-known sets give the same files on every machine.
const KNOWN_LENGTHS: [(&str, usize); 7] = [
    ("easy34", 400_000),
    ("random_minimal", 150_000),
    ("17clue", 150_000),
    ("serg", 100_000),
    ("top1465", 30_000),
    ("hardest11plus", 6_000),
    ("hardest1106", 3_000),
];

pub(super) struct Set {
    pub(super) name: String,
    pub(super) size: Size,
    pub(super) originals: Vec<Grid>,
    /// How many puzzles make a run long enough to time: the harder they are, the fewer.
    wanted: usize,
}

impl Set {
    pub(super) fn new(name: &str, originals: Vec<Grid>) -> Result<Self> {
        let size = originals.first().context("it has no puzzles")?.size();
        ensure!(originals.iter().all(|puzzle| puzzle.size() == size), "it mixes sizes");
        ensure!([Size::NINE, Size::SIXTEEN].contains(&size), "it is neither 9×9 nor 16×16");
        let wanted = match KNOWN_LENGTHS.iter().find(|(known, _)| *known == name) {
            _ if size != Size::NINE => 0,
            Some(&(_, length)) => length,
            None => length_by_trial(&originals),
        };
        Ok(Self { name: name.into(), size, originals, wanted })
    }

    pub(super) fn is_hard(&self) -> bool {
        self.size == Size::NINE && self.name.contains("hard")
    }

    /// The originals, then as many disguised copies as are wanted. Plain copies would let the
    /// processor learn a short set's branches.
    pub(super) fn lengthened(&self) -> Vec<Grid> {
        let copies = (0..).zip(self.originals.iter().cycle());
        let copies = copies.map(|(seed, puzzle)| Shuffle::new(self.size, seed).grid(puzzle));
        let length = self.wanted.max(self.originals.len());
        self.originals.iter().cloned().chain(copies).take(length).collect()
    }

    /// Writes the lengthened set, and gives its path. The name cannot be that of its source.
    pub(super) fn save(&self) -> Result<String> {
        let path = scratch(&format!("{}.sdm", self.name));
        write(&path, &to_text(&self.lengthened()))?;
        Ok(path.to_string_lossy().into_owned())
    }
}

fn length_by_trial(puzzles: &[Grid]) -> usize {
    const SAMPLE: usize = 1000;
    let mut batch = Batch::with_capacity(Size::NINE, SAMPLE);
    puzzles.iter().cycle().take(SAMPLE).for_each(|puzzle| batch.push(puzzle, None));
    let start = Instant::now();
    Turbo::default().solve_batch(&batch, Limits::UNIQUE, &Watch::default());
    let samples = (SECONDS_PER_RUN / start.elapsed().as_secs_f64()).ceil() as usize;
    samples.saturating_mul(SAMPLE).min(MAX_LENGTH)
}

/// The sets of one size, easiest first.
pub(super) fn of_size(sets: &[Set], size: Size) -> Vec<&Set> {
    let mut sets: Vec<_> = sets.iter().filter(|set| set.size == size).collect();
    sets.sort_by(|a, b| b.wanted.cmp(&a.wanted).then(a.name.cmp(&b.name)));
    sets
}

pub(super) fn read_folder(data: &Path) -> Result<Vec<Set>> {
    let speed = data.join("speed");
    let folder = if speed.is_dir() { &speed } else { data };
    let mut sets = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            sets.push(read_file(&path).with_context(|| format!("cannot use {}", path.display()))?);
        }
    }
    ensure!(!sets.is_empty(), "there are no .txt files in {}", folder.display());
    Ok(sets)
}

fn read_file(path: &Path) -> Result<Set> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Set::new(&name, from_text(&fs::read_to_string(path)?)?)
}

pub(super) fn from_text(text: &str) -> Result<Vec<Grid>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty());
    lines.map(|(number, line)| line.parse().with_context(|| format!("line {number}"))).collect()
}

pub(super) fn to_text(puzzles: &[Grid]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

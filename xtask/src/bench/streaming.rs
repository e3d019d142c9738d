//! Shows that a long input costs time in proportion, and no more memory.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_grid::Size;

use super::Bench;
use super::sets::{self, Set};
use super::times::Times;
use crate::table::{self, figure, ratio};

/// How each input is written, and how many puzzles it has.
const INPUTS: [(Layout, usize); 4] = [
    (Layout::Lines, 1_000_000),
    (Layout::Lines, 10_000_000),
    (Layout::Grids(""), 100_000),
    (Layout::Grids(","), 100_000),
];
/// The puzzles written at once. It divides each length.
const BLOCK: usize = 10_000;

#[derive(Clone, Copy)]
enum Layout {
    Lines,
    /// Nine rows and an empty line, with this between the cells.
    Grids(&'static str),
}

impl Layout {
    fn name(self) -> &'static str {
        match self {
            Self::Lines => "a line",
            Self::Grids("") => "nine rows",
            Self::Grids(_) => "nine rows of CSV",
        }
    }

    fn of(self, lines: &str) -> String {
        let Self::Grids(between) = self else { return lines.to_owned() };
        let grid = |line: &str| {
            let cells: Vec<&str> = line.matches(|_| true).collect();
            cells.chunks(Size::NINE.side()).map(|row| row.join(between) + "\n").collect::<String>()
        };
        lines.lines().map(|line| grid(line) + "\n").collect()
    }
}

pub(super) fn run(bench: &Bench, sets: &[Set]) -> Result<()> {
    let easiest = sets::of_size(sets, Size::NINE).first().copied();
    let Some(set) = easiest.filter(|_| bench.begins("stream")) else { return Ok(()) };
    let block: Vec<_> = set.originals.iter().cycle().take(BLOCK).cloned().collect();
    let blocks = INPUTS.map(|(layout, _)| layout.of(&sets::to_text(&block)));
    let mut peaks = [None; INPUTS.len()];
    let times = Times::in_turn(bench.options.rounds, INPUTS.len(), |index| {
        let (time, peak) = pipe(bench, &blocks[index], INPUTS[index].1 / BLOCK)
            .context("ninefold failed on a stream")?;
        peaks[index] = peaks[index].max(peak);
        Ok(time)
    })?;
    let row = |index: usize| {
        vec![
            INPUTS[index].0.name().to_owned(),
            INPUTS[index].1.to_string(),
            figure(times[index].best),
            ratio(times[index].best / times[0].best),
            peaks[index].map_or("unknown".into(), |bytes| figure(bytes as f64 / 1e6)),
        ]
    };
    table::print(
        "Streaming from standard input (best run)",
        &["Each puzzle is", "Puzzles", "Seconds", "Against the first", "Peak memory, MB"],
        &(0..INPUTS.len()).map(row).collect::<Vec<_>>(),
    );
    Ok(())
}

/// The time, and the peak memory if it is known.
fn pipe(bench: &Bench, block: &str, repeats: usize) -> Result<(Duration, Option<u64>)> {
    let mut command = Command::new(&bench.ninefold.path);
    command.args(["solve", "--threads", "1"]);
    // On a terminal it would draw a progress bar.
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut input = child.stdin.take().context("there is no pipe")?;
    let written = (0..repeats).try_for_each(|_| input.write_all(block.as_bytes()));
    // The figure goes with the process, so it is read while the open pipe keeps that alive.
    let peak = peak_resident_bytes(child.id());
    drop(input);
    let status = child.wait()?;
    let time = start.elapsed();
    ensure!(matches!(status.code(), Some(0 | 1)), "{status}");
    written?;
    Ok((time, peak))
}

/// Only Linux tells.
pub(super) fn peak_resident_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
}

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

const LENGTHS: [usize; 2] = [1_000_000, 10_000_000];
/// The puzzles written at once. It divides each length.
const BLOCK: usize = 10_000;

pub(super) fn run(bench: &Bench, sets: &[Set]) -> Result<()> {
    let easiest = sets::of_size(sets, Size::NINE).first().copied();
    let Some(set) = easiest.filter(|_| bench.begins("stream")) else { return Ok(()) };
    let block: Vec<_> = set.originals.iter().cycle().take(BLOCK).cloned().collect();
    let block = sets::to_text(&block);
    let mut peaks = [None; LENGTHS.len()];
    let times = Times::in_turn(bench.options.rounds, LENGTHS.len(), |index| {
        let (time, peak) =
            pipe(bench, &block, LENGTHS[index] / BLOCK).context("ninefold failed on a stream")?;
        peaks[index] = peaks[index].max(peak);
        Ok(time)
    })?;
    let row = |index: usize| {
        vec![
            set.name.clone(),
            LENGTHS[index].to_string(),
            figure(times[index].best),
            ratio(times[index].best / times[0].best),
            peaks[index].map_or("unknown".into(), |bytes| figure(bytes as f64 / 1e6)),
        ]
    };
    table::print(
        "Streaming from standard input (best run)",
        &["Set", "Puzzles", "Seconds", "Against the shorter", "Peak memory, MB"],
        &(0..LENGTHS.len()).map(row).collect::<Vec<_>>(),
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
fn peak_resident_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
}

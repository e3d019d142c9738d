//! The contest in counting the solutions of sparse grids.

use anyhow::{Context, Result, ensure};
use ninefold_generate::{Seed, Symmetry, quick_puzzle};
use ninefold_grid::{Grid, Size};
use ninefold_solve::{DancingLinks, Limits, Search, Solver, Watch};

use super::contest::{self, Contest, Entrant};
use super::program::Program;
use super::times::Times;
use super::{Bench, scratch, sets, write};

/// Each limit, with enough grids that starting a process hardly counts.
const LIMITS_AND_LENGTHS: [(u64, usize); 2] = [(2, 1000), (10_000, 40)];
/// On some sparse grids Dancing Links would take hours. Those are left out.
const PEERS_BUDGET: u64 = 200_000;

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut contests = Vec::new();
    for (limit, length) in LIMITS_AND_LENGTHS {
        for size in Size::UP_TO_SIXTEEN {
            if bench.begins(&format!("count {0}x{0}", size.side())) {
                contests.push(race(bench, size, limit, length)?);
            }
        }
    }
    contest::print("Counting on sparse grids", &contests);
    Ok(())
}

fn race(bench: &Bench, size: Size, limit: u64, length: usize) -> Result<Contest> {
    let watch = Watch::default();
    let peer_can_count = |grid: &Grid| {
        let search = Search::quiet(Limits::solutions(limit).within(PEERS_BUDGET), &watch);
        DancingLinks.solve(&grid.into(), search).count().is_ok()
    };
    let grids = (0..).map(|index| sparse_grid(size, index)).filter(peer_can_count).take(length);
    let path = scratch("sparse.sdm");
    write(&path, &sets::to_text(&Vec::from_iter(grids)))?;
    let programs = [("ninefold", ""), ("dlx", "--solver dlx")].map(|(name, flags)| {
        bench.ninefold.program(name, &format!("count --threads 1 --limit {limit} {flags}"))
    });
    let mut agreed = None;
    let times = Times::in_turn(bench.options.rounds, programs.len(), |index| {
        let (time, counts) =
            programs[index].run(&path.to_string_lossy()).context("cannot count")?;
        ensure!(
            *agreed.get_or_insert_with(|| counts.clone()) == counts,
            "the counts differ at {size}"
        );
        Ok(time)
    })?;
    let entrant = |(program, times): (Program, _)| Entrant {
        name: program.name,
        times,
        is_partly_checked: false,
    };
    let entrants = programs.into_iter().zip(times).map(entrant).collect();
    Ok(Contest::new(&format!("{size}, up to {limit}"), length, entrants))
}

/// In turn none, a tenth, and so on up to four tenths of the givens of an easy puzzle.
fn sparse_grid(size: Size, index: usize) -> Grid {
    let puzzle = quick_puzzle(size, Symmetry::None, Seed::new(index as u64));
    Grid::from_fn(size, |cell| puzzle[cell].filter(|_| cell.index() * 7 % 10 < index % 5))
}

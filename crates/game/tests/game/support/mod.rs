mod chance;
mod disk;
mod player;
mod practice;
mod puzzles;
mod typing;

use std::time::Duration;

use jiff::civil::date;
use ninefold_game::{Date, Moment};
use ninefold_grid::{Digit, Grid};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};
use proptest::test_runner::{Config, RngSeed};

pub(crate) use self::chance::any_input;
pub(crate) use self::disk::Disk;
pub(crate) use self::player::{Player, in_a_worker};
pub(crate) use self::puzzles::{coachs_path, needing, of_level};

pub(crate) const PUZZLE: &str = "......2443......";
pub(crate) const SOLUTION: &str = "2431312443121243";
pub(crate) const SAVE_V1: &str = include_str!("../../samples/v1.ninefold");
pub(crate) const SAVE_V2: &str = include_str!("../../samples/v2.ninefold");
pub(crate) const SETTINGS_V1: &str = include_str!("../../samples/settings-v1.json");
pub(crate) const TODAY: Date = date(2026, 2, 27);

/// [`SAVE_V1`] as it is written today: only its version differs.
pub(crate) fn save_v1_rewritten() -> String {
    SAVE_V1.replace("\"version\":1", "\"version\":2")
}

pub(crate) fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub(crate) fn at(second: u64) -> Moment {
    Moment::ORIGIN + seconds(second)
}

pub(crate) fn digit(value: u8) -> Digit {
    Digit::new(value).expect("a digit")
}

/// The same cases at every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

pub(crate) fn only_solution(puzzle: &Grid) -> Grid {
    match Solvers::standard().verdict(&Puzzle::classic(puzzle.clone()), &Watch::default()) {
        Ok(Verdict::Unique(solution)) => solution,
        _ => panic!("{puzzle} should have one solution"),
    }
}

//! The daily puzzles. Players share them across versions, so no expected value here may be updated.

use std::collections::HashSet;

use crate::common::digest;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use ninefold_generate::{Difficulty, Kind, Level, Symmetry, daily, daily_variant};
use ninefold_grid::{Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{DancingLinks, Solver, Solvers, Verdict, Watch};

const FIRST: Date = date(2026, 1, 1);
const DAYS_IN_FORTY_YEARS: usize = 14_610;

/// The puzzle of every level on each of these dates.
fn dailies(dates: impl IntoIterator<Item = Date>) -> impl Iterator<Item = (Grid, Difficulty)> {
    let on = |date| Level::Master.and_easier().map(move |level| daily(date, level).expect("one"));
    dates.into_iter().flat_map(on)
}

fn days() -> impl Iterator<Item = Date> {
    FIRST.series(1.day())
}

fn assert_rated_as_stated(dates: impl Iterator<Item = Date>) {
    for (puzzle, stated) in dailies(dates) {
        assert_eq!(
            Difficulty::of(&Puzzle::classic(puzzle.clone()), &|| false),
            Ok(stated),
            "{puzzle}"
        );
    }
}

#[test]
fn these_days_have_these_puzzles() {
    let pinned = [
        (
            date(2026, 12, 25),
            Level::Easy,
            "...8..5...96.....15...97..686..4.1....5...9....9.3..289..27...44.....68...1..9...",
        ),
        (
            date(2028, 2, 29),
            Level::Hard,
            "..78.2......6...78.4..7596.1.5.....4.........9.....3.5.2854..3.43...6......3.78..",
        ),
        (
            date(1969, 7, 20),
            Level::Master,
            ".......6..7.8...9.3.9....81..4..18..7..485..9..12..4..64....2.7.1...7.5..3.......",
        ),
    ];
    for (date, level, expected) in pinned {
        assert_eq!(daily(date, level).unwrap().0.to_string(), expected);
    }
}

#[test]
fn ten_years_of_puzzles_and_ratings_have_not_changed() {
    let lines = dailies(days().take(3652)).map(|(puzzle, Difficulty { level, rating })| {
        format!("{puzzle} {} {}", level.name(), rating.unwrap())
    });
    assert_eq!(digest(lines), 0x1D33_25C1_5905_B612);
}

#[test]
fn every_puzzle_is_new_and_symmetric_and_has_one_solution() {
    let mut seen = HashSet::new();
    let dates = days().take(400).chain([Date::MIN, date(1969, 12, 31), Date::MAX]);
    for (puzzle, _) in dailies(dates) {
        let is_paired = |cell| puzzle[Symmetry::Rotational.partner(Size::NINE, cell)].is_some();
        assert!(puzzle.filled().all(|(cell, _)| is_paired(cell)), "{puzzle}");
        let verdict = DancingLinks.verdict(&Puzzle::classic(puzzle.clone()), &Watch::default());
        assert!(matches!(verdict, Ok(Verdict::Unique(_))), "{puzzle}");
        assert!(seen.insert(puzzle));
    }
}

#[test]
fn a_spread_of_days_is_rated_as_stated() {
    assert_rated_as_stated(days().take(DAYS_IN_FORTY_YEARS).step_by(401));
}

#[test]
#[ignore = "rates 87,660 puzzles, which takes a minute in a release build"]
fn forty_years_are_rated_as_stated() {
    assert_rated_as_stated(days().take(DAYS_IN_FORTY_YEARS));
}

#[test]
fn each_level_but_extreme_has_its_own() {
    for level in Level::ALL {
        let found = daily(FIRST, level).map(|(_, difficulty)| difficulty.level);
        assert_eq!(found, (level != Level::Extreme).then_some(level));
    }
}

#[test]
fn ten_years_of_variants_have_not_changed() {
    assert_eq!(
        digest(days().take(3652).map(|day| daily_variant(day).0.to_string())),
        0x6529_B51E_10DB_3575
    );
}

#[test]
fn the_variants_go_round_the_kinds_and_each_is_new_and_as_stated() {
    let mut seen = HashSet::new();
    for (rank, day) in days().take(400).chain([Date::MIN, Date::MAX]).enumerate() {
        let (puzzle, stated) = daily_variant(day);
        let verdict = Solvers::standard().verdict(&puzzle, &Watch::default());
        assert!(matches!(verdict, Ok(Verdict::Unique(_))), "{puzzle}");
        assert!(rank % 7 != 0 || Difficulty::of(&puzzle, &|| false) == Ok(stated), "{puzzle}");
        assert!(seen.insert(puzzle.to_string()) || rank >= 400);
    }
    let kinds =
        HashSet::<_>::from_iter(days().take(16).map(|day| daily_variant(day).0.rules().families()));
    assert_eq!(kinds.len(), 16);
    assert!(
        kinds.iter().flatten().all(|rule| Kind::ALL.iter().any(|kind| kind.rules().contains(rule)))
    );
}

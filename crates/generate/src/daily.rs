//! The puzzle of the day, which is the same on every machine and in every version.
//!
//! So it owes nothing to today's generator or rater. The day picks a line of a bank in `daily/`,
//! and a shuffle of it. **Neither the banks nor this method may ever change.**
//!
//! A line is a rating in tenths and a puzzle, in which `a` stands for one blank, `b` for two, and
//! so on. The puzzles are from our generator. A shuffle can move a rating, so each was kept only if
//! its rating held under the shuffles of all its days from 2026 to 2065.
//!
//! A line of `variants.txt` is a puzzle in our own notation. The lines go round the kinds, and each
//! time through the bank they are turned another way. `cargo xtask daily-variants` made them.

use jiff::civil::Date;
use ninefold_grid::{Grid, Size};
use ninefold_rate::Rating;
use ninefold_rules::Puzzle;

use crate::{Difficulty, Level, Shuffle, turned};

/// More than a year has days, so that no puzzle comes back within one, even in disguise.
const BANK_LENGTH: i64 = 367;
const DAY_ZERO: Date = Date::constant(1970, 1, 1);
const BANKS: [(Level, &str); 6] = [
    (Level::Beginner, include_str!("../daily/beginner.txt")),
    (Level::Easy, include_str!("../daily/easy.txt")),
    (Level::Medium, include_str!("../daily/medium.txt")),
    (Level::Hard, include_str!("../daily/hard.txt")),
    (Level::Expert, include_str!("../daily/expert.txt")),
    (Level::Master, include_str!("../daily/master.txt")),
];

const VARIANTS: &str = include_str!("../daily/variants.txt");

/// The 9×9 puzzle of a date, with rotational symmetry. Every level but Extreme has one every day.
pub fn daily(date: Date, level: Level) -> Option<(Grid, Difficulty)> {
    let bank = BANKS.iter().position(|&(banked, _)| banked == level)?;
    let day = day_of(date);
    let line = BANKS[bank].1.lines().nth(day.rem_euclid(BANK_LENGTH) as usize);
    let (rating, puzzle) = line.and_then(read).expect("the tests read every line of the banks");
    let seed = (day * BANKS.len() as i64 + bank as i64).cast_unsigned();
    let puzzle = Shuffle::keeping_rotation(Size::NINE, seed).grid(&puzzle);
    Some((puzzle, Difficulty { level, rating: Some(rating) }))
}

/// The variant of a date. It is a Medium 9×9, and each day has another kind.
pub fn daily_variant(date: Date) -> (Puzzle, Difficulty) {
    let (day, length) = (day_of(date), VARIANTS.lines().count() as i64);
    let line = VARIANTS.lines().nth(day.rem_euclid(length) as usize);
    let puzzle =
        line.and_then(|it| it.parse().ok()).expect("the tests read every line of the banks");
    let difficulty = Difficulty { level: Level::Medium, rating: None };
    (turned(&puzzle, day.div_euclid(length).cast_unsigned()), difficulty)
}

fn day_of(date: Date) -> i64 {
    date.duration_since(DAY_ZERO).as_hours() / 24
}

fn read(line: &str) -> Option<(Rating, Grid)> {
    let (tenths, packed) = line.split_once(' ')?;
    let unpack = |symbol: u8| match symbol {
        b'a'..=b'z' => std::iter::repeat_n('.', usize::from(symbol - b'a') + 1),
        digit => std::iter::repeat_n(char::from(digit), 1),
    };
    let puzzle = packed.bytes().flat_map(unpack).collect::<String>().parse().ok()?;
    Some((Rating::from_tenths(tenths.parse().ok()?), puzzle))
}

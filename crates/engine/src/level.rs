use std::fmt;

use ninefold_generate::{self as inner, Method, Recipe, Seed, Symmetry, Unmade};
use ninefold_grid::Size;
use ninefold_solve::{Solvers, Watch};

use crate::{Error, Puzzle, solve};

/// A band of ratings. It means the same on every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.2, with many givens and always several moves open.
    Beginner,
    /// Any other up to 1.5.
    Easy,
    /// 1.7 to 2.8.
    Medium,
    /// 3.0 to 4.4.
    Hard,
    /// 4.5 to 7.0.
    Expert,
    /// 7.1 to 8.9.
    Master,
    /// From 9.0 up. Such puzzles are rated, but not made.
    Extreme,
}

impl Level {
    fn of(level: inner::Level) -> Self {
        match level {
            inner::Level::Beginner => Self::Beginner,
            inner::Level::Easy => Self::Easy,
            inner::Level::Medium => Self::Medium,
            inner::Level::Hard => Self::Hard,
            inner::Level::Expert => Self::Expert,
            inner::Level::Master => Self::Master,
            inner::Level::Extreme => Self::Extreme,
        }
    }
}

/// How hard a puzzle is, on the scale of Sudoku Explainer 1.2.1. It displays as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    number: ninefold_rate::Rating,
    level: Level,
}

impl Rating {
    /// The rating in tenths: 72 for 7.2.
    pub fn tenths(self) -> u16 {
        self.number.tenths().into()
    }

    /// The puzzle's level.
    pub fn level(self) -> Level {
        self.level
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)
    }
}

/// Rates a puzzle that has one solution. The very hardest take seconds.
pub fn rate(puzzle: &Puzzle) -> Result<Rating, Error> {
    use ninefold_rate::Rating as Number;

    solve(puzzle)?;
    let givens =
        puzzle.0.as_classic().filter(|it| it.size() <= Size::SIXTEEN).ok_or(Error::NotTaught)?;
    let number = ninefold_rate::rate(givens, Number::MAX, &|| false).map_err(|_| Error::GaveUp)?;
    let number = number.unwrap_or(Number::MAX);
    Ok(Rating { number, level: Level::of(inner::Level::of(givens, number)) })
}

/// Makes a puzzle with one solution and rotational symmetry, `side` cells wide. Within one version,
/// a seed gives the same puzzle on any machine.
///
/// ```
/// # use ninefold_engine as ninefold;
/// use ninefold::{Error, Level, generate};
///
/// assert_eq!(generate(16, Level::Easy, 1)?.side(), 16);
/// assert!(matches!(generate(4, Level::Master, 1), Err(Error::NotOffered)));
/// assert!(matches!(generate(5, Level::Easy, 1), Err(Error::NotOffered)));
/// # Ok::<(), Error>(())
/// ```
pub fn generate(side: usize, level: Level, seed: u64) -> Result<Puzzle, Error> {
    let level = inner::Level::ALL.into_iter().find(|&it| Level::of(it) == level);
    let (size, level) = Size::with_side(side).zip(level).ok_or(Error::NotOffered)?;
    let recipe = Recipe { size, method: Method::Level(level), symmetry: Symmetry::Rotational };
    match recipe.make(Seed::new(seed), Solvers::standard().as_ref(), &Watch::default()) {
        Ok(puzzle) => Ok(Puzzle(ninefold_rules::Puzzle::classic(puzzle))),
        Err(Unmade::NotOffered) => Err(Error::NotOffered),
        Err(Unmade::OutOfTries(_) | Unmade::Unfinished(_)) => Err(Error::GaveUp),
    }
}

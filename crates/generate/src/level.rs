//! How hard a puzzle is, in a player's words.

use ninefold_grid::{Grid, Size};
use ninefold_logic::{Cancelled, Position, Technique};
use ninefold_rate::{Rating, rate};
use ninefold_rules::Puzzle;
use serde::{Deserialize, Serialize};

use crate::ease::{level_by_singles, suits_beginner};
use crate::variant::level_of;

/// A band of ratings. It means the same on every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
    /// Every level, easiest first.
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Extreme,
    ];

    /// Its name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    /// The level with this name.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// The highest rating that it takes in.
    pub(crate) fn ceiling(self) -> Rating {
        Rating::from_tenths(match self {
            Self::Beginner => 12,
            Self::Easy => 15,
            Self::Medium => 28,
            Self::Hard => 44,
            Self::Expert => 70,
            Self::Master => 89,
            Self::Extreme => return Rating::MAX,
        })
    }

    /// The hardest technique that a puzzle made at this level needs, by the coach's order. It also
    /// needs one beyond that of the level below. The ratings alone would not see to that, since
    /// their scale lacks patterns such as the Skyscraper.
    pub(crate) fn hardest_technique(self, size: Size) -> Technique {
        match self {
            Self::Beginner | Self::Easy => Technique::HiddenSingle,
            Self::Medium => Technique::Claiming,
            // So small a board hardly ever needs a pair or a triple.
            Self::Hard if size <= Size::SIX => Technique::XyWing,
            Self::Hard => Technique::HiddenTriple,
            Self::Expert => Technique::Bug3,
            Self::Master | Self::Extreme => Technique::HARDEST,
        }
    }

    /// The hardest level that is made on a board of this size. So are all below it.
    pub fn hardest_at(size: Size) -> Self {
        // Hidden singles solve a 4×4.
        // The rater stops at 16×16, and a larger board is long enough at Easy.
        if size == Size::FOUR || size > Size::SIXTEEN { Self::Easy } else { Self::Master }
    }

    /// Every level up to this one, easiest first.
    pub fn and_easier(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&level| level <= self)
    }

    /// The level of a puzzle that has this rating.
    pub fn of(puzzle: &Grid, rating: Rating) -> Self {
        match Self::ALL.into_iter().find(|level| rating <= level.ceiling()) {
            Some(Self::Beginner) if !suits_beginner(puzzle) => Self::Easy,
            level => level.unwrap_or(Self::Extreme),
        }
    }
}

/// What a player is told about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    /// Its level.
    pub level: Level,
    /// Its rating, unless the level is extreme, which could take minutes to rate. Only classic
    /// puzzles up to 16×16 have one.
    pub rating: Option<Rating>,
}

impl Difficulty {
    /// Rates a puzzle that has one solution, as far as is needed to know its level.
    pub fn of(puzzle: &Puzzle, is_cancelled: &dyn Fn() -> bool) -> Result<Self, Cancelled> {
        let Some(puzzle) = puzzle.as_classic() else {
            let level = level_of(&mut Position::of(puzzle.clone()), Level::Master, is_cancelled)?;
            return Ok(Self { level, rating: None });
        };
        if puzzle.size() > Size::SIXTEEN {
            return Ok(Self { level: level_by_singles(puzzle), rating: None });
        }
        let rating = rate(puzzle, Level::Master.ceiling(), is_cancelled)?;
        Ok(Self {
            level: rating.map_or(Level::Extreme, |rating| Level::of(puzzle, rating)),
            rating,
        })
    }
}

use ninefold_rules::Puzzle;

use crate::{Date, Difficulty, Level, Particulars};

/// One of the puzzles of a day.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Daily {
    Classic(Level),
    Variant,
}

impl Daily {
    /// Which a game is, and of which day, if it is one.
    pub(crate) fn of(puzzle: &Puzzle, particulars: &Particulars) -> Option<(Date, Self)> {
        let (day, level) = (particulars.daily?, particulars.difficulty?.level);
        Some((day, if puzzle.rules().is_classic() { Self::Classic(level) } else { Self::Variant }))
    }

    pub(crate) fn puzzle(self, day: Date) -> Option<(Puzzle, Difficulty)> {
        match self {
            Self::Classic(level) => ninefold_generate::daily(day, level)
                .map(|(givens, it)| (Puzzle::classic(givens), it)),
            Self::Variant => Some(ninefold_generate::daily_variant(day)),
        }
    }

    /// Its word in the name of a file.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic(level) => level.name(),
            Self::Variant => "variant",
        }
    }
}

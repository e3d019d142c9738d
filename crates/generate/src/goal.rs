//! What a puzzle made to order must be.

use std::cmp::Ordering;

use ninefold_grid::{Grid, Layout};
use ninefold_logic::{Cancelled, Position, Technique, Uniqueness, next_step_up_to};
use ninefold_plan::hardest_needed;
use ninefold_rate::rate;
use ninefold_solve::{Unfinished, Watch};

use crate::Level;
use crate::ease::{suits_beginner, suits_easy};

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Level(Level),
    Needs(Technique),
}

impl Goal {
    /// Whether the puzzle, which may not be proved yet, is as comfortable as the goal asks.
    pub(crate) fn is_comfortable(self, puzzle: &Grid) -> bool {
        match self {
            Self::Level(Level::Beginner) => suits_beginner(puzzle),
            Self::Level(Level::Easy) => suits_easy(puzzle),
            // Full House is the easiest technique, so it must be open at the start. Stop while some
            // house has one blank.
            Self::Needs(Technique::FullHouse) => {
                let houses = Layout::classic(puzzle.size()).houses();
                houses.iter().any(|house| puzzle.digits_in(house).len() + 1 == house.cells().len())
            }
            _ => true,
        }
    }

    /// Whether removing a given that hidden singles put back can neither meet it nor spoil it.
    pub(crate) fn ignores_hidden_singles(self) -> bool {
        // The first two levels differ only in their singles, and some techniques tell givens from
        // entries.
        matches!(self, Self::Level(level) if level > Level::Easy)
    }

    /// Whether a puzzle with one solution is too easy, right, or too hard.
    pub(crate) fn compare(self, puzzle: &Grid, watch: &Watch) -> Result<Ordering, Unfinished> {
        let is_cancelled = || watch.is_cancelled();
        match self {
            Self::Level(level) => compare_level(puzzle, level, &is_cancelled),
            Self::Needs(technique) => compare_path(puzzle, technique, &is_cancelled),
        }
        .map_err(|_| Unfinished::Cancelled)
    }
}

/// A level above Easy must be met by the coach's order too. That is asked first, since it is quicker
/// to find and more often fails.
fn compare_level(
    puzzle: &Grid,
    level: Level,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Ordering, Cancelled> {
    if level > Level::Easy {
        // That a puzzle is beyond Expert is quick to show, and how far beyond does not matter.
        let ceiling = level.min(Level::Expert).hardest_technique(puzzle.size());
        let needed = hardest_needed(&Position::new(puzzle.clone()), ceiling, is_cancelled)?;
        let suits = |it: &Level| {
            needed.unwrap_or(Technique::HARDEST) <= it.hardest_technique(puzzle.size())
        };
        let by_coach = Level::ALL.into_iter().find(suits).cmp(&Some(level));
        if by_coach.is_ne() {
            return Ok(by_coach);
        }
    }
    let rating = rate(puzzle, level.ceiling(), is_cancelled)?;
    Ok(rating.map_or(Ordering::Greater, |rating| Level::of(puzzle, rating).cmp(&level)))
}

fn compare_path(
    puzzle: &Grid,
    wanted: Technique,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Ordering, Cancelled> {
    let mut position = Position::new(puzzle.clone());
    while let Some(step) = next_step_up_to(&position, wanted, Uniqueness::Known, is_cancelled)? {
        if step.technique == wanted {
            return Ok(Ordering::Equal);
        }
        position.apply(&step);
    }
    Ok(if position.open_cells().is_empty() { Ordering::Less } else { Ordering::Greater })
}

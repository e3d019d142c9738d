//! What a puzzle made to order must be.

use std::cmp::Ordering;

use ninefold_grid::Grid;
use ninefold_logic::{Cancelled, Position, Technique, Uniqueness, next_step_up_to};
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
                let houses = puzzle.size().layout().houses();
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
            Self::Level(level) => rate(puzzle, level.ceiling(), &is_cancelled).map(|rating| {
                rating.map_or(Ordering::Greater, |rating| Level::of(puzzle, rating).cmp(&level))
            }),
            Self::Needs(technique) => compare_path(puzzle, technique, &is_cancelled),
        }
        .map_err(|_| Unfinished::Cancelled)
    }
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

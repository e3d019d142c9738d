use std::time::Duration;

use ninefold_grid::Size;

use crate::{Game, Level, Moment, Particulars, Phase};

/// How far a game was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It has no move.
    Untouched,
    /// It can be taken up again.
    UnderWay,
    /// The player solved it.
    Won,
    /// The player asked for the solution.
    Revealed,
}

/// As much of a stored game as a list needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Its name in storage.
    pub name: String,
    /// The name that its file gave the puzzle.
    pub title: Option<String>,
    /// The shape of its board.
    pub size: Size,
    /// Its level, its day, and the help that the player had.
    pub particulars: Particulars,
    /// How far it was taken.
    pub outcome: Outcome,
    /// How much is filled, from 0 to 100.
    pub percent_done: u8,
    /// The time played.
    pub elapsed: Duration,
}

impl Summary {
    pub(crate) fn of(name: String, game: &Game, now: Moment) -> Self {
        let (done, blanks) = game.board().progress();
        Self {
            name,
            title: game.title.clone(),
            size: game.board().size(),
            particulars: *game.particulars(),
            outcome: match game.phase() {
                Phase::Won => Outcome::Won,
                Phase::Revealed => Outcome::Revealed,
                _ if game.is_under_way() => Outcome::UnderWay,
                _ => Outcome::Untouched,
            },
            percent_done: (done * 100 / blanks.max(1)) as u8,
            elapsed: game.elapsed(now),
        }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.particulars.difficulty.map(|difficulty| difficulty.level)
    }
}

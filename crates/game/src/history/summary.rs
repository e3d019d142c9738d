use std::time::Duration;

use ninefold_grid::{Grid, Size};
use ninefold_rules::Puzzle;

use crate::{Game, Level, Moment, Particulars, Phase};

/// How far a game was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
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
    /// Its puzzle.
    pub puzzle: Puzzle,
    /// The givens and the entries together.
    pub digits: Grid,
    /// Its level, its day, and the help that the player had.
    pub particulars: Particulars,
    /// How far it was taken.
    pub status: Status,
    /// How much is filled, from 0 to 100.
    pub percent_done: u8,
    /// The time played.
    pub elapsed: Duration,
}

impl Summary {
    pub(crate) fn of(name: String, game: &Game, now: Moment) -> Self {
        let (done, blanks) = game.progress();
        Self {
            name,
            title: game.title.clone(),
            puzzle: game.board().puzzle().clone(),
            digits: game.board().digits().clone(),
            particulars: *game.particulars(),
            status: match game.phase() {
                Phase::Won => Status::Won,
                Phase::Revealed => Status::Revealed,
                _ if game.is_under_way() => Status::UnderWay,
                _ => Status::Untouched,
            },
            percent_done: (done * 100 / blanks.max(1)) as u8,
            elapsed: game.elapsed(now),
        }
    }

    /// The shape of its board.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.particulars.difficulty.map(|difficulty| difficulty.level)
    }
}

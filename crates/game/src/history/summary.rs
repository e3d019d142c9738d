use std::time::Duration;

use ninefold_grid::{Grid, Size};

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
    /// Tells its puzzle from others.
    pub(crate) fingerprint: u64,
    /// The shape of its board.
    pub size: Size,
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
            fingerprint: fingerprint(game.board().givens()),
            size: game.board().size(),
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

    pub(crate) fn level(&self) -> Option<Level> {
        self.particulars.difficulty.map(|difficulty| difficulty.level)
    }
}

/// FNV-1a, since the index keeps it and the standard hash may change between releases of Rust.
pub(super) fn fingerprint(puzzle: &Grid) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    puzzle.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

//! What stored games are called.

use std::io;
use std::path::Path;

use ninefold_grid::Size;
use rand::{Rng, RngExt};

use super::Storage;
use super::save::{EXTENSION, has_extension};
use crate::Date;
use crate::daily::Daily;

const GAMES: &str = "games";

pub(super) fn any_name(size: Size, random: &mut impl Rng) -> String {
    let (side, number) = (size.side(), random.random::<u64>() >> 16);
    format!("{GAMES}/{side}x{side}-{number:012x}.{EXTENSION}")
}

/// With a name that is known beforehand, the game is found before the history has been read.
pub(super) fn daily_name(day: Date, daily: Daily) -> String {
    format!("{GAMES}/daily-{day}-{}.{EXTENSION}", daily.name())
}

/// Whether it names a save directly in the folder of games.
pub(crate) fn is_game_name(name: &str) -> bool {
    let path = Path::new(name);
    path.parent() == Some(Path::new(GAMES)) && has_extension(path)
}

/// The names of the stored games, the last written first.
pub(crate) fn game_names(storage: &dyn Storage) -> Vec<String> {
    storage.list(GAMES).into_iter().filter(|name| is_game_name(name)).collect()
}

/// Stores an item under this name, or if that is taken under one like it, and gives the name.
pub(crate) fn add_item(storage: &dyn Storage, wanted: &str, content: &[u8]) -> io::Result<String> {
    let (stem, ending) = wanted.rsplit_once('.').unwrap_or((wanted, ""));
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while storage.stamp(&name).is_some() {
        number += 1;
        name = format!("{stem}-{number}.{ending}");
    }
    storage.write(&name, content).map(|()| name)
}

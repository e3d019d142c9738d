//! Files that the player names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ninefold_formats::{Entry, MAX_DOCUMENT_BYTES, Reader};
use ninefold_grid::Grid;

use super::save;
use super::whole_file::write_atomically;
use crate::{Cause, Game, Moment};

/// Something to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// A saved game, stopped where it was.
    Saved(Box<Game>),
    /// One puzzle, not yet known to have one solution.
    Puzzle(Box<Entry>),
    /// Several, some of which may be flawed.
    Collection(Vec<Entry>),
}

impl From<Grid> for Opened {
    fn from(puzzle: Grid) -> Self {
        Self::Puzzle(Box::new(puzzle.into()))
    }
}

impl Opened {
    /// Reads a save, or else the puzzles of a file.
    pub fn from_file(path: &Path) -> Result<Self, Cause> {
        Self::from_bytes(path, &read_whole(path)?)
    }

    /// The same, from what was read of that file.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Cause> {
        if save::is_announced_by(bytes) {
            return save::decode(bytes).map(|game| Self::Saved(Box::new(game)));
        }
        let read: Result<Vec<Entry>, _> = Reader::new(bytes).collect();
        let mut entries = match read.map_err(Cause::from) {
            // A save that a crash has emptied or filled with zeros no longer looks like one.
            Err(Cause::NoPuzzle | Cause::LineTooLong(_)) if save::has_extension(path) => {
                return Err(Cause::Damaged);
            }
            read => read?,
        };
        match &entries[..] {
            [Entry { puzzle: Err(flaw), line, .. }, ..]
                if entries.iter().all(|it| it.puzzle.is_err()) =>
            {
                Err(Cause::Flaw(*line, flaw.clone()))
            }
            [_, _, ..] => Ok(Self::Collection(entries)),
            _ => entries.pop().map(|entry| Self::Puzzle(Box::new(entry))).ok_or(Cause::NoPuzzle),
        }
    }
}

/// Writes an export or a PDF, though never over a saved game.
pub(crate) fn write_export(path: &Path, content: &[u8]) -> Result<(), Cause> {
    let holds_save = |old: Vec<u8>| save::is_announced_by(&old);
    if path.is_file() && (save::has_extension(path) || read_whole(path).is_ok_and(holds_save)) {
        return Err(Cause::HoldsSave);
    }
    Ok(write_atomically(path, content)?)
}

/// Writes a copy of a game. A save that we cannot read may still be of use, so it is never replaced.
pub(crate) fn save_as(path: &Path, game: &Game, now: Moment) -> Result<(), Cause> {
    let is_unreadable_save = |old: Vec<u8>| {
        !old.is_empty()
            && (save::has_extension(path) || save::is_announced_by(&old))
            && save::decode(&old).is_err()
    };
    if read_whole(path).is_ok_and(is_unreadable_save) {
        return Err(Cause::WouldOverwrite);
    }
    Ok(write_atomically(path, save::encode(game, now).as_bytes())?)
}

pub(super) fn read_whole(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_DOCUMENT_BYTES {
        Err(io::ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}

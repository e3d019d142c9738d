use std::path::Path;

use ninefold_formats::{Entry, MAX_PUZZLES, Reader};
use ninefold_picture::Image;
use ninefold_rules::Puzzle;

use super::{backup, save};
use crate::{Cause, Game};

/// Something to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// A saved game, stopped where it was.
    Saved(Box<Game>),
    /// One puzzle, not yet known to have one solution, or a miswritten one that can be mended.
    Puzzle(Box<Entry>),
    /// Several, some of which may be flawed, and the content that they were read from.
    Collection(Vec<Entry>, Vec<u8>),
    /// A backup, not yet unpacked.
    Backup(Vec<u8>),
    /// A picture, not yet decoded.
    Picture(Vec<u8>),
}

impl From<Puzzle> for Opened {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(puzzle.into()))
    }
}

impl Opened {
    /// Reads a save, a backup or a picture, or else the puzzles of a file, from its content.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Cause> {
        if backup::is_announced_by(bytes) {
            return Ok(Self::Backup(bytes.to_vec()));
        }
        if Image::is_announced_by(bytes) {
            return Ok(Self::Picture(bytes.to_vec()));
        }
        if save::is_announced_by(bytes) {
            return save::decode(bytes).map(|game| Self::Saved(Box::new(game)));
        }
        let read: Result<Vec<Entry>, _> = Reader::new(bytes).take(MAX_PUZZLES + 1).collect();
        let mut entries = match read.map_err(Cause::from) {
            // A save that a crash has emptied or filled with zeros no longer looks like one.
            Err(Cause::NoPuzzle | Cause::LineTooLong(_)) if save::has_extension(path) => {
                return Err(Cause::Damaged);
            }
            read => read?,
        };
        if entries.len() > MAX_PUZZLES {
            return Err(Cause::TooManyPuzzles);
        }
        if entries.iter().all(|entry| entry.puzzle.is_err()) {
            entries.truncate(1);
        }
        match entries.len() {
            0 => Err(Cause::NoPuzzle),
            1 if entries[0].draft.is_some() => Ok(Self::Puzzle(Box::new(entries.remove(0)))),
            1 => Self::Puzzle(Box::new(entries.remove(0))).flawless(),
            _ => Ok(Self::Collection(entries, bytes.to_vec())),
        }
    }

    /// Refuses a puzzle that would need mending.
    pub fn flawless(self) -> Result<Self, Cause> {
        match &self {
            Self::Puzzle(entry) if let Err(flaw) = &entry.puzzle => {
                Err(Cause::Flaw(entry.line, flaw.clone()))
            }
            _ => Ok(self),
        }
    }
}

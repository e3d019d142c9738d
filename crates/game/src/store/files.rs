//! Files that the player names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use ninefold_formats::MAX_DOCUMENT_BYTES;

use super::{WholeFile, save};
use crate::{Cause, Game, Moment};

/// The player's own files, outside our [`Storage`](super::Storage).
pub trait Files: Send + Sync {
    /// The length of an ordinary file, if there is one.
    fn length(&self, path: &Path) -> Option<u64>;

    /// The whole of a file, unless it is longer than any that we read.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Writes a file whole or not at all.
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()>;
}

/// The files of this machine.
pub struct FileSystem;

impl Files for FileSystem {
    fn length(&self, path: &Path) -> Option<u64> {
        fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Windows would say only that access is denied.
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_DOCUMENT_BYTES {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            Ok(bytes)
        }
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let mut file = WholeFile::create(path)?;
        file.append(content)?;
        file.finish()
    }
}

/// Whether a saved game is there, whatever its name and whether or not it opens.
pub fn holds_save(files: &dyn Files, path: &Path) -> bool {
    files.length(path).is_some()
        && (save::has_extension(path)
            || files.read(path).is_ok_and(|old| save::is_announced_by(&old)))
}

/// Writes an export or a PDF, though never over a saved game.
pub(crate) fn write_export(files: &dyn Files, path: &Path, content: &[u8]) -> Result<(), Cause> {
    if holds_save(files, path) {
        return Err(Cause::HoldsSave);
    }
    Ok(files.write(path, content)?)
}

/// Writes a copy of a game. A save that we cannot read may still be of use, so it is never replaced.
pub(crate) fn save_as(
    files: &dyn Files,
    path: &Path,
    game: &Game,
    now: Moment,
) -> Result<(), Cause> {
    let is_unreadable_save = |old: Vec<u8>| {
        !old.is_empty()
            && (save::has_extension(path) || save::is_announced_by(&old))
            && save::decode(&old).is_err()
    };
    if files.read(path).is_ok_and(is_unreadable_save) {
        return Err(Cause::WouldOverwrite);
    }
    Ok(files.write(path, save::encode(game, now).as_bytes())?)
}

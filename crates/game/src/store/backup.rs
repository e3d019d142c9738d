//! The backup file, as `docs/saves.md` describes it.

use std::io::{self, Cursor, Read, Write};

use ninefold_formats::MAX_DOCUMENT_BYTES;
use serde::de::IgnoredAny;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{SINGLE_ITEMS, Storage, document, game_names, plugin_names};
use crate::Cause;

/// The ending of a backup's name. Some browsers would unpack a `.zip` as it is downloaded.
pub const EXTENSION: &str = "ninefold-backup";
const FORMAT: &str = "ninefold-backup";
const VERSION: u64 = 1;
const FIRST_ITEM: &str = "ninefold-backup.json";
/// Where a ZIP file has the name of its first item.
const FIRST_NAME_AT: usize = 30;
const MOST_UNPACKED_BYTES: usize = 16 * MAX_DOCUMENT_BYTES;

pub(crate) fn is_announced_by(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
        && bytes.get(FIRST_NAME_AT..).is_some_and(|rest| rest.starts_with(FIRST_ITEM.as_bytes()))
}

/// Every item goes in as it is, even one that this version cannot open.
pub(crate) fn pack(storage: &dyn Storage) -> Result<Vec<u8>, Cause> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut put = |name: &str, content: &[u8]| -> io::Result<()> {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content)
    };
    put(
        FIRST_ITEM,
        document::pretty(&serde_json::json!({"format": FORMAT, "version": VERSION})).as_bytes(),
    )?;
    let singles =
        SINGLE_ITEMS.map(str::to_owned).into_iter().filter(|name| storage.stamp(name).is_some());
    for name in singles.chain(game_names(storage).into_iter().rev()).chain(plugin_names(storage)) {
        put(&name, &storage.read(&name)?)?;
    }
    let packed = zip.finish().map_err(io::Error::from)?.into_inner();
    if packed.len() > MAX_DOCUMENT_BYTES { Err(Cause::TooLarge) } else { Ok(packed) }
}

/// Hands over each item in turn, with its name. All are checked first, so that a damaged file changes nothing.
pub(crate) fn unpack(
    bytes: &[u8],
    mut take: impl FnMut(String, Vec<u8>) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Cause::Damaged)?;
    let count = zip.len();
    let mut read = |rank: usize| {
        let (item, mut content) = (zip.by_index(rank).map_err(|_| Cause::Damaged)?, Vec::new());
        let name = String::from_utf8_lossy(item.name_raw()).into_owned();
        item.take(MAX_DOCUMENT_BYTES as u64 + 1)
            .read_to_end(&mut content)
            .map_err(|_| Cause::Damaged)?;
        if content.len() > MAX_DOCUMENT_BYTES { Err(Cause::TooLarge) } else { Ok((name, content)) }
    };
    document::parse::<IgnoredAny>(&read(0)?.1, FORMAT, VERSION..=VERSION)?;
    (1..count).try_fold(MOST_UNPACKED_BYTES, |room, rank| {
        room.checked_sub(read(rank)?.1.len()).ok_or(Cause::TooLarge)
    })?;
    (1..count).try_for_each(|rank| read(rank).and_then(|(name, content)| take(name, content)))
}

//! The file `collection.json`, as `docs/saves.md` describes it.

use serde::{Deserialize, Serialize};

use super::document;

const FORMAT: &str = "ninefold-collection";
const VERSION: u64 = 1;

/// Which collection the player last opened, and where they are in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    /// The name of its file, without the folder.
    pub(crate) name: String,
    /// Whether its list is on show.
    pub(crate) open: bool,
    /// The number of the puzzle last chosen, from 1.
    pub(crate) number: Option<usize>,
    /// That puzzle on one line, so that its game is known without reading the collection.
    pub(crate) givens: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct CollectionFile {
    format: String,
    version: u64,
    #[serde(flatten)]
    bookmark: Bookmark,
}

pub(super) fn encode(bookmark: Bookmark) -> String {
    document::pretty(&CollectionFile { format: FORMAT.to_owned(), version: VERSION, bookmark })
}

pub(super) fn decode(bytes: &[u8]) -> Option<Bookmark> {
    Some(document::parse::<CollectionFile>(bytes, FORMAT, VERSION..=VERSION).ok()?.bookmark)
}

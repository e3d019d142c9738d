//! Reads puzzles in any format, told by content.
//!
//! `formats` is the table of formats. Those with a notation of their own are read in `named`.
//! Anything else becomes lines, directly or through `documents`, and `search` finds the grids in them.

mod characters;
mod documents;
mod doubt;
mod entry;
mod feed;
mod flaw;
mod formats;
mod inference;
mod line;
mod lines;
pub(crate) mod named;
mod plain;
mod reader;
mod search;
mod setting;
mod symbols;
mod text;
mod variant;

pub use self::documents::json::is_nested_too_deeply;
pub use self::doubt::Doubt;
use self::entry::Played;
pub use self::entry::{Assumption, Draft, Entry, Progress, Run};
pub use self::feed::{Feed, Stored};
pub use self::flaw::{FileKind, Flaw, MAX_DOCUMENT_BYTES, MAX_PUZZLES, ReadError};
pub use self::formats::InputFormat;
use self::line::Line;
pub use self::reader::Reader;
use self::search::Search;
pub use self::variant::Variant;

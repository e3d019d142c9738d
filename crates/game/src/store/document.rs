//! What our JSON files have in common: a format, a version, and any encoding an editor gives them.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use ninefold_formats::is_nested_too_deeply;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Cause;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    // With no byte-order mark, the zero beside the first character gives UTF-16 away.
    let unmarked = match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    };
    unmarked.decode(bytes).0
}

/// Reads the header first, since a newer file may not have the shape of `T` at all.
pub(crate) fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    format: &str,
    versions: RangeInclusive<u64>,
) -> Result<T, Cause> {
    let text = text_of(bytes);
    if is_nested_too_deeply(&text) {
        return Err(Cause::Damaged);
    }
    let header: Header = serde_json::from_str(&text).map_err(|_| Cause::Damaged)?;
    match header.version {
        _ if header.format != format => Err(Cause::Damaged),
        found if found > *versions.end() => Err(Cause::Newer),
        found if found < *versions.start() => Err(Cause::Damaged),
        _ => serde_json::from_str(&text).map_err(|_| Cause::Damaged),
    }
}

/// For the files that a player may want to edit.
pub(super) fn pretty(file: &impl Serialize) -> String {
    serde_json::to_string_pretty(file).expect("strings and numbers always serialise") + "\n"
}

//! What our JSON files have in common: a format, a version, and any encoding an editor gives them.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Cause;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Reads the header first, since a newer file may not have the shape of `T` at all.
pub(super) fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    format: &str,
    version: u64,
) -> Result<T, Cause> {
    let text = text_of(bytes);
    let header: Header = serde_json::from_str(&text).map_err(|_| Cause::Damaged)?;
    match header.version {
        _ if header.format != format => Err(Cause::Damaged),
        found if found > version => Err(Cause::Newer),
        found if found < version => Err(Cause::Damaged),
        _ => serde_json::from_str(&text).map_err(|_| Cause::Damaged),
    }
}

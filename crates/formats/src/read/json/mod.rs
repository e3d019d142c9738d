//! JSON: the saves of GNOME Sudoku, and puzzles in lists and objects of any other shape.

mod gnome;
mod outline;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use self::outline::Outline;
use super::flaw::MAX_NESTING;
use super::line::OneLine;
use super::{Entry, Flaw, ReadError, row};

/// Whether a document that starts with this line may be JSON. A list that is a whole puzzle starts
/// a collection, which must stream.
pub(super) fn may_open(line: &str) -> bool {
    let is_puzzle = || {
        row::symbols(line)
            .zip(OneLine::find(line))
            .is_some_and(|(symbols, found)| symbols.len() == found.cells() && found.read().is_ok())
    };
    starts_as_object(line)
        || line.starts_with(['[', '{']) && (is_nested_too_deeply(line) || !is_puzzle())
}

fn starts_as_object(text: &str) -> bool {
    let name = text.trim_start().strip_prefix('{').and_then(|it| it.trim_start().strip_prefix('"'));
    name.is_some_and(|name| {
        name.split_once('"').is_none_or(|(_, rest)| !rest.starts_with([',', '}']))
    })
}

/// The puzzles in one value or in several, or `None` if the document is not meant as JSON.
pub(super) fn read(document: &str) -> Result<Option<Vec<Entry>>, ReadError> {
    if is_nested_too_deeply(document) {
        return Err(ReadError::TooDeep);
    }
    let mut outline = Outline::new(document);
    for value in Deserializer::from_str(document).into_iter::<&RawValue>() {
        match value {
            Ok(value) => outline.add(value),
            Err(error) if starts_as_object(document.trim_start_matches(['[', ' ', '\t', '\n'])) => {
                let damaged = Entry::new(error.line().max(1), Err(Flaw::Damaged("JSON")));
                return Ok(Some(outline.into_entries().into_iter().chain([damaged]).collect()));
            }
            // Lists in other languages, and `[Puzzle]`, start as JSON does.
            Err(_) => return Ok(None),
        }
    }
    let entries = outline.into_entries();
    // A grid with brackets round each cell happens to be a run of lists.
    Ok((!entries.is_empty() || document.contains(['"', ','])).then_some(entries))
}

/// Whether JSON nests deeper than any reader of ours allows. The parser puts no limit on what it
/// skips.
pub fn is_nested_too_deeply(json: &str) -> bool {
    let (mut depth, mut is_in_string) = (0_usize, false);
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == MAX_NESTING => return true,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}

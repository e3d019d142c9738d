//! XML and HTML.

mod ksudoku;
mod nodes;
mod opensudoku;
mod page;

use self::nodes::{Nodes, XmlNode};
use super::{Entry, Flaw, ReadError};

/// Why a document could not be read to its end.
enum Stop {
    /// It is not well formed at this line.
    Damaged(usize),
    TooDeep,
}

/// Whether a document that starts so is markup. `<8>` is a given in a pencil-mark grid.
pub(super) fn opens(line: &str) -> bool {
    let Some(tag) = line.strip_prefix('<') else { return false };
    let is_digit =
        tag.get(1..2) == Some(">") && !line.contains("</") && line.matches(' ').count() > 8;
    tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '?' || c == '!') && !is_digit
}

pub(super) fn read(document: &str) -> Result<Vec<Entry>, ReadError> {
    let root = Nodes::of_xml(document).find_map(|node| match node {
        Ok(XmlNode::Open(element)) => Some(element.name),
        _ => None,
    });
    // The puzzles before a break are still good.
    let mut entries = Vec::new();
    let (format, outcome) = match root.as_deref() {
        Some("opensudoku") => (opensudoku::FORMAT, opensudoku::read(document, &mut entries)),
        Some("ksudoku") => (ksudoku::FORMAT, ksudoku::read(document, &mut entries)),
        _ => ("XML", page::read(document, &mut entries)),
    };
    match outcome {
        Ok(()) => {}
        Err(Stop::Damaged(line)) => entries.push(Entry::new(line, Err(Flaw::Damaged(format)))),
        Err(Stop::TooDeep) => return Err(ReadError::TooDeep),
    }
    Ok(entries)
}

//! A table that a spreadsheet opens as it was written.

use std::fmt::{self, Write};

use super::{Record, one_line};

/// What follows the puzzle in a row with no title and no level.
pub(super) const EMPTY_REST: &str = ",,\n";

/// A cell that opens with one of these is run as a formula, in a Chinese Excel even at full width.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Excel takes a file for UTF-8 only after a byte-order mark, which would trip many scripts.
pub(super) fn opening(first_title: Option<&str>) -> [&'static str; 2] {
    [if first_title.is_none_or(str::is_ascii) { "" } else { "\u{FEFF}" }, "puzzle,title,level\n"]
}

/// Blanks are dots, since a spreadsheet would round a row of digits and drop its leading zeros.
pub(super) fn write(text: &mut String, record: &Record<'_>) -> fmt::Result {
    let puzzle = record.givens().to_string();
    let mark = if puzzle.parse::<f64>().is_ok() { "'" } else { "" };
    writeln!(text, "{mark}{puzzle},{},{}", field(record.title), field(record.level))
}

fn field(text: Option<&str>) -> String {
    let text = text.and_then(one_line).unwrap_or_default();
    // Where the comma is the decimal mark, a spreadsheet starts a new cell at each semicolon.
    let text = text.split(';').map(kept_as_text).collect::<Vec<_>>().join(";");
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// An apostrophe keeps a cell from becoming a formula, a number or a date.
fn kept_as_text(cell: &str) -> String {
    let bare = cell.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
    let is_number = bare.contains(|it: char| it.is_ascii_digit())
        && !bare.contains(|it: char| it.is_alphabetic() && !it.eq_ignore_ascii_case(&'e'));
    if is_number || bare.starts_with(FORMULA_SIGNS) { format!("'{cell}") } else { cell.to_owned() }
}

//! OpenSudoku's file of version 2, the first with room for a game under way.

use std::fmt::{self, Write};

use ninefold_grid::{ClassicRules, Digit};

use super::{Record, one_line, symbols};

/// The app imports a game only into a folder, and fails on one with no time of creation. Ours is
/// 0, as the app has it for a game of unknown age, so that an export is always the same.
pub(super) const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<opensudoku version="2">
  <folder name="Ninefold" created="0">
"#;
pub(super) const CLOSING: &str = "  </folder>\n</opensudoku>\n";

/// As the app numbers them.
enum State {
    Playing = 0,
    NotStarted = 1,
    Completed = 2,
}

pub(super) fn write(text: &mut String, record: &Record<'_>) -> fmt::Result {
    let time = record.progress.and_then(|progress| progress.elapsed).unwrap_or_default();
    let state = match record.is_played() {
        false if time.is_zero() => State::NotStarted,
        true if record.digits().is_solved() => State::Completed,
        _ => State::Playing,
    };
    write!(text, r#"    <game state="{}" time="{}" data=""#, state as u8, time.as_millis())?;
    if record.is_played() {
        write_cells(text, record)?;
    } else {
        text.extend(symbols(record.givens(), '0'));
    }
    if let Some(title) = record.title.and_then(one_line) {
        write!(text, r#"" note="{}"#, quick_xml::escape::escape(title))?;
    }
    writeln!(text, r#"" />"#)
}

fn write_cells(text: &mut String, record: &Record<'_>) -> fmt::Result {
    write!(text, "version: 3&#10;")?;
    record.givens().size().cells().try_for_each(|cell| {
        let value = record.digits()[cell].map_or(0, Digit::value);
        let is_editable = record.givens()[cell].is_none();
        write!(text, "{value}|{}|{}|", record.notes(cell).bits(), u8::from(is_editable))
    })
}

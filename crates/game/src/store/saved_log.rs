//! A game's log as files have it.

use std::time::Duration;

use ninefold_grid::{Cell, Digit, DigitSet, Size};
use ninefold_logic::Candidate;
use ninefold_text::Badge;
use serde::{Deserialize, Serialize};

use crate::play::{Edit, Layer, Record, RecordKind, Sketch};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRecord {
    at_ms: u64,
    #[serde(with = "SavedKind")]
    kind: RecordKind,
    edits: Vec<SavedEdit>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RecordKind", rename_all = "lowercase")]
enum SavedKind {
    Move,
    Fill,
    Hint,
    Import,
    Bookmark,
    Keep,
    Back,
    Undo,
    Redo,
    Reveal,
}

#[derive(Serialize, Deserialize)]
struct SavedEdit {
    row: usize,
    column: usize,
    layer: String,
    /// The row, column and digit at the other end of a link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    to: Option<(usize, usize, char)>,
    before: String,
    after: String,
}

/// Every layer by its name. Those of links exist only where there is a far end.
fn layers(far_end: Option<Candidate>) -> impl Iterator<Item = (&'static str, Layer)> {
    let colour = |badge| Layer::Sketch(Sketch::Colour(badge));
    let links = far_end.into_iter().flat_map(|to| {
        [("strong", true), ("weak", false)]
            .map(|(name, is_strong)| (name, Layer::Sketch(Sketch::Link { to, is_strong })))
    });
    let others = [
        ("digit", Layer::Digit),
        ("corner", Layer::Corner),
        ("centre", Layer::Centre),
        ("colour", Layer::Colour),
        ("struck", Layer::Struck),
        ("green", colour(Badge::GreenCircle)),
        ("purple", colour(Badge::PurpleSquare)),
        ("orange", colour(Badge::OrangeDiamond)),
        ("blue", colour(Badge::BlueShield)),
    ];
    others.into_iter().chain(links)
}

impl SavedRecord {
    pub(super) fn of(record: &Record, size: Size) -> Self {
        let edits = record.edits.iter().map(|edit| SavedEdit::of(edit, size)).collect();
        Self { at_ms: millis(record.at), kind: record.kind, edits }
    }

    pub(super) fn to_record(&self, size: Size) -> Option<Record> {
        let edits = self.edits.iter().map(|edit| edit.to_edit(size)).collect::<Option<_>>()?;
        Some(Record { at: Duration::from_millis(self.at_ms), kind: self.kind, edits })
    }
}

impl SavedEdit {
    fn of(edit: &Edit, size: Size) -> Self {
        let (row, column) = size.row_and_column(edit.cell);
        let far_end = if let Layer::Sketch(sketch) = edit.layer { sketch.far_end() } else { None };
        let name = layers(far_end).find(|&(_, layer)| layer == edit.layer).map(|(name, _)| name);
        Self {
            row: row + 1,
            column: column + 1,
            layer: name.unwrap_or_default().to_owned(),
            to: far_end.map(|Candidate { cell, digit }| {
                let (row, column) = size.row_and_column(cell);
                (row + 1, column + 1, digit.symbol())
            }),
            before: edit.before.to_string(),
            after: edit.after.to_string(),
        }
    }

    fn to_edit(&self, size: Size) -> Option<Edit> {
        let digits =
            |symbols: &str| symbols.chars().map(Digit::from_symbol).collect::<Option<DigitSet>>();
        let far_end = self.to.and_then(|(row, column, symbol)| {
            Some(Candidate::new(cell_at(size, row, column)?, Digit::from_symbol(symbol)?))
        });
        Some(Edit {
            cell: cell_at(size, self.row, self.column)?,
            layer: layers(far_end).find(|&(name, _)| name == self.layer)?.1,
            before: digits(&self.before)?,
            after: digits(&self.after)?,
        })
    }
}

pub(super) fn cell_at(size: Size, row: usize, column: usize) -> Option<Cell> {
    size.cell(row.checked_sub(1)?, column.checked_sub(1)?)
}

pub(super) fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// Whether a version before 3 could hold it.
pub(super) fn suits_version_2(record: &Record) -> bool {
    !matches!(record.kind, RecordKind::Bookmark)
        && !record.edits.iter().any(|edit| matches!(edit.layer, Layer::Sketch(_)))
}

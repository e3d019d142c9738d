//! A game's log as files have it.

use std::time::Duration;

use ninefold_grid::{Cell, Digit, DigitSet, Size};
use serde::{Deserialize, Serialize};

use crate::play::{Edit, Layer, Record, RecordKind};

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
    Undo,
    Redo,
    Reveal,
}

#[derive(Serialize, Deserialize)]
struct SavedEdit {
    row: usize,
    column: usize,
    #[serde(with = "SavedLayer")]
    layer: Layer,
    before: String,
    after: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Layer", rename_all = "lowercase")]
enum SavedLayer {
    Digit,
    Corner,
    Centre,
    Colour,
    Struck,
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
        Self {
            row: row + 1,
            column: column + 1,
            layer: edit.layer,
            before: edit.before.to_string(),
            after: edit.after.to_string(),
        }
    }

    fn to_edit(&self, size: Size) -> Option<Edit> {
        let digits =
            |symbols: &str| symbols.chars().map(Digit::from_symbol).collect::<Option<DigitSet>>();
        Some(Edit {
            cell: cell_at(size, self.row, self.column)?,
            layer: self.layer,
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

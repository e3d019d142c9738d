use std::time::Duration;

use super::{Edit, Layer};

/// Why some edits were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordKind {
    Move,
    /// Notes were filled in for the player.
    Fill,
    /// A hint was applied.
    Hint,
    /// Entries and notes came with the puzzle, from another program.
    Import,
    Undo,
    Redo,
    Reveal,
}

/// The edits of one action, and the time on the game's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) at: Duration,
    pub(crate) kind: RecordKind,
    pub(crate) edits: Vec<Edit>,
}

impl Record {
    /// Whether the player made these marks by hand, and no entry brought them about.
    pub(crate) fn is_marking(&self) -> bool {
        self.kind == RecordKind::Move && self.edits.iter().all(|edit| edit.layer != Layer::Digit)
    }
}

/// Everything that happened to a board. It only grows: an undo is a record too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    records: Vec<Record>,
    /// The moves in force, and those undone since the last new one, as places in `records`.
    done: Vec<usize>,
    undone: Vec<usize>,
}

impl Log {
    pub(crate) fn records(&self) -> &[Record] {
        &self.records
    }

    /// The moves that have not been undone, oldest first.
    pub(crate) fn in_force(&self) -> impl DoubleEndedIterator<Item = &Record> + ExactSizeIterator {
        self.done.iter().map(|&place| &self.records[place])
    }

    /// The edits that would take back the latest move in force.
    pub(crate) fn undo_edits(&self) -> Vec<Edit> {
        self.edits_at(self.done.last()).iter().rev().map(|edit| edit.reversed()).collect()
    }

    /// The edits that would make again the move last undone.
    pub(crate) fn redo_edits(&self) -> Vec<Edit> {
        self.edits_at(self.undone.last()).to_vec()
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn edits_at(&self, place: Option<&usize>) -> &[Edit] {
        place.map_or(&[], |&place| &self.records[place].edits)
    }

    /// Whether a record could come next.
    pub(crate) fn accepts(&self, record: &Record) -> bool {
        !record.edits.is_empty()
            && match record.kind {
                RecordKind::Move
                | RecordKind::Fill
                | RecordKind::Hint
                | RecordKind::Import
                | RecordKind::Reveal => true,
                RecordKind::Undo => record.edits == self.undo_edits(),
                RecordKind::Redo => record.edits == self.redo_edits(),
            }
    }

    pub(crate) fn push(&mut self, record: Record) {
        match record.kind {
            RecordKind::Move
            | RecordKind::Fill
            | RecordKind::Hint
            | RecordKind::Import
            | RecordKind::Reveal => {
                self.done.push(self.records.len());
                self.undone.clear();
            }
            RecordKind::Undo => self.undone.extend(self.done.pop()),
            RecordKind::Redo => self.done.extend(self.undone.pop()),
        }
        self.records.push(record);
    }
}

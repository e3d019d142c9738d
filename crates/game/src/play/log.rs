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
    /// A line is tried from here. It has no edits.
    Bookmark,
    /// The line stays. It has no edits.
    Keep,
    /// The line is taken back.
    Back,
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

    /// The moves that have been neither undone nor taken back with their line, oldest first.
    pub(crate) fn in_force(&self) -> Vec<&Record> {
        let (mut moves, mut bookmark) = (Vec::new(), 0);
        for record in self.done.iter().map(|&place| &self.records[place]) {
            match record.kind {
                RecordKind::Bookmark => bookmark = moves.len(),
                RecordKind::Back => moves.truncate(bookmark),
                RecordKind::Keep => {}
                _ => moves.push(record),
            }
        }
        moves
    }

    /// The edits made since the bookmark, oldest first, if there is one.
    pub(crate) fn line(&self) -> Option<impl DoubleEndedIterator<Item = &Edit>> {
        use RecordKind::{Back, Bookmark, Keep};
        let kind = |&place: &usize| self.records[place].kind;
        let last =
            self.done.iter().rposition(|place| matches!(kind(place), Bookmark | Keep | Back))?;
        let since = self.done[last..].iter().flat_map(|&place| &self.records[place].edits);
        (kind(&self.done[last]) == Bookmark).then_some(since)
    }

    /// The edits that would take them all back.
    pub(crate) fn back_edits(&self) -> Vec<Edit> {
        self.line().into_iter().flatten().rev().map(|edit| edit.reversed()).collect()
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
    pub(crate) fn accepts(&self, Record { kind, edits, .. }: &Record) -> bool {
        match kind {
            RecordKind::Bookmark => edits.is_empty() && self.line().is_none(),
            RecordKind::Keep => edits.is_empty() && self.line().is_some(),
            RecordKind::Back => self.line().is_some() && *edits == self.back_edits(),
            RecordKind::Undo => self.can_undo() && *edits == self.undo_edits(),
            RecordKind::Redo => self.can_redo() && *edits == self.redo_edits(),
            _ => !edits.is_empty(),
        }
    }

    pub(crate) fn push(&mut self, record: Record) {
        match record.kind {
            RecordKind::Undo => self.undone.extend(self.done.pop()),
            RecordKind::Redo => self.done.extend(self.undone.pop()),
            _ => {
                self.done.push(self.records.len());
                self.undone.clear();
            }
        }
        self.records.push(record);
    }
}

use ninefold_grid::{Cell, DigitSet, Grid};
use ninefold_rules::Puzzle;

use crate::Progress;

/// A puzzle to be written. Each format keeps as much of it as it has room for.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// Its givens and its rules.
    pub puzzle: &'a Puzzle,
    /// Those rules in words.
    pub rules: Option<&'a str>,
    /// What a player has done to it.
    pub progress: Option<&'a Progress>,
    /// Any text at all.
    pub title: Option<&'a str>,
    /// The name of its level.
    pub level: Option<&'a str>,
}

impl<'a> From<&'a Puzzle> for Record<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, rules: None, progress: None, title: None, level: None }
    }
}

impl Record<'_> {
    pub(super) fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The givens and the entries together.
    pub(super) fn digits(&self) -> &Grid {
        self.progress.map_or(self.givens(), |progress| &progress.digits)
    }

    /// A filled cell has none.
    pub(super) fn notes(&self, cell: Cell) -> DigitSet {
        let notes = self.progress.and_then(|progress| progress.notes.get(cell.index()));
        notes.copied().filter(|_| self.digits()[cell].is_none()).unwrap_or(DigitSet::EMPTY)
    }

    /// The notes of a blank, or where it has none, every digit that it does not see.
    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        let (notes, digits) = (self.notes(cell), self.digits());
        if notes.is_empty() { self.puzzle.rules().allowed(digits, cell) } else { notes }
    }

    pub(super) fn has_notes(&self) -> bool {
        self.givens().size().cells().any(|cell| !self.notes(cell).is_empty())
    }

    /// Whether there is an entry or a note.
    pub(super) fn is_played(&self) -> bool {
        self.digits() != self.givens() || self.has_notes()
    }
}

/// Text with one space for each run of spaces, line breaks and control characters, unless that
/// leaves nothing. It cannot end a header early, and XML allows all of it.
pub fn one_line(text: &str) -> Option<String> {
    let is_gap = |character: char| {
        character.is_ascii_whitespace()
            || character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    Some(words.join(" ").trim().to_owned()).filter(|line| !line.is_empty())
}

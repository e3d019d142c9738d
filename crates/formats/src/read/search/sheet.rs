//! Some lines, cut into tokens as they are needed, and what is found on them.

use std::cell::OnceCell;
use std::ops::Range;

use ninefold_grid::{Grid, Size};

use super::cut::{Cut, Token};
use super::marks;
use super::one_line::Layouts;
use crate::read::{Entry, Line};

/// How far below a grid the search looks for rows that may belong to it.
pub(super) const LOOK_AHEAD: usize = 128;
/// Room for several of the largest grids side by side. A longer line is no row.
const MOST_TOKENS: usize = 128;

pub(super) struct Sheet<'a> {
    pub(super) lines: &'a [Line],
    pub(super) layouts: &'a Layouts,
    tokens: Vec<[OnceCell<Vec<Token<'a>>>; Cut::ALL.len()]>,
    entries: Vec<OnceCell<Option<Entry>>>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(lines: &'a [Line], layouts: &'a Layouts) -> Self {
        let tokens = lines.iter().map(|_| Default::default()).collect();
        Self { lines, layouts, tokens, entries: vec![OnceCell::new(); lines.len()] }
    }

    pub(super) fn tokens(&self, at: usize, cut: Cut) -> &[Token<'a>] {
        let index = Cut::ALL.iter().position(|&other| other == cut).unwrap_or_default();
        self.tokens[at][index].get_or_init(|| {
            let line = &self.lines[at];
            // In a row of pencil marks, `#` may mark a cell.
            let is_marked = cut == Cut::Marks && !line.is_empty() && marks::is_row(&line.text);
            let tokens = cut.tokens(if is_marked { &line.text } else { line.content() });
            if tokens.len() <= MOST_TOKENS { tokens } else { Vec::new() }
        })
    }

    /// The puzzle that a line is meant to hold all by itself, whether or not it can be read.
    pub(super) fn entry(&self, at: usize) -> Option<&Entry> {
        self.entries[at].get_or_init(|| self.layouts.attempt(&self.lines[at], true)).as_ref()
    }
}

/// A puzzle, which may yet turn out to be a later state of the one before it.
pub(super) struct Found {
    pub(super) entry: Entry,
    pub(super) shape: Shape,
    /// The places of its lines on the sheet.
    pub(super) span: Range<usize>,
    pub(super) record: usize,
    /// How many figures around it were not read.
    pub(super) unread: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Line,
    Rows,
    /// Rows of lists of candidates.
    Marks,
    /// The section of an `.sdk` file that has the givens and the entries.
    State,
    /// The section of an `.sdk` file that has the notes.
    Notes,
}

impl Found {
    pub(super) fn new(entry: Entry, shape: Shape, span: Range<usize>) -> Self {
        Self { entry, shape, span, record: 0, unread: 0 }
    }

    /// Whether it may well be something else: a date, a hash, a row of dots, the source of a puzzle.
    pub(super) fn is_faint(&self) -> bool {
        match &self.entry.puzzle {
            Ok(puzzle) => {
                let is_empty = |size| puzzle.as_classic() == Some(&Grid::empty(size));
                self.shape == Shape::Line
                    && [Size::FOUR, Size::EIGHT, Size::TEN].into_iter().any(is_empty)
            }
            Err(flaw) => flaw.may_be_no_puzzle(),
        }
    }
}

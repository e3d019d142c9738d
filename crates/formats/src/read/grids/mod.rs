//! Documents of grids: puzzles written one row a line, with any frames and text around them.

mod aligned;
mod frame;
mod labels;
mod marks;
mod notes;
mod rows;
mod states;

use std::ops::Range;

pub(super) use self::labels::is_column_header;
pub(super) use self::marks::{is_row as is_row_of_marks, of_candidates};
use self::rows::Section;
use super::line::{self, OneLine, Tally};
use super::lines::Line;
use super::{Entry, headings};

/// A line without its comment and its row label.
#[derive(Clone, Copy)]
struct Text<'a> {
    /// Its place in the document.
    index: usize,
    number: usize,
    text: &'a str,
}

/// A grid, which may yet turn out to be a later state of the one before it.
struct Found {
    entry: Entry,
    shape: Shape,
    /// The places of its lines in the document.
    span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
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
    fn new(entry: Entry, shape: Shape, first: &Text<'_>, last: &Text<'_>) -> Self {
        Self { entry, shape, span: first.index..last.index + 1 }
    }

    fn is_section(&self) -> bool {
        matches!(self.shape, Shape::State | Shape::Notes)
    }
}

/// Reads every puzzle in a document.
pub(super) fn read(lines: &[Line]) -> Vec<Entry> {
    states::merge(under_headings(find(lines), lines))
}

/// The same, for the rest of a document whose first puzzle has been handed out. It comes again
/// only if the rest adds to it.
pub(super) fn read_after(first: &Entry, lines: &[Line]) -> Vec<Entry> {
    let mut found = vec![Found { entry: first.clone(), shape: Shape::Line, span: 0..0 }];
    found.extend(under_headings(find(lines), lines));
    let mut entries = states::merge(found);
    if entries[0].puzzle == first.puzzle && entries[0].progress == first.progress {
        entries.remove(0);
    }
    entries
}

/// Whether these lines hold a grid that takes several of them.
pub(super) fn are_in(lines: &[Line]) -> bool {
    find(lines).iter().any(|found| found.shape != Shape::Line && found.entry.puzzle.is_ok())
}

fn find(lines: &[Line]) -> Vec<Found> {
    let texts = labels::removed(lines);
    let may_be_small = Tally::of(lines).is_of_small_puzzles();
    let (mut found, mut section, mut at) = (Vec::new(), Section::default(), 0);
    while let Some(text) = texts.get(at) {
        let rest = &texts[at..];
        let block = notes::read(rest)
            .or_else(|| marks::read(rest, |size| section.is_between_grids(size)))
            .or_else(|| section.is_at_a_break().then(|| aligned::read(rest))?)
            .or_else(|| on_one_line(&lines[at], text, may_be_small));
        at = block.as_ref().map_or(at + 1, |block| block.span.end);
        if block.is_some() || !section.take(text) {
            found.extend(std::mem::take(&mut section).read());
        }
        found.extend(block);
    }
    found.extend(section.read());
    found
}

fn on_one_line(line: &Line, text: &Text<'_>, may_be_small: bool) -> Option<Found> {
    /// No row, date or serial number has so many cells without a break.
    const SURELY_MEANT: usize = 60;
    let is_meant = |word: &str| {
        word.len() >= SURELY_MEANT
            && word.contains(char::is_numeric)
            && OneLine::find(word).is_some_and(|found| found.cells() >= SURELY_MEANT)
    };
    let entry = line::sure_entry(line, may_be_small)
        .or_else(|| text.text.split(' ').any(is_meant).then(|| line::entry(line))?)?;
    Some(Found::new(entry, Shape::Line, text, text))
}

/// Gives each grid what the lines above it say. A variant holds until the usual rules return.
fn under_headings(all: Vec<Found>, lines: &[Line]) -> Vec<Found> {
    let starts: Vec<usize> = all.iter().skip(1).map(|next| next.span.start).collect();
    let (mut kept, mut end, mut refusal) = (Vec::new(), 0, None);
    for (mut found, next_start) in all.into_iter().zip(starts.into_iter().chain([lines.len()])) {
        let (above, below) = (&lines[end..found.span.start], &lines[found.span.end..next_start]);
        end = found.span.end;
        refusal = headings::refusal(above)
            .or_else(|| headings::cages(below))
            .or_else(|| refusal.filter(|_| !headings::announce_classic(above)));
        match above.iter().rev().find_map(|line| headings::section(&line.text)) {
            Some("Colours" | "Colors") => continue,
            Some("State") => found.shape = Shape::State,
            _ => {}
        }
        let own_title = found.entry.title.take();
        let entry = refusal.clone().unwrap_or(found.entry);
        found.entry = entry.titled(own_title.as_deref().or_else(|| headings::title(above)));
        kept.push(found);
    }
    kept
}

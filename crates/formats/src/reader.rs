//! Tells a collection from a document of grids, and reads either.

use std::collections::VecDeque;
use std::io::Read;

use ninefold_grid::Size;

use crate::lines::{Line, Lines};
use crate::one_line::OneLine;
use crate::symbols::{is_delimiter, is_frame, uncommented};
use crate::{Entry, Flaw, MAX_DOCUMENT_BYTES, ReadError, row, rows};

/// The puzzles of one input, in order. After an error it gives nothing more.
pub struct Reader<'a> {
    ready: VecDeque<Entry>,
    rest: Rest<'a>,
}

enum Rest<'a> {
    Unread(Box<dyn Read + Send + 'a>),
    Collection(Lines<'a>),
    Nothing,
}

impl<'a> Reader<'a> {
    /// Prepares to read. The source needs no buffer of its own.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self { ready: VecDeque::new(), rest: Rest::Unread(Box::new(source)) }
    }

    /// Reads just far enough to know the layout.
    fn begin(&mut self, mut lines: Lines<'a>) -> Result<(), ReadError> {
        let mut opening = Opening::default();
        while let Some(line) = lines.next()? {
            if lines.bytes_read() > MAX_DOCUMENT_BYTES {
                return Err(ReadError::TooLarge);
            }
            if let Some(size) = opening.add(line) {
                self.ready = opening.as_collection(size).into();
                self.rest = Rest::Collection(lines);
                return Ok(());
            }
        }
        self.ready = opening.as_whole_document().into();
        if self.ready.is_empty() { Err(ReadError::NoPuzzle) } else { Ok(()) }
    }

    fn advance(&mut self) -> Result<Option<Entry>, ReadError> {
        while self.ready.is_empty() {
            match std::mem::replace(&mut self.rest, Rest::Nothing) {
                Rest::Unread(source) => self.begin(Lines::new(source)?)?,
                Rest::Collection(mut lines) => {
                    if let Some(line) = lines.next()? {
                        self.ready.extend(collection_entry(&line));
                        self.rest = Rest::Collection(lines);
                    }
                }
                Rest::Nothing => break,
            }
        }
        Ok(self.ready.pop_front())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().transpose()
    }
}

/// The lines read while the layout is unknown.
///
/// Sixteen symbols can be a 4×4 puzzle or a row of a 16×16, so those lines are weighed: only
/// the rows of a large board use digits above 4.
#[derive(Default)]
struct Opening {
    lines: Vec<Line>,
    small_puzzles: usize,
    large_rows: usize,
}

impl Opening {
    /// Adds a line, and gives the size of the first puzzle once this is surely a collection.
    fn add(&mut self, line: Line) -> Option<Size> {
        let text = uncommented(&line.text);
        let puzzle = OneLine::find(text)
            .filter(|_| !row::is_border(text) || text.contains(char::is_numeric));
        let size = puzzle.and_then(|puzzle| puzzle.read().ok()).map(|grid| grid.size());
        if size == Some(Size::FOUR) {
            self.small_puzzles += 1;
        } else if row::symbols(text).is_some_and(|symbols| symbols.len() == Size::SIXTEEN.side()) {
            self.large_rows += 1;
        }
        if !text.trim().is_empty() || self.lines.last().is_some_and(|last| !last.text.is_empty()) {
            self.lines.push(Line { text: text.trim_matches(' ').to_owned(), ..line });
        }
        size.filter(|&size| {
            size != Size::FOUR || self.small_puzzles > Size::SIXTEEN.side() * (self.large_rows + 1)
        })
    }

    /// Titles and headers above the first puzzle are passed over, unless nearly as long as one.
    fn as_collection(&self, size: Size) -> Vec<Entry> {
        let is_attempt = |line: &Line| {
            OneLine::find(&line.text)
                .is_some_and(|found| found.cells() * 4 > size.area() * 3 || found.read().is_ok())
        };
        let is_above = |line: &&Line| row::is_border(&line.text) || !is_attempt(line);
        self.lines.iter().skip_while(is_above).filter_map(collection_entry).collect()
    }

    fn as_whole_document(&self) -> Vec<Entry> {
        if self.small_puzzles > self.large_rows {
            return self.as_collection(Size::FOUR);
        }
        let is_long = |line: &Line| {
            OneLine::find(&line.text).is_some_and(|found| found.cells() > Size::SIX.area() * 3 / 4)
        };
        let has_long_line =
            self.lines.iter().any(|line| !row::is_border(&line.text) && is_long(line));
        let grids = rows::read(&self.lines);
        if grids.iter().any(|entry| entry.puzzle.is_ok()) {
            grids
        } else if has_long_line {
            self.as_collection(Size::SIX)
        } else if grids.is_empty() {
            self.as_collection(Size::FOUR)
        } else {
            grids
        }
    }
}

/// Every line of a collection is a puzzle, unless it is empty, a rule or a comment.
fn collection_entry(line: &Line) -> Option<Entry> {
    let text = uncommented(&line.text);
    let is_empty = text.chars().all(|character| is_frame(character) || is_delimiter(character));
    (!is_empty && !row::is_border(text)).then(|| Entry {
        line: line.number,
        puzzle: OneLine::find(text).ok_or(Flaw::NotAPuzzle).and_then(|puzzle| puzzle.read()),
    })
}

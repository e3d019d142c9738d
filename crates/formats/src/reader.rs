//! Tells a collection from a document of grids, and reads either.

use std::collections::VecDeque;
use std::io::Read;

use ninefold_grid::{Grid, Grids, Size};

use crate::lines::{Line, Lines};
use crate::one_line::OneLine;
use crate::symbols::{is_delimiter, is_frame, uncommented};
use crate::{Entry, Flaw, MAX_DOCUMENT_BYTES, ReadError, Run, library_line, plain_line, row, rows};

/// The puzzles of one input, in order. After an error it gives nothing more.
pub struct Reader<'a> {
    ready: VecDeque<Entry>,
    rest: Rest<'a>,
    has_begun: bool,
}

enum Rest<'a> {
    Unread(Box<dyn Read + Send + 'a>),
    Collection(Lines<'a>),
    Failed(ReadError),
    Nothing,
}

impl<'a> Reader<'a> {
    /// Prepares to read. The source needs no buffer of its own.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self { ready: VecDeque::new(), rest: Rest::Unread(Box::new(source)), has_begun: false }
    }

    /// The next entries, at most this many. It is far quicker than taking them one by one.
    pub fn next_run(&mut self, most: usize) -> Option<Result<Run, ReadError>> {
        let is_first = !self.has_begun;
        let size = match self.peek() {
            Ok(entry) => entry?.puzzle.as_ref().map_or(Size::NINE, Grid::size),
            Err(error) => return Some(Err(error)),
        };
        let mut run = Run {
            puzzles: Grids::with_capacity(size, most),
            lines: Vec::with_capacity(most),
            flaw: None,
            is_whole_input: false,
        };
        // The puzzles before an error are still answered.
        if let Err(error) = self.fill(&mut run, most) {
            self.rest = Rest::Failed(error);
        }
        run.is_whole_input =
            is_first && self.ready.is_empty() && matches!(self.rest, Rest::Nothing);
        Some(Ok(run))
    }

    fn fill(&mut self, run: &mut Run, most: usize) -> Result<(), ReadError> {
        while run.lines.len() < most && run.flaw.is_none() {
            let fits = |entry: &mut Entry| {
                entry.puzzle.as_ref().ok().is_none_or(|puzzle| puzzle.size() == run.puzzles.size())
            };
            self.peek()?;
            match self.ready.pop_front_if(fits) {
                Some(Entry { line, puzzle: Ok(puzzle), .. }) => {
                    run.puzzles.push(puzzle.digits());
                    run.lines.push(line);
                }
                Some(Entry { line, puzzle: Err(flaw), .. }) => run.flaw = Some((line, flaw)),
                None => break,
            }
            if let Rest::Collection(lines) = &mut self.rest
                && self.ready.is_empty()
                && run.flaw.is_none()
            {
                lines.take_while(&mut run.lines, most, |bytes| {
                    plain_line::read(bytes, &mut run.puzzles)
                })?;
            }
        }
        Ok(())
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

    fn peek(&mut self) -> Result<Option<&Entry>, ReadError> {
        self.has_begun = true;
        while self.ready.is_empty() {
            match std::mem::replace(&mut self.rest, Rest::Nothing) {
                Rest::Unread(source) => self.begin(Lines::new(source)?)?,
                Rest::Collection(mut lines) => {
                    if let Some(line) = lines.next()? {
                        self.ready.extend(collection_entry(&line));
                        self.rest = Rest::Collection(lines);
                    }
                }
                Rest::Failed(error) => return Err(error),
                Rest::Nothing => break,
            }
        }
        Ok(self.ready.front())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.peek() {
            Ok(_) => self.ready.pop_front().map(Ok),
            Err(error) => Some(Err(error)),
        }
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
        if library_line::read(&line.text).is_some() {
            self.lines.push(line);
            return Some(Size::NINE);
        }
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
        let is_above = |line: &&Line| {
            library_line::read(&line.text).is_none()
                && (row::is_border(&line.text) || !is_attempt(line))
        };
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
    if let Some(position) = library_line::read(&line.text) {
        let progress = position.clone().ok().map(|(_, progress)| progress);
        return Some(Entry {
            line: line.number,
            puzzle: position.map(|(givens, _)| givens),
            progress,
            title: None,
        });
    }
    let text = uncommented(&line.text);
    let is_empty = text.chars().all(|character| is_frame(character) || is_delimiter(character));
    (!is_empty && !row::is_border(text)).then(|| Entry {
        line: line.number,
        puzzle: OneLine::find(text).ok_or(Flaw::NotAPuzzle).and_then(|puzzle| puzzle.read()),
        progress: None,
        title: None,
    })
}

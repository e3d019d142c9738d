//! Reads puzzles in any format, told by content.
//!
//! `layout` decides what an input is. `line` reads puzzles that take one line, `grids` those
//! that take a line for each row, and `markup`, `json` and `solo` the files of other programs.

mod broken_lines;
mod characters;
mod encoding;
mod entry;
mod feed;
mod flaw;
mod grids;
mod headings;
mod json;
mod layout;
mod line;
mod line_counter;
mod lines;
mod markup;
mod respelling;
mod row;
mod solo;
mod symbols;
mod variant;
mod wrapping;

use std::collections::VecDeque;
use std::io::Read;

use ninefold_grid::{Grid, Grids, Size};

pub use self::entry::{Entry, Progress, Run};
pub use self::feed::{Feed, Stored};
pub use self::flaw::{Flaw, MAX_DOCUMENT_BYTES, ReadError};
pub use self::json::is_nested_too_deeply;
use self::layout::LookAhead;
use self::lines::{Line, Lines};
pub use self::variant::Variant;

/// The puzzles of one input, in order. After an error it gives nothing more.
pub struct Reader<'a> {
    ready: VecDeque<Entry>,
    rest: Rest<'a>,
    has_begun: bool,
}

enum Rest<'a> {
    Unread(Box<dyn Feed + 'a>),
    /// What follows the first puzzle on a line of its own.
    AfterFirst(Lines<'a>, LookAhead),
    Collection(Lines<'a>),
    /// A collection with a solution under each puzzle, and its latest puzzle.
    Answered(Lines<'a>, Option<Grid>),
    Failed(ReadError),
    Nothing,
}

impl<'a> Reader<'a> {
    /// Prepares to read. The source needs no buffer of its own.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self::of_feed(Stored(source))
    }

    /// Prepares to read from a writer that may wait for the answer to each line.
    pub fn of_feed(feed: impl Feed + 'a) -> Self {
        Self { ready: VecDeque::new(), rest: Rest::Unread(Box::new(feed)), has_begun: false }
    }

    /// Whether the next entry, or the end, can be had without waiting for the writer.
    pub fn has_next_at_hand(&mut self) -> bool {
        self.take_plain_lines();
        // The puzzles before an error are still answered.
        if let Err(error) = self.read_at_hand(line::entry) {
            self.rest = Rest::Failed(error);
        }
        !self.ready.is_empty() || matches!(self.rest, Rest::Failed(_) | Rest::Nothing)
    }

    /// The next entries, at most this many and only those at hand. It is far quicker than taking them one by one.
    pub fn next_run(&mut self, most: usize) -> Option<Result<Run, ReadError>> {
        let is_first = !self.has_begun;
        let size = match self.peek(line::untitled_entry) {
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
            self.read_at_hand(line::untitled_entry)?;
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
                    line::plain::read(bytes, &mut run.puzzles)
                });
            }
        }
        Ok(())
    }

    /// Takes the plain lines that are at hand by the short cut.
    fn take_plain_lines(&mut self) {
        const AT_ONCE: usize = 64;
        if let Rest::Collection(lines) = &mut self.rest
            && self.ready.is_empty()
        {
            let (mut numbers, mut puzzles) = (Vec::new(), Grids::with_capacity(Size::NINE, 0));
            lines.take_while(&mut numbers, AT_ONCE, |bytes| line::plain::read(bytes, &mut puzzles));
            let entry = |(index, number)| Entry::new(number, Ok(puzzles.grid(index)));
            self.ready.extend(numbers.into_iter().enumerate().map(entry));
        }
    }

    fn peek(&mut self, read: fn(&Line) -> Option<Entry>) -> Result<Option<&Entry>, ReadError> {
        self.has_begun = true;
        while self.ready.is_empty() && !matches!(self.rest, Rest::Nothing) {
            self.advance(read)?;
        }
        Ok(self.ready.front())
    }

    /// Reads up to the next entry, or until it would have to wait for the writer.
    fn read_at_hand(&mut self, read: fn(&Line) -> Option<Entry>) -> Result<(), ReadError> {
        while self.ready.is_empty() && self.rest.can_advance() {
            self.advance(read)?;
        }
        Ok(())
    }

    fn advance(&mut self, read: fn(&Line) -> Option<Entry>) -> Result<(), ReadError> {
        let ready = &mut self.ready;
        self.rest = match std::mem::replace(&mut self.rest, Rest::Nothing) {
            Rest::Unread(source) => layout::begin(Lines::new(source)?, ready)?,
            Rest::AfterFirst(lines, ahead) => ahead.advance(lines, ready)?,
            Rest::Collection(mut lines) => {
                let Some(line) = lines.next()? else { return Ok(()) };
                ready.extend(read(&line));
                Rest::Collection(lines)
            }
            Rest::Answered(mut lines, mut latest) => {
                let Some(line) = lines.next()? else { return Ok(()) };
                ready.extend(line::entry_unless_answer(&line, &mut latest));
                Rest::Answered(lines, latest)
            }
            Rest::Failed(error) => return Err(error),
            Rest::Nothing => Rest::Nothing,
        };
        Ok(())
    }
}

impl Rest<'_> {
    /// Whether more can be read without waiting for the writer.
    fn can_advance(&mut self) -> bool {
        match self {
            // It is worth a moment to learn whether the first puzzle is the only one.
            Self::AfterFirst(lines, _) => lines.has_line_at_hand() || lines.goes_on_soon(),
            Self::Collection(lines) | Self::Answered(lines, _) => lines.has_line_at_hand(),
            Self::Unread(_) | Self::Failed(_) | Self::Nothing => false,
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.take_plain_lines();
        match self.peek(line::entry) {
            Ok(_) => self.ready.pop_front().map(Ok),
            Err(error) => Some(Err(error)),
        }
    }
}

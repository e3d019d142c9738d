//! Hands out the puzzles of an input, one by one or in runs.

use std::collections::VecDeque;
use std::io::{Cursor, Read};

use ninefold_grid::{Grids, Size};
use ninefold_rules::Puzzle;

use super::entry::{Entry, Run};
use super::feed::{Feed, Stored};
use super::flaw::ReadError;
use super::formats::{Choice, InputFormat};
use super::lines::Lines;
use super::text::{Text, Wanted};

/// The puzzles of one input, in order. After an error it gives nothing more.
pub struct Reader<'a> {
    ready: VecDeque<Entry>,
    rest: Rest<'a>,
}

enum Rest<'a> {
    Unread(Box<dyn Feed + 'a>, Choice),
    Text(Box<Text<'a>>),
    Failed(ReadError),
    Nothing,
}

impl<'a> Reader<'a> {
    /// Prepares to read. The source needs no buffer of its own.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self::of_feed(Stored(source, None), None)
    }

    /// Prepares to read from a writer that may wait for the answer to each line, in one format or any.
    pub fn of_feed(feed: impl Feed + 'a, format: Option<&'static InputFormat>) -> Self {
        Self { ready: VecDeque::new(), rest: Rest::Unread(Box::new(feed), Choice::of(format)) }
    }

    /// Whether the next entry, or the end, can be had without waiting for the writer.
    pub fn has_next_at_hand(&mut self) -> bool {
        self.take_plain_lines();
        self.read_at_hand(Wanted::Everything);
        !self.ready.is_empty() || matches!(self.rest, Rest::Failed(_) | Rest::Nothing)
    }

    /// The next entries, at most this many and only those at hand. It is far quicker than taking them one by one.
    pub fn next_run(&mut self, most: usize) -> Option<Result<Run, ReadError>> {
        let is_first = matches!(self.rest, Rest::Unread(..));
        let kind = |puzzle: &Puzzle| (puzzle.size(), puzzle.rules().is_classic());
        let (size, is_classic) = match self.peek(Wanted::Givens) {
            Ok(entry) => entry?.puzzle.as_ref().map_or((Size::NINE, true), kind),
            Err(error) => return Some(Err(error)),
        };
        let mut run = Run::new(size, most);
        while run.lines.len() < most && run.flaw.is_none() {
            self.read_at_hand(Wanted::Givens);
            let fits = |entry: &mut Entry| {
                entry.puzzle.as_ref().ok().is_none_or(|it| kind(it) == (size, is_classic))
            };
            let Some(entry) = self.ready.pop_front_if(fits) else { break };
            run.push(entry);
            if let Rest::Text(text) = &mut self.rest
                && self.ready.is_empty()
                && run.flaw.is_none()
                && is_classic
            {
                text.take_plain_lines(&mut run.puzzles, &mut run.lines, most);
            }
        }
        run.is_whole_input =
            is_first && self.ready.is_empty() && matches!(self.rest, Rest::Nothing);
        Some(Ok(run))
    }

    fn take_plain_lines(&mut self) {
        const AT_ONCE: usize = 64;
        if let Rest::Text(text) = &mut self.rest
            && self.ready.is_empty()
        {
            let (mut numbers, mut puzzles) = (Vec::new(), Grids::with_capacity(Size::NINE, 0));
            text.take_plain_lines(&mut puzzles, &mut numbers, AT_ONCE);
            let entry = |(index, number)| Entry::new(number, Ok(puzzles.grid(index)));
            self.ready.extend(numbers.into_iter().enumerate().map(entry));
        }
    }

    /// The puzzles before an error come first.
    fn peek(&mut self, wanted: Wanted) -> Result<Option<&Entry>, ReadError> {
        while self.ready.is_empty() {
            match std::mem::replace(&mut self.rest, Rest::Nothing) {
                Rest::Failed(error) => return Err(error),
                Rest::Nothing => break,
                rest => self.rest = rest.advance(wanted, &mut self.ready),
            }
        }
        Ok(self.ready.front())
    }

    /// Reads up to the next entry, or until it would have to wait for the writer.
    fn read_at_hand(&mut self, wanted: Wanted) {
        while self.ready.is_empty() && self.rest.can_advance() {
            self.rest =
                std::mem::replace(&mut self.rest, Rest::Nothing).advance(wanted, &mut self.ready);
        }
    }
}

impl<'a> Rest<'a> {
    fn can_advance(&mut self) -> bool {
        match self {
            Self::Text(text) => text.can_advance(),
            Self::Unread(..) | Self::Failed(_) | Self::Nothing => false,
        }
    }

    fn advance(self, wanted: Wanted, ready: &mut VecDeque<Entry>) -> Self {
        match self {
            Self::Unread(feed, choice) => Self::begin(feed, choice, ready),
            Self::Text(mut text) => text
                .advance(wanted, ready)
                .map(|goes_on| if goes_on { Self::Text(text) } else { Self::Nothing }),
            ended => Ok(ended),
        }
        .unwrap_or_else(Self::Failed)
    }

    /// Reads a document whole, and leaves any other text to be read as it comes.
    fn begin(
        feed: Box<dyn Feed + 'a>,
        choice: Choice,
        ready: &mut VecDeque<Entry>,
    ) -> Result<Self, ReadError> {
        let mut lines = Lines::new(feed)?;
        if let Some(read) = choice.binary_reader(lines.opening())? {
            *ready = choice.entries(|search| read(&lines.into_bytes()?, search))?;
            return Ok(Self::Nothing);
        }
        let mut first = lines.first()?;
        if choice.may_be_document(&first, lines.opening()) {
            let document = lines.into_document(&first)?;
            if let Some(read) = choice.document_reader(&document) {
                *ready = choice.entries(|search| read(&document, search))?;
                return Ok(Self::Nothing);
            }
            lines = Lines::new(Box::new(Stored(Cursor::new(document), None)))?;
            first = lines.first()?;
        }
        Ok(Self::Text(Box::new(Text::new(first, lines, choice.search()))))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.take_plain_lines();
        match self.peek(Wanted::Everything) {
            Ok(_) => self.ready.pop_front().map(Ok),
            Err(error) => Some(Err(error)),
        }
    }
}

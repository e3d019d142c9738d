//! Turns bytes into numbered lines of plain text, whatever saved them.

use std::io::{self, BufRead, BufReader};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::flaw::MAX_LINE_BYTES;
use super::{Feed, MAX_DOCUMENT_BYTES, ReadError, Stored, characters, encoding, wrapping};

pub(super) struct Line {
    pub(super) number: usize,
    /// In plain characters, and without the markup or code around its cells.
    pub(super) text: String,
    original: Option<Box<str>>,
}

impl Line {
    pub(super) fn new(number: usize, original: String) -> Self {
        let plain = characters::plain(&original);
        match wrapping::removed(plain.as_ref().unwrap_or(&original)).or(plain) {
            Some(text) => Self { number, text, original: Some(original.into()) },
            None => Self { number, text: original, original: None },
        }
    }

    /// As it was written, which is how a title should read.
    pub(super) fn original(&self) -> &str {
        self.original.as_deref().unwrap_or(&self.text).trim_start_matches('\u{FEFF}')
    }
}

pub(super) struct Lines<'a> {
    source: BufReader<Box<dyn Feed + 'a>>,
    number: usize,
    bytes_read: usize,
    follows_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: Box<dyn Feed + 'a>) -> io::Result<Self> {
        let mut source = BufReader::with_capacity(MAX_LINE_BYTES, source);
        if let wide @ Some(_) = encoding::utf_16(source.fill_buf()?) {
            let decoder = DecodeReaderBytesBuilder::new().encoding(wide).build(source);
            source = BufReader::new(Box::new(Stored(decoder)));
        }
        Ok(Self { source, number: 0, bytes_read: 0, follows_return: false })
    }

    /// Whether the next line can be read without waiting for the writer.
    pub(super) fn has_line_at_hand(&mut self) -> bool {
        self.finish_line_end();
        !self.source.is_live() || memchr::memchr2(b'\n', b'\r', self.source.buffer()).is_some()
    }

    /// Whether the writer has stopped at the end of a line, as one does who waits for an answer.
    pub(super) fn has_paused(&mut self) -> bool {
        self.finish_line_end();
        self.source.has_paused()
    }

    /// Whether the writer has just finished a line, and then at once ends or begins another.
    pub(super) fn goes_on_soon(&mut self) -> bool {
        !self.has_paused() && self.source.buffer().is_empty()
    }

    /// Offers the bytes of the lines at hand, for as long as `take` says how many it used, and
    /// notes the number of each line taken.
    pub(super) fn take_while(
        &mut self,
        numbers: &mut Vec<usize>,
        most: usize,
        mut take: impl FnMut(&[u8]) -> Option<usize>,
    ) {
        self.finish_line_end();
        let available = self.source.buffer();
        let mut used = 0;
        while numbers.len() < most
            && let Some(length) = take(&available[used..])
        {
            used += length;
            self.number += 1;
            numbers.push(self.number);
        }
        self.source.consume(used);
    }

    /// Drops the LF of a CRLF, if it has come.
    fn finish_line_end(&mut self) {
        if let [next, ..] = *self.source.buffer()
            && std::mem::take(&mut self.follows_return)
            && next == b'\n'
        {
            self.source.consume(1);
        }
    }

    /// The next line of a collection.
    pub(super) fn next(&mut self) -> Result<Option<Line>, ReadError> {
        Ok(self.next_text(|_| false)?.map(|text| Line::new(self.number, text)))
    }

    /// The next line of what may be a document, which has a limit as a whole.
    pub(super) fn next_of_document(&mut self) -> Result<Option<Line>, ReadError> {
        let line = self.next()?;
        if self.bytes_read > MAX_DOCUMENT_BYTES { Err(ReadError::TooLarge) } else { Ok(line) }
    }

    /// The first line with anything on it. JSON and XML may be all on one line.
    pub(super) fn first(&mut self) -> Result<Option<Line>, ReadError> {
        let opens_structure = |bytes: &[u8]| {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            matches!(bytes.trim_ascii_start(), [b'<' | b'{' | b'[', ..])
        };
        while let Some(text) = self.next_text(opens_structure)? {
            if self.bytes_read > MAX_DOCUMENT_BYTES {
                return Err(ReadError::TooLarge);
            }
            if !text.trim_start_matches('\u{FEFF}').is_empty() {
                return Ok(Some(Line::new(self.number, text)));
            }
        }
        Ok(None)
    }

    /// The whole document as it was written, given its first line.
    pub(super) fn into_document(mut self, first: &Line) -> Result<String, ReadError> {
        let mut document = "\n".repeat(first.number - 1) + first.original();
        while let Some(text) = self.next_text(|_| true)? {
            if self.bytes_read > MAX_DOCUMENT_BYTES {
                return Err(ReadError::TooLarge);
            }
            document.extend(["\n", &text]);
        }
        Ok(document)
    }

    /// The next line, ended by LF, CRLF, CR or the end of the input.
    fn next_text(&mut self, may_be_long: fn(&[u8]) -> bool) -> Result<Option<String>, ReadError> {
        if self.follows_return {
            self.source.fill_buf()?;
            self.finish_line_end();
        }
        self.number += 1;
        let mut bytes = Vec::new();
        loop {
            let available = self.source.fill_buf()?;
            if available.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            let end = memchr::memchr2(b'\n', b'\r', available);
            let is_whole = end.is_some() || available.is_empty();
            self.follows_return = end.is_some_and(|end| available[end] == b'\r');
            bytes.extend_from_slice(&available[..end.unwrap_or(available.len())]);
            let used = end.map_or(available.len(), |end| end + 1);
            self.source.consume(used);
            self.bytes_read = self.bytes_read.saturating_add(used);
            if bytes.len() > MAX_LINE_BYTES && !may_be_long(&bytes) {
                return Err(ReadError::LineTooLong(self.number));
            }
            if bytes.len() > MAX_DOCUMENT_BYTES {
                return Err(ReadError::TooLarge);
            }
            if is_whole {
                return Ok(Some(encoding::decode(bytes)));
            }
        }
    }
}

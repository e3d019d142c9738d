//! Turns bytes into numbered lines, whatever saved them.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::feed::{Feed, Stored};
use super::flaw::{FileKind, MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, ReadError};
use super::line::Line;

pub(super) struct Lines<'a> {
    source: BufReader<Box<dyn Feed + 'a>>,
    /// The start of the next line, where it has been taken out of the buffer.
    begun: Vec<u8>,
    /// The encoding of the lines that are not UTF-8, once there has been one.
    legacy: Option<&'static Encoding>,
    number: usize,
    bytes_read: usize,
    follows_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: Box<dyn Feed + 'a>) -> io::Result<Self> {
        let mut source = BufReader::with_capacity(MAX_LINE_BYTES, source);
        let opening = source.fill_buf()?;
        if let (None, wide @ Some(_)) = (FileKind::of(opening), utf_16(opening)) {
            let decoder = DecodeReaderBytesBuilder::new().encoding(wide).build(source);
            source = BufReader::new(Box::new(Stored(decoder, None)));
        }
        Ok(Self {
            source,
            begun: Vec::new(),
            legacy: None,
            number: 0,
            bytes_read: 0,
            follows_return: false,
        })
    }

    /// The next bytes, as far as they are at hand.
    pub(super) fn opening(&self) -> &[u8] {
        self.source.buffer()
    }

    /// Whether the next line can be read without waiting for the writer.
    pub(super) fn has_line_at_hand(&mut self) -> bool {
        self.finish_line_end();
        !self.source.is_live() || memchr::memchr2(b'\n', b'\r', self.source.buffer()).is_some()
    }

    /// Whether the writer has stopped before the end of the next line, as one does who waits for an answer.
    pub(super) fn has_paused(&mut self) -> io::Result<bool> {
        while !self.has_line_at_hand() && self.begun.len() <= MAX_LINE_BYTES {
            self.begun.extend_from_slice(self.source.buffer());
            self.source.consume(self.source.buffer().len());
            if self.source.has_paused() {
                return Ok(true);
            }
            if self.source.fill_buf()?.is_empty() {
                break;
            }
        }
        Ok(false)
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
        let available = if self.begun.is_empty() { self.source.buffer() } else { &[] };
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

    pub(super) fn next(&mut self) -> Result<Option<Line>, ReadError> {
        Ok(self.next_text(|_| false)?.map(|text| Line::new(self.number, text)))
    }

    /// Only a collection may be of any length. A file that is known to be none need not be read to the limit.
    pub(super) fn check_limit(&self, is_document: bool) -> Result<(), ReadError> {
        let length = self.source.length().filter(|_| is_document).unwrap_or(self.bytes_read as u64);
        if length > MAX_DOCUMENT_BYTES as u64 { Err(ReadError::TooLarge) } else { Ok(()) }
    }

    /// The first line with anything on it but a Markdown fence. JSON and XML may be all on one line.
    pub(super) fn first(&mut self) -> Result<Line, ReadError> {
        let opens_structure = |bytes: &[u8]| {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            matches!(bytes.trim_ascii_start(), [b'<' | b'{' | b'[', ..])
        };
        while let Some(text) = self.next_text(opens_structure)? {
            self.check_limit(false)?;
            let content = text.trim_start_matches('\u{FEFF}');
            let language = content.strip_prefix("```").map(str::trim);
            if !content.is_empty() && !language.is_some_and(|it| it.chars().all(char::is_lowercase))
            {
                return Ok(Line::new(self.number, text));
            }
        }
        Err(ReadError::NoPuzzle)
    }

    /// The whole document as it was written, given its first line.
    pub(super) fn into_document(mut self, first: &Line) -> Result<String, ReadError> {
        let mut document = "\n".repeat(first.number - 1) + first.original();
        while let Some(text) = self.next_text(|_| true)? {
            self.check_limit(false)?;
            document.extend(["\n", &text]);
        }
        if document.trim_end().ends_with("```") {
            document.truncate(document.trim_end().trim_end_matches('`').len());
        }
        Ok(document)
    }

    pub(super) fn into_bytes(self) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        self.source.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_DOCUMENT_BYTES { Err(ReadError::TooLarge) } else { Ok(bytes) }
    }

    /// The next line, ended by LF, CRLF, CR or the end of the input.
    fn next_text(&mut self, may_be_long: fn(&[u8]) -> bool) -> Result<Option<String>, ReadError> {
        if self.follows_return {
            self.source.fill_buf()?;
            self.finish_line_end();
        }
        self.number += 1;
        let mut bytes = std::mem::take(&mut self.begun);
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
                return Ok(Some(
                    String::from_utf8(bytes).unwrap_or_else(|it| self.decode(it.as_bytes())),
                ));
            }
        }
    }

    fn decode(&mut self, line: &[u8]) -> String {
        let encoding = self.legacy.get_or_insert_with(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            for bytes in [line, b"\n", self.source.buffer()] {
                detector.feed(bytes, false);
            }
            // Most such text is a title of a few characters, and likeliest to be Chinese.
            detector.guess(Some(b"cn"), Utf8Detection::Deny)
        });
        encoding.decode_without_bom_handling(line).0.into_owned()
    }
}

/// The detector knows no UTF-16. With no byte-order mark, the zero beside each ASCII character gives it away.
fn utf_16(opening: &[u8]) -> Option<&'static Encoding> {
    /// Enough to get past a long title in another script.
    const SAMPLE: usize = 2048;
    /// A stray zero is not enough: one character in this many must be ASCII.
    const SPARSEST: usize = 16;
    let units = || opening.as_chunks().0.iter().take(SAMPLE);
    let little = units().filter(|unit| matches!(unit, [1..=0x7F, 0])).count();
    let big = units().filter(|unit| matches!(unit, [0, 1..=0x7F])).count();
    let (encoding, ascii) = if little >= big { (UTF_16LE, little) } else { (UTF_16BE, big) };
    let marked = Encoding::for_bom(opening).filter(|&(_, length)| length == 2);
    marked
        .map(|(it, _)| it)
        .or((ascii > 1 && ascii * SPARSEST >= units().len()).then_some(encoding))
}

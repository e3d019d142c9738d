//! Turns bytes into numbered lines of plain text, whatever saved them.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::ReadError;
use crate::entry::MAX_LINE_BYTES;

pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
}

pub(crate) struct Lines<'a> {
    source: Box<dyn BufRead + Send + 'a>,
    number: usize,
    bytes_read: usize,
    follows_return: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: impl Read + Send + 'a) -> io::Result<Self> {
        let mut source = BufReader::with_capacity(MAX_LINE_BYTES, source);
        // With no byte-order mark, the zero beside each ASCII character gives UTF-16 away.
        let wide = match source.fill_buf()? {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] => Some(UTF_16LE),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(UTF_16BE),
            _ => None,
        };
        let source: Box<dyn BufRead + Send> = match wide {
            Some(_) => Box::new(BufReader::new(
                DecodeReaderBytesBuilder::new().encoding(wide).build(source),
            )),
            None => Box::new(source),
        };
        Ok(Self { source, number: 0, bytes_read: 0, follows_return: false })
    }

    pub(crate) fn bytes_read(&self) -> usize {
        self.bytes_read
    }

    /// Offers the bytes of line after line, for as long as `take` says how many it used, and
    /// notes the number of each line taken.
    pub(crate) fn take_while(
        &mut self,
        numbers: &mut Vec<usize>,
        most: usize,
        mut take: impl FnMut(&[u8]) -> Option<usize>,
    ) -> io::Result<()> {
        self.finish_line_end()?;
        let available = self.source.fill_buf()?;
        let mut used = 0;
        while numbers.len() < most
            && let Some(length) = take(&available[used..])
        {
            used += length;
            self.number += 1;
            numbers.push(self.number);
        }
        self.source.consume(used);
        Ok(())
    }

    fn finish_line_end(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.follows_return) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        Ok(())
    }

    /// The next line, ended by LF, CRLF, CR or the end of the input.
    pub(crate) fn next(&mut self) -> Result<Option<Line>, ReadError> {
        self.finish_line_end()?;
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
            self.bytes_read += used;
            if bytes.len() > MAX_LINE_BYTES {
                return Err(ReadError::LineTooLong(self.number));
            }
            if is_whole {
                return Ok(Some(Line { number: self.number, text: plain_text(&bytes) }));
            }
        }
    }
}

fn plain_text(bytes: &[u8]) -> String {
    let text = decode(bytes);
    // Nearly every line is plain already, and collections run to millions of them.
    if text.is_ascii() && memchr::memchr3(b'\x0B', b'\x0C', b'\x1A', bytes).is_none() {
        return text.into_owned();
    }
    text.chars().filter_map(plain_character).collect()
}

/// UTF-8, or else what Chinese and Western Windows save by default.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map(Cow::Borrowed)
        .ok()
        .or_else(|| GB18030.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Undoes what input methods and word processors do to typed characters.
fn plain_character(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{AD}' | '\x1A' => None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '。' | '·' | '•' | '・' | '□' => Some('.'),
        '、' => Some(','),
        '–' | '—' | '−' => Some('-'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '\t' => Some('\t'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

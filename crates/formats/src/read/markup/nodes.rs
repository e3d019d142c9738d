//! The elements and texts of a document, in order.
//!
//! Entities that a document declares are left as they are written, so none can expand.

use quick_xml::escape::{resolve_xml_entity, unescape_with};
use quick_xml::events::{BytesStart, Event};

use super::Stop;
use crate::read::flaw::MAX_NESTING;
use crate::read::line_counter::LineCounter;

/// The elements of HTML that need not be closed.
const LEFT_OPEN: [&str; 26] = [
    "area", "base", "br", "col", "colgroup", "dd", "dt", "embed", "hr", "img", "input", "li",
    "link", "meta", "option", "p", "param", "source", "tbody", "td", "tfoot", "th", "thead", "tr",
    "track", "wbr",
];

pub(super) enum XmlNode<'a> {
    Open(Element<'a>),
    /// A piece of text, and its line.
    Text(String, usize),
    Close(String),
}

pub(super) struct Element<'a> {
    /// In lower case, and without a namespace.
    pub(super) name: String,
    pub(super) line: usize,
    tag: BytesStart<'a>,
}

impl Element<'_> {
    /// The names, in lower case, and the values.
    pub(super) fn attributes(&self) -> impl Iterator<Item = (String, String)> {
        let mut attributes = self.tag.html_attributes();
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|attribute| {
            (name_of(attribute.key.as_ref()), unescaped(&String::from_utf8_lossy(&attribute.value)))
        })
    }

    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        self.attributes().find(|(other, _)| other == name).map(|(_, value)| value)
    }
}

pub(super) struct Nodes<'a> {
    document: &'a str,
    /// Where the parser's input starts in the document.
    start: usize,
    parser: quick_xml::Reader<&'a [u8]>,
    is_lenient: bool,
    lines: LineCounter<'a>,
    depth: usize,
    has_ended: bool,
}

impl<'a> Nodes<'a> {
    pub(super) fn of_xml(document: &'a str) -> Self {
        Self::new(document, false)
    }

    pub(super) fn of_html(document: &'a str) -> Self {
        Self::new(document, true)
    }

    fn new(document: &'a str, is_lenient: bool) -> Self {
        let (parser, lines) = (parser(document, is_lenient), LineCounter::new(document));
        Self { document, start: 0, parser, is_lenient, lines, depth: 0, has_ended: false }
    }

    fn offset(&self) -> usize {
        self.start + self.parser.buffer_position() as usize
    }

    /// Passes over a script or a style, in which `<` opens nothing.
    pub(super) fn skip_content_of(&mut self, element: &Element<'_>) {
        let rest = self.document.get(self.offset()..).unwrap_or_default();
        let name = element.name.as_bytes();
        let closes = |&at: &usize| {
            rest.as_bytes()
                .get(at + 2..at + 2 + name.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(name))
        };
        let end = rest.match_indices("</").map(|(at, _)| at).find(closes).unwrap_or(rest.len());
        self.start = self.offset() + end;
        self.parser = parser(&rest[end..], self.is_lenient);
    }

    fn nests(&self, name: &str) -> usize {
        usize::from(!self.is_lenient || !LEFT_OPEN.contains(&name))
    }

    fn advance(&mut self) -> Result<Option<XmlNode<'a>>, Stop> {
        loop {
            let line = self.lines.line_at(self.offset());
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            return Ok(Some(match self.parser.read_event() {
                Ok(Event::Start(tag)) => {
                    let name = name_of(tag.local_name().as_ref());
                    self.depth += self.nests(&name);
                    if self.depth > MAX_NESTING {
                        return Err(Stop::TooDeep);
                    }
                    XmlNode::Open(Element { name, line, tag })
                }
                Ok(Event::End(tag)) => {
                    let name = name_of(tag.local_name().as_ref());
                    self.depth = self.depth.saturating_sub(self.nests(&name));
                    XmlNode::Close(name)
                }
                Ok(Event::Text(content)) => XmlNode::Text(text(&content), line),
                Ok(Event::CData(content)) => XmlNode::Text(text(&content), line),
                Ok(Event::GeneralRef(name)) => {
                    XmlNode::Text(unescaped(&format!("&{};", text(&name))), line)
                }
                Ok(Event::Eof) if self.depth == 0 || self.is_lenient => return Ok(None),
                Ok(Event::Eof) | Err(_) => return Err(Stop::Damaged(line)),
                Ok(_) => continue,
            }));
        }
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Result<XmlNode<'a>, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        let node = if self.has_ended { None } else { self.advance().transpose() };
        self.has_ended = !matches!(node, Some(Ok(_)));
        node
    }
}

fn parser(text: &str, is_lenient: bool) -> quick_xml::Reader<&[u8]> {
    let mut parser = quick_xml::Reader::from_str(text);
    let config = parser.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    (config.check_end_names, config.allow_unmatched_ends) = (!is_lenient, is_lenient);
    parser
}

fn name_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).to_ascii_lowercase()
}

fn unescaped(text: &str) -> String {
    let resolve = |name: &str| match name {
        "nbsp" | "ensp" | "emsp" | "thinsp" => Some(" "),
        "middot" | "bull" => Some("."),
        "ndash" | "mdash" => Some("-"),
        _ => resolve_xml_entity(name),
    };
    unescape_with(text, resolve).map_or_else(|_| text.to_owned(), Into::into)
}

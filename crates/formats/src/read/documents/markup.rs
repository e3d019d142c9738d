//! The elements and texts of HTML or XML, in order.
//!
//! Entities that a document declares are left as they are written, so none can expand.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::line_counter::LineCounter;
use crate::read::ReadError;
use crate::read::flaw::MAX_NESTING;

/// The elements of HTML that need not be closed.
const LEFT_OPEN: [&str; 26] = [
    "area", "base", "br", "col", "colgroup", "dd", "dt", "embed", "hr", "img", "input", "li",
    "link", "meta", "option", "p", "param", "source", "tbody", "td", "tfoot", "th", "thead", "tr",
    "track", "wbr",
];
/// Later attributes of an element are passed over.
const MOST_ATTRIBUTES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Html,
    Xml,
}

pub(crate) enum Node {
    Open(Element),
    /// A piece of text, and its line.
    Text(String, usize),
    Close(String),
    /// XML breaks off at this line.
    Break(usize),
}

#[derive(Default)]
pub(crate) struct Element {
    /// In lower case, and without a namespace, as the names of its attributes are.
    pub(crate) name: String,
    pub(crate) line: usize,
    pub(crate) attributes: Vec<(String, String)>,
}

impl Element {
    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.attribute(name)?.parse().ok()
    }
}

/// Whether a document that starts so is markup. `<8>` is a given in a pencil-mark grid, and so is `<A>`.
pub(crate) fn opens(document: &str) -> bool {
    let Some(tag) = document.strip_prefix('<') else { return false };
    let is_digit = tag.get(1..2) == Some(">") && !document.contains("</");
    tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '?' || c == '!') && !is_digit
}

/// The name of a document's first element.
pub(crate) fn root(document: &str) -> Option<String> {
    opens(document).then(|| nodes(document, Dialect::Xml))?.find_map(|node| match node {
        Ok(Node::Open(element)) => Some(element.name),
        _ => None,
    })
}

pub(crate) fn nodes(
    document: &str,
    dialect: Dialect,
) -> impl Iterator<Item = Result<Node, ReadError>> {
    let (mut lines, mut element) = (LineCounter::new(document), Element::default());
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let name = move |bytes: &[u8]| text(bytes.rsplit(|&byte| byte == b':').next().unwrap_or(bytes));
    let mut emitter = CallbackEmitter::new(move |event: CallbackEvent<'_>, span: Span<usize>| {
        let has_room = element.attributes.len() < MOST_ATTRIBUTES;
        let node = match event {
            CallbackEvent::OpenStartTag { name: bytes } => {
                element = Element {
                    name: name(bytes),
                    line: lines.line_at(span.start),
                    attributes: Vec::new(),
                };
                None
            }
            CallbackEvent::AttributeName { name: bytes } if has_room => {
                element.attributes.push((name(bytes), String::new()));
                None
            }
            CallbackEvent::AttributeValue { value } if has_room => {
                element.attributes.last_mut()?.1 = text(value);
                None
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                let close = self_closing.then(|| Node::Close(element.name.clone()));
                return Some([Some(Node::Open(std::mem::take(&mut element))), close]);
            }
            CallbackEvent::EndTag { name: bytes } => Some(Node::Close(name(bytes))),
            CallbackEvent::String { value } => {
                Some(Node::Text(text(value), lines.line_at(span.start)))
            }
            // HTML has no CDATA, so its tokenizer takes that for a comment.
            CallbackEvent::Comment { value } => {
                (value.strip_prefix(b"[CDATA[").and_then(|it| it.strip_suffix(b"]]")))
                    .map(|value| Node::Text(text(value), lines.line_at(span.start)))
            }
            _ => None,
        };
        Some([Some(node?), None])
    });
    emitter.naively_switch_states(dialect == Dialect::Html);
    let nodes = Tokenizer::new_with_emitter(document, emitter).flatten().flatten().flatten();
    let mut depth = 0_usize;
    nodes.map(Some).chain([None]).filter_map(move |node| {
        let nests = |name: &str| usize::from(dialect == Dialect::Xml || !LEFT_OPEN.contains(&name));
        match &node {
            Some(Node::Open(element)) => depth += nests(&element.name),
            Some(Node::Close(name)) => depth = depth.saturating_sub(nests(name)),
            None if depth > 0 && dialect == Dialect::Xml => {
                return Some(Ok(Node::Break(document.trim_end().lines().count())));
            }
            _ => {}
        }
        node.map(|node| if depth > MAX_NESTING { Err(ReadError::TooDeep) } else { Ok(node) })
    })
}

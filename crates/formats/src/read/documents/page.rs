//! A web page, or XML of no known kind, read as the text that it shows.

use ninefold_grid::Size;

use super::markup::{Dialect, Element, Node, nodes};
use crate::read::flaw::MAX_LINE_BYTES;
use crate::read::symbols::CELL_BREAK;
use crate::read::{Line, ReadError, Search};

/// The elements that do not start a line.
const INLINE: [&str; 14] = [
    "a", "b", "big", "code", "em", "font", "i", "input", "mark", "small", "span", "strong", "tt",
    "u",
];

struct Page<'a> {
    search: &'a mut Search,
    /// The line that is being written, and where it starts in the document.
    text: String,
    number: usize,
    /// How many cells the open row of a table has so far.
    cells: Option<usize>,
}

pub(crate) fn read(document: &str, search: &mut Search) -> Result<(), ReadError> {
    let (mut page, mut is_code) =
        (Page { search, text: String::new(), number: 1, cells: None }, false);
    for node in nodes(document, Dialect::Html) {
        match node? {
            Node::Open(element) => {
                is_code = matches!(element.name.as_str(), "script" | "style");
                page.open(&element)?;
            }
            // A script may hold the puzzle whose solution is on the page.
            Node::Text(text, number) if is_code => page.search.pass_over(number, &text)?,
            Node::Text(text, number) => page.write(&text, number)?,
            Node::Close(name) => {
                is_code = false;
                page.close(&name)?;
            }
            Node::Break(_) => {}
        }
    }
    page.close("table")
}

impl Page<'_> {
    fn open(&mut self, element: &Element) -> Result<(), ReadError> {
        match (element.name.as_str(), &mut self.cells) {
            // A page may be laid out in a table, with a typed grid in one cell.
            ("tr" | "table" | "pre", _) => {
                self.close("tr")?;
                (self.cells, self.number) = ((element.name == "tr").then_some(0), element.line);
            }
            ("td" | "th", Some(count)) => {
                self.text += if *count > 0 { CELL_BREAK } else { "" };
                *count += 1;
            }
            ("input", Some(_)) => {
                self.write(element.attribute("value").unwrap_or_default(), element.line)?
            }
            (name, _) => self.close(name)?,
        }
        // A page links to other puzzles than its own, so links are passed over.
        let is_data =
            |(name, value): &&(String, String)| name != "href" && value.len() >= Size::FOUR.area();
        for (_, value) in element.attributes.iter().filter(is_data) {
            let line = Line::new(element.line, value.clone());
            match self.search.layouts().attempt(&line, false).is_some_and(|it| it.puzzle.is_ok()) {
                true => self.search.push(line)?,
                false if self.cells.is_none() => self.search.pass_over(element.line, value)?,
                false => {}
            }
        }
        Ok(())
    }

    fn write(&mut self, text: &str, number: usize) -> Result<(), ReadError> {
        for (offset, piece) in text.split('\n').enumerate() {
            if offset > 0 && self.cells.is_none() {
                self.end_line()?;
            }
            if self.text.is_empty() && self.cells.is_none() {
                self.number = number + offset;
            }
            if self.text.len() <= MAX_LINE_BYTES {
                self.text += if self.cells.is_some() { piece.trim() } else { piece };
            }
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), ReadError> {
        self.cells = self.cells.filter(|_| !matches!(name, "tr" | "table"));
        if self.cells.is_none() && !INLINE.contains(&name) { self.end_line() } else { Ok(()) }
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        let text = std::mem::take(&mut self.text);
        if text.trim().is_empty() { Ok(()) } else { self.search.push(Line::new(self.number, text)) }
    }
}

//! A web page, or XML of no known kind, read as the text that it shows.

use super::Stop;
use super::nodes::{Element, Nodes, XmlNode};
use crate::read::lines::Line;
use crate::read::{Entry, grids, line};

/// The elements that do not start a line.
const INLINE: [&str; 14] = [
    "a", "b", "big", "code", "em", "font", "i", "input", "mark", "small", "span", "strong", "tt",
    "u",
];

#[derive(Default)]
struct HtmlText {
    lines: Vec<Line>,
    /// The line that is being written, and where it starts in the document.
    text: String,
    number: usize,
    /// The cells of the table row that is open.
    row: Option<Vec<String>>,
}

pub(super) fn read(document: &str, entries: &mut Vec<Entry>) -> Result<(), Stop> {
    let (mut nodes, mut page) = (Nodes::of_html(document), HtmlText::default());
    let mut outcome = Ok(());
    while let Some(node) = nodes.next() {
        match node {
            Ok(XmlNode::Open(element)) if matches!(element.name.as_str(), "script" | "style") => {
                nodes.skip_content_of(&element);
            }
            Ok(XmlNode::Open(element)) => page.open(&element),
            Ok(XmlNode::Text(text, number)) => page.write(&text, number),
            Ok(XmlNode::Close(name)) => page.close(&name),
            Err(stop) => outcome = Err(stop),
        }
    }
    page.close("table");
    entries.extend(grids::read(&page.lines));
    outcome
}

impl HtmlText {
    fn open(&mut self, element: &Element<'_>) {
        match (element.name.as_str(), &mut self.row) {
            ("tr" | "table", _) => {
                self.end_row();
                self.row = (element.name == "tr").then(Vec::new);
                self.number = element.line;
            }
            ("td" | "th", Some(cells)) => cells.push(String::new()),
            ("input", Some(_)) => {
                self.write(&element.attribute("value").unwrap_or_default(), element.line)
            }
            // A page may be laid out in a table, with a typed grid in one cell.
            ("pre", _) => self.end_row(),
            (name, None) if !INLINE.contains(&name) => self.end_line(),
            _ => {}
        }
        // A page links to other puzzles than its own, so links are passed over.
        for (_, value) in element.attributes().filter(|(name, _)| name != "href") {
            let line = Line::new(element.line, value);
            if line::sure_entry(&line, false).is_some_and(|entry| entry.puzzle.is_ok()) {
                self.lines.push(line);
            }
        }
    }

    fn write(&mut self, text: &str, number: usize) {
        if let Some(cells) = &mut self.row {
            cells.last_mut().into_iter().for_each(|cell| *cell += text);
            return;
        }
        for (offset, piece) in text.split('\n').enumerate() {
            if offset > 0 {
                self.end_line();
            }
            if self.text.is_empty() {
                self.number = number + offset;
            }
            self.text += piece;
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "tr" | "table" => self.end_row(),
            _ if self.row.is_none() && !INLINE.contains(&name) => self.end_line(),
            _ => {}
        }
    }

    fn end_row(&mut self) {
        self.end_line();
        if let Some(cells) = self.row.take() {
            let cells: Vec<String> =
                cells.iter().map(|cell| cell.trim().replace(['\n', '\t'], " ")).collect();
            self.lines.push(Line::new(self.number, cells.join("\t")));
        }
    }

    fn end_line(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.trim().is_empty() {
            self.lines.push(Line::new(self.number, text));
        }
    }
}

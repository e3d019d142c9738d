//! A line of text, without what forums, typesetters and input methods put around its cells.

use ninefold_grid::Size;

use super::characters;
use super::symbols::is_separator;

pub(crate) struct Line {
    pub(super) number: usize,
    /// In plain characters, and without markup.
    pub(super) text: String,
    /// Which object of a document it belongs to, from 1, or 0 in plain text.
    pub(super) record: usize,
    original: Option<Box<str>>,
    comment_start: usize,
}

impl Line {
    pub(super) fn new(number: usize, original: String) -> Self {
        let plain = characters::plain(&original);
        let (text, original) = match unwrapped(plain.as_ref().unwrap_or(&original)).or(plain) {
            Some(text) => (text, Some(original.into())),
            None => (original, None),
        };
        Self { number, record: 0, original, comment_start: uncommented(&text).len(), text }
    }

    pub(super) fn in_record(self, record: usize) -> Self {
        Self { record, ..self }
    }

    /// As it was written, which is how a title should read.
    pub(super) fn original(&self) -> &str {
        self.original.as_deref().unwrap_or(&self.text).trim_start_matches('\u{FEFF}')
    }

    /// The text without its comment.
    pub(super) fn content(&self) -> &str {
        &self.text[..self.comment_start]
    }

    /// Whether it is empty, or only a comment.
    pub(super) fn is_empty(&self) -> bool {
        self.content().trim().is_empty()
    }

    /// Whether it is drawn between rows, such as `---+---`.
    pub(super) fn is_rule(&self) -> bool {
        let is_stroke = |c: char| matches!(c, '-' | '=' | '~' | '─' | '━' | '═');
        self.content().contains(is_stroke)
            && self
                .content()
                .chars()
                .all(|c| is_stroke(c) || is_separator(c) || matches!(c, '*' | '.'))
    }
}

pub(super) fn uncommented(line: &str) -> &str {
    // Taken for a comment, a failed formula in the last column would pass for a blank.
    const FORMULA_ERRORS: [&str; 7] =
        ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];
    let is_comment = |&at: &usize| !FORMULA_ERRORS.iter().any(|code| line[at..].starts_with(code));
    let hash = memchr::memchr_iter(b'#', line.as_bytes()).find(is_comment);
    let line = &line[..hash.filter(|_| !has_hash_blanks(line)).unwrap_or(line.len())];
    let slashes =
        memchr::memchr_iter(b'/', line.as_bytes()).find(|&at| line[at..].starts_with("//"));
    &line[..slashes.unwrap_or(line.len())]
}

fn has_hash_blanks(line: &str) -> bool {
    let mut cells = line.chars().filter(|&c| !is_separator(c));
    let count = cells.clone().count();
    Size::with_side(count).or(Size::with_area(count)).is_some()
        && cells.all(|c| matches!(c, '#' | '1'..='9' | 'A'..='G'))
}

/// The line without quotation marks, forum tags and LaTeX commands, or `None` if it has none.
fn unwrapped(line: &str) -> Option<String> {
    // LaTeX's sudoku package ends each row with a dot.
    let framed =
        line.trim_end().strip_suffix('.').filter(|it| it.starts_with('|') && it.ends_with('|'));
    let has_markup = memchr::memchr3(b'[', b'(', b'\\', line.as_bytes()).is_some();
    if !has_markup && !line.starts_with('>') && framed.is_none() {
        return None;
    }
    let unquoted = line.strip_prefix('>').map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
    let text = without_commands(&without_forum_tags(framed.unwrap_or(unquoted)));
    Some(text.replace("[ ]", "[.]").replace("( )", "(.)")).filter(|text| text != line)
}

/// `[code]`, `[color=red]` and their like. The cells of a table get bars between them.
fn without_forum_tags(line: &str) -> String {
    const TAGS: [&str; 12] = [
        "code", "pre", "tt", "quote", "color", "size", "font", "center", "spoiler", "table", "tr",
        "td",
    ];
    // On a large board, `[B]` alone is a cell.
    let has_closing_tag = line.contains("[/");
    let mut pieces = line.split('[');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once(']').unwrap_or_default();
        let tag = tag.split(['=', ' ', ':']).next().unwrap_or_default().to_ascii_lowercase();
        match tag.trim_start_matches('/') {
            _ if tag == "td" => text.extend(["| ", after]),
            _ if tag == "/tr" => text.extend(["|", after]),
            "b" | "i" | "u" if has_closing_tag => text += after,
            name if TAGS.contains(&name) => text += after,
            _ => text.extend(["[", piece]),
        }
    }
    text
}

/// `\textbf{5}` leaves `{5}`, but a colour or a rule goes with its argument.
fn without_commands(line: &str) -> String {
    let mut pieces = line.split('\\');
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| {
        let after = piece.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let name = &piece[..piece.len() - after.len()];
        let is_styling = name.ends_with("color") || name == "cline";
        after.split_once('}').filter(|_| is_styling).map_or(after, |(_, rest)| rest)
    });
    [first].into_iter().chain(rest).collect()
}

//! What the lines of text around a puzzle say about it.

use ninefold_grid::Size;

use super::{cut, labels};
use crate::read::symbols::is_delimiter;
use crate::read::{Entry, Line, Variant};

/// How many figures these lines hold.
pub(super) fn figures(lines: &[Line]) -> usize {
    lines
        .iter()
        .filter(|line| !labels::is_column_header(&line.text) && tagged(&line.text).is_none())
        .map(|line| line.text.bytes().filter(u8::is_ascii_digit).count())
        .sum()
}

/// About the fewest givens that a puzzle can have.
pub(super) fn fewest_givens(size: Size) -> usize {
    size.area() / 5
}

/// The title in the lines above a puzzle: a description, or else the nearest short line of words.
pub(super) fn title(above: &[Line]) -> Option<&str> {
    let description = above.iter().find_map(|line| match tagged(line.original()) {
        Some(('D', description)) => Some(description),
        _ => None,
    });
    description.or_else(|| above.iter().rev().find_map(as_title))
}

/// A header line of an `.sdk` file, such as `#A Jane` or `#AJane`.
fn tagged(line: &str) -> Option<(char, &str)> {
    let mut characters = line.trim_start().strip_prefix('#')?.chars();
    let tag = characters.next().filter(|&tag| "ABCDHLNSTU".contains(tag))?;
    let value = characters.as_str();
    (!value.starts_with(char::is_lowercase)).then_some((tag, value))
}

fn as_title(line: &Line) -> Option<&str> {
    const LONGEST: usize = 80;
    let text = line.text.trim();
    let is_code = text.starts_with(['[', '`']) || text.contains(['=', '{']) || text.contains("://");
    let is_title = text.contains(char::is_alphabetic)
        && text.chars().count() <= LONGEST
        && !is_code
        && tagged(text).is_none()
        && !is_statistic(text)
        && !labels::is_column_header(text)
        && !cut::is_row(line.content().trim_matches(is_delimiter));
    let is_decoration = |c: char| {
        matches!(c, '#' | '/' | '*' | '-' | '"' | ',' | ';' | ':' | '：') || c.is_whitespace()
    };
    is_title.then(|| line.original().trim_matches(is_decoration))
}

/// Whether this is one of the lines that qqwing prints under a puzzle, or a row of totals.
pub(super) fn is_statistic(line: &str) -> bool {
    const STARTS: [&str; 5] =
        ["Number of ", "Difficulty: ", "Time: ", "The solution to the puzzle ", "There are "];
    STARTS.iter().any(|start| line.starts_with(start))
        || line.ends_with(" seconds.")
        || is_total(line)
}

/// Whether this is the row that sums up a spreadsheet.
pub(super) fn is_total(line: &str) -> bool {
    const LABELS: [&str; 8] =
        ["total", "totals", "grand total", "sum", "average", "合计", "总计", "平均"];
    let mut fields = line.split(is_delimiter).map(|field| field.trim_matches([' ', '"', ':']));
    let first = fields.find(|field| !field.is_empty()).unwrap_or_default();
    line.contains(is_delimiter) && LABELS.iter().any(|label| label.eq_ignore_ascii_case(first))
}

/// The refusal of a puzzle, if the lines above it announce a variant.
pub(super) fn refusal(above: &[Line]) -> Option<Entry> {
    /// Farther up, a web page has its menu of other puzzles.
    const NEAREST: usize = 6;
    let lines = above.iter().rev().filter(|line| line.text.contains(char::is_alphabetic));
    lines.take(NEAREST).find_map(|line| {
        let words = match tagged(line.original()) {
            Some(('D' | 'C', words)) => words,
            // An author, a source or a level may be called anything.
            Some(_) => return None,
            None => line.original(),
        };
        Some(Entry::new(line.number, Err(Variant::announced_by(words)?.into())))
    })
}

/// The refusal of a puzzle, if the lines below it list cages.
pub(super) fn cages(below: &[Line]) -> Option<Entry> {
    let lists_cages = |line: &&Line| {
        let mut words =
            line.text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        words.next().is_some_and(|word| matches!(&*word.to_lowercase(), "cage" | "cages"))
    };
    below.iter().find(lists_cages).map(|line| Entry::new(line.number, Err(Variant::Killer.into())))
}

/// Whether these lines announce a return to the usual rules.
pub(super) fn announce_classic(lines: &[Line]) -> bool {
    lines
        .iter()
        .map(|line| line.text.to_lowercase())
        .any(|text| ["classic", "standard", "标准"].iter().any(|word| text.contains(word)))
}

/// The name of a section, as in `[Puzzle]`.
pub(super) fn section(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic())).then_some(name)
}

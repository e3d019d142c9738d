//! Puzzles that take one line.

mod candidates;
mod fields;
mod gnome_code;
mod hodoku;
mod link;
pub(super) mod plain;
mod tally;

use ninefold_grid::{Grid, Size};

pub(super) use self::fields::OneLine;
pub(super) use self::tally::Tally;
use super::lines::Line;
use super::symbols::uncommented;
use super::{Entry, Flaw, grids, headings, row, solo};

/// Every line of a collection is a puzzle, unless it is empty, a rule or a comment.
pub(super) fn entry(line: &Line) -> Option<Entry> {
    coded(line).or_else(|| Some(spelled_out(line)?.titled(fields::title(line).as_deref())))
}

/// The same with less work, where only the givens are wanted.
pub(super) fn untitled_entry(line: &Line) -> Option<Entry> {
    coded(line).or_else(|| spelled_out(line))
}

fn spelled_out(line: &Line) -> Option<Entry> {
    let text = uncommented(&line.text);
    if text.chars().all(row::is_separator) || row::is_border(text) {
        return None;
    }
    let found = OneLine::find(text);
    (found.is_some() || !headings::is_statistic(text))
        .then(|| Entry::new(line.number, found.ok_or(Flaw::NotAPuzzle).and_then(|it| it.read())))
}

/// The entry of a line in a collection that has the solution under each puzzle.
pub(super) fn entry_unless_answer(line: &Line, latest: &mut Option<Grid>) -> Option<Entry> {
    let entry = entry(line)?;
    if latest.take().is_some_and(|puzzle| entry.answers(&puzzle)) {
        return None;
    }
    *latest = entry.puzzle.clone().ok();
    Some(entry)
}

/// A line in a program's own notation.
fn coded(line: &Line) -> Option<Entry> {
    let (number, text) = (line.number, line.text.as_str());
    if let Some(played) = candidates::read(text).map(Ok).or_else(|| hodoku::read_bare(text)) {
        return Some(Entry::position(number, played));
    }
    // Each other notation has one of these, and the lines of most large collections have none.
    memchr::memchr3(b':', b'/', b'#', text.as_bytes())?;
    (hodoku::read(text).map(|played| Entry::position(number, played)))
        .or_else(|| solo::read_id(text).map(|puzzle| Entry::new(number, puzzle)))
        .or_else(|| link::read(text).map(|played| Entry::position(number, played)))
}

/// The entry of a line that can be nothing but a whole puzzle: not a title, and not a row.
pub(super) fn sure_entry(line: &Line, may_be_small: bool) -> Option<Entry> {
    if let Some(entry) = coded(line) {
        // A link that holds nothing may only say where the puzzle below is from.
        return (entry.puzzle.is_ok() || !is_link(line)).then_some(entry);
    }
    let puzzle = whole_puzzle(uncommented(&line.text))?;
    (may_be_small || puzzle.size() != Size::FOUR)
        .then(|| Entry::new(line.number, Ok(puzzle)).titled(fields::title(line).as_deref()))
}

fn whole_puzzle(text: &str) -> Option<Grid> {
    let is_rule = || row::is_border(text) && !text.contains(char::is_numeric);
    let found = has_room_for_sixteen(text).then(|| OneLine::find(text))??;
    found.read().ok().filter(|_| !is_rule() && !grids::is_row_of_marks(text))
}

/// Spares the rows of most grids a second reading. Sixteen empty fields take fifteen commas.
fn has_room_for_sixteen(text: &str) -> bool {
    text.bytes().filter(|&byte| byte != b' ').count() >= Size::SIXTEEN.side() - 1
}

pub(super) fn is_link(line: &Line) -> bool {
    link::read(&line.text).is_some()
}

/// What would be passed over as a comment, if the input held anything else.
pub(super) fn last_resort(line: &Line) -> Option<Entry> {
    let code = gnome_code::read(line.original().trim());
    code.map(|puzzle| Entry::new(line.number, Ok(puzzle))).or_else(|| coded(line))
}

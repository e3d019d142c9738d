//! Pencil-mark grids: each cell is a digit or a list of candidates.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Size};

use super::{Found, Shape, Text, labels};
use crate::read::entry::Played;
use crate::read::symbols::{commonest, digit, is_bar, is_delimiter};
use crate::read::{Entry, Flaw, Progress, row};

/// What one word of a row says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Blank,
    /// A digit that may be a given, an entry or the last candidate.
    Lone(Digit),
    /// `<8>`
    Given(Digit),
    /// `u8`
    Entry(Digit),
    List(DigitSet),
}

/// The pencil-mark grid that starts on the first line, if one does.
pub(super) fn read(texts: &[Text<'_>], may_start: impl Fn(Size) -> bool) -> Option<Found> {
    let first = texts.first().filter(|first| is_content(first))?;
    // The first row may be the one that is a cell short.
    let width = words(first.text).len();
    let near = Size::ALL.into_iter().filter(|size| size.side().abs_diff(width) <= 1);
    near.filter(|&size| may_start(size)).find_map(|size| read_sized(texts, size))
}

fn read_sized(texts: &[Text<'_>], size: Size) -> Option<Found> {
    // A grid has at most a border and an empty line for each row.
    let texts = texts.iter().take(size.side() * 3 + 6).filter(|text| is_content(text));
    let rows = texts.map_while(|text| Some((text, marks_of(text.text, size)?)));
    let mut rows: Vec<(&Text<'_>, Vec<Mark>)> = rows.take(size.side() + 2).collect();
    let first = rows.first()?.0;
    // A real row may count up too, so a header must be the one line too many.
    let is_header = |at: usize| {
        rows.get(at)
            .is_none_or(|(it, _)| !it.text.contains('<') && labels::is_column_header(it.text))
    };
    if rows.len() > size.side() && is_header(0) && is_header(size.side() + 1) {
        rows.remove(0);
    }
    rows.truncate(size.side());
    let marks: Vec<Mark> = rows.iter().flat_map(|(_, marks)| marks).copied().collect();
    let is_grid = rows.len() > size.side() / 2
        && commonest(rows.iter().map(|(_, marks)| marks.len())) == Some(size.side())
        && are_pencil_marks(&marks, size);
    let last = rows.last().filter(|_| is_grid)?.0;
    let misfit = (1..).zip(&rows).find(|(_, (_, marks))| marks.len() != size.side());
    let entry = match misfit {
        Some((row, (text, marks))) => {
            Entry::new(text.number, Err(Flaw::RowLength { row, found: marks.len(), size }))
        }
        None if rows.len() < size.side() => {
            Entry::new(first.number, Err(Flaw::RowCount { found: rows.len(), size }))
        }
        None => Entry::position(first.number, Ok(position(size, &marks))),
    };
    Some(Found::new(entry, Shape::Marks, first, last))
}

/// Whether a line is a row of candidates, however many digits it adds up to.
pub(in crate::read) fn is_row(line: &str) -> bool {
    width_of_row(line).is_some()
}

pub(super) fn width_of_row(line: &str) -> Option<usize> {
    let words = words(line);
    let size = Size::with_side(words.len())?;
    // The rows of a solved grid, set apart on one line, are all as long and no two alike.
    let is_solved_grid = words.iter().all(|word| word.len() == words[0].len())
        && words.iter().any(|word| *word != words[0]);
    (!is_solved_grid && lists_in(&marks_of(line, size)?, size) > 0).then_some(size.side())
}

fn is_content(text: &Text<'_>) -> bool {
    !text.text.trim().is_empty() && !row::is_border(text.text)
}

/// The cells of a row: between spaces and bars, or else the fields of a spreadsheet.
fn words(line: &str) -> Vec<&str> {
    let is_cell = |word: &&str| word.contains(char::is_alphanumeric) || matches!(*word, "." | "_");
    let mut words: Vec<&str> =
        line.split(|c: char| c.is_whitespace() || is_bar(c)).filter(is_cell).collect();
    if words.len() < Size::TWELVE.side() - 1 {
        // A letter that stands alone marks the cell beside it.
        words.retain(|word| word.len() > 2 || !word.chars().all(char::is_alphabetic));
    }
    let fields = line.split(is_delimiter).map(|field| field.trim_matches([' ', '"']));
    let count = fields.clone().count();
    if Size::with_side(count).is_some() && count > words.len() { fields.collect() } else { words }
}

fn marks_of(line: &str, size: Size) -> Option<Vec<Mark>> {
    let words = Some(words(line)).filter(|words| words.len() > size.side() / 2)?;
    words.into_iter().map(|word| mark(word, size)).collect()
}

/// Posts put letters and signs around a list, and `-` before the candidates that they remove.
fn mark(word: &str, size: Size) -> Option<Mark> {
    const LONGEST_MARKER: usize = 4;
    if matches!(word.trim_end_matches(is_delimiter), "" | "." | "_" | "0") {
        return Some(Mark::Blank);
    }
    let is_marker = |c: char| !c.is_numeric() && c != '.' && digit(c, size).is_none();
    let list = word.trim_matches(is_marker);
    let symbols = list.chars().filter(|&c| !"-+,()[]{}<>*#'".contains(c));
    let digits: DigitSet = symbols.clone().map(|c| digit(c, size)).collect::<Option<_>>()?;
    if digits.is_empty()
        || digits.len() != symbols.count()
        || word.len() - list.len() > LONGEST_MARKER
    {
        return None;
    }
    Some(match digits.only() {
        Some(digit) if word.starts_with('<') && word.ends_with('>') => Mark::Given(digit),
        Some(digit) if word.starts_with(['u', '+']) => Mark::Entry(digit),
        Some(digit) => Mark::Lone(digit),
        None => Mark::List(digits),
    })
}

/// On a large board, `12` may be twelve.
fn lists_in(marks: &[Mark], size: Size) -> usize {
    let is_number = |digits: DigitSet| {
        let values: Vec<usize> = digits.iter().map(|digit| digit.value().into()).collect();
        matches!(values[..], [1, units] if 10 + units <= size.side())
    };
    marks.iter().filter(|mark| matches!(mark, Mark::List(digits) if !is_number(*digits))).count()
}

/// One list among plain digits, or a few among blanks, are likelier to be slips of the finger.
fn are_pencil_marks(marks: &[Mark], size: Size) -> bool {
    let enough = if marks.contains(&Mark::Blank) { size.side() } else { 2 };
    lists_in(marks, size) >= enough || marks.iter().any(|mark| matches!(mark, Mark::Given(_)))
}

/// Where no given is marked as one, every digit that stands alone is taken for one.
fn position(size: Size, marks: &[Mark]) -> Played {
    let has_marked_givens = marks.iter().any(|mark| matches!(mark, Mark::Given(_)));
    let (mut played, mut lone) = (Played::from(Grid::empty(size)), Vec::new());
    for (cell, &mark) in size.cells().zip(marks) {
        match mark {
            Mark::Blank => {}
            Mark::Lone(digit) if has_marked_givens => lone.push((cell, digit)),
            Mark::Lone(digit) | Mark::Given(digit) => played.give(cell, Some(digit)),
            Mark::Entry(digit) => played.enter(cell, Some(digit)),
            Mark::List(digits) => *played.notes(cell) = digits,
        }
    }
    lone.into_iter().for_each(|(cell, digit)| place_lone(&mut played, cell, digit));
    played
}

/// The position whose cells have these candidates.
pub(in crate::read) fn of_candidates(size: Size, candidates: &[DigitSet]) -> Played {
    let mark = |&digits: &DigitSet| digits.only().map_or(Mark::List(digits), Mark::Lone);
    position(size, &candidates.iter().map(mark).collect::<Vec<_>>())
}

/// Adds a pencil-mark grid to a puzzle whose givens are known.
pub(super) fn laid_over(mut played: Played, marks: &Progress) -> Played {
    played.progress.notes.clone_from(&marks.notes);
    for (cell, digit) in marks.digits.filled() {
        if played.progress.digits[cell].is_none() {
            place_lone(&mut played, cell, digit);
        }
    }
    played
}

/// An entry would have been struck from its peers. If it was not, this is a last candidate.
fn place_lone(played: &mut Played, cell: Cell, digit: Digit) {
    let peers = played.givens.size().layout().peers(cell);
    if peers.iter().any(|&peer| played.notes(peer).contains(digit)) {
        *played.notes(cell) = digit.into();
    } else {
        played.enter(cell, Some(digit));
    }
}

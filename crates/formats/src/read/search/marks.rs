//! Pencil-mark grids: each cell is a digit or a list of candidates.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Layout, Size};

use crate::read::symbols::{digit, is_bar, is_delimiter};
use crate::read::{Played, Progress};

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

/// The position that has one of these words in each cell, if they are pencil marks.
pub(super) fn read(size: Size, words: &[&str]) -> Option<Played> {
    let marks = marks_of(words, size)?;
    are_pencil_marks(&marks, size).then(|| position(size, &marks))
}

pub(super) fn is_mark(word: &str, size: Size) -> bool {
    mark(word, size).is_some()
}

/// Whether words could be a row of pencil marks, though a cell may be missing or added.
pub(super) fn are_marks(words: &[&str]) -> bool {
    let fits =
        |size: Size| size.side().abs_diff(words.len()) <= 1 && marks_of(words, size).is_some();
    Size::ALL.into_iter().any(fits)
}

/// Whether a line is a row of candidates, however many digits it adds up to.
pub(super) fn is_row(line: &str) -> bool {
    let words = words(line);
    let has_lists =
        |size: Size| marks_of(&words, size).is_some_and(|marks| lists_in(&marks, size) > 0);
    Size::with_side(words.len()).is_some_and(has_lists)
}

/// The cells of a row: between spaces and bars, or else the fields of a spreadsheet.
pub(super) fn words(line: &str) -> Vec<&str> {
    let is_cell = |word: &&str| word.contains(char::is_alphanumeric) || matches!(*word, "." | "_");
    let mut words: Vec<&str> =
        line.split(|c: char| c.is_whitespace() || is_bar(c)).filter(is_cell).collect();
    let is_of_ten =
        words.len() == Size::TEN.side() && line.split(is_bar).filter(is_cell).count() != 3;
    if words.len() < Size::TWELVE.side() - 1 {
        // A letter that stands alone marks the cell beside it.
        words.retain(|word| {
            word.len() > 2 || is_of_ten && *word == "A" || !word.chars().all(char::is_alphabetic)
        });
    }
    let fields = line.split(is_delimiter).map(|field| field.trim_matches([' ', '"']));
    let count = fields.clone().count();
    if Size::with_side(count).is_some() && count > words.len() { fields.collect() } else { words }
}

fn marks_of(words: &[&str], size: Size) -> Option<Vec<Mark>> {
    words.iter().map(|word| mark(word, size)).collect()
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
pub(crate) fn of_candidates(size: Size, candidates: &[DigitSet]) -> Played {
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
    let peers = Layout::classic(played.givens.size()).peers(cell);
    if peers.iter().any(|&peer| played.notes(peer).contains(digit)) {
        *played.notes(cell) = digit.into();
    } else {
        played.enter(cell, Some(digit));
    }
}

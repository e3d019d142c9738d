//! What the symbols in a puzzle stand for.

use ninefold_grid::{CellSet, ClassicRules, Digit, Grid, Size};

use super::characters::excerpt;
use super::entry::{Assumption, Entry};
use super::flaw::{Flaw, MAX_LINE_BYTES, fit_side, foreign_line};

/// What stands between the cells of a row that comes from a table or a list, and is in no text.
pub(super) const CELL_BREAK: &str = "\u{1F}";

/// The usual ways to write a blank. `0` may be a digit, so it is not among them.
pub(super) fn is_blank_mark(character: char) -> bool {
    matches!(character, '.' | '_' | '*' | '-' | '?' | 'x' | 'X')
}

pub(super) fn is_digit_or_blank(character: char) -> bool {
    character.is_ascii_digit() || is_blank_mark(character)
}

/// Whether the character stands for a cell in some alphabet.
pub(super) fn is_cell_symbol(character: char) -> bool {
    is_digit_or_blank(character) || matches!(character.to_ascii_uppercase(), 'A'..='P')
}

pub(super) fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';' | '\t' | '\u{1F}')
}

/// Whether the character may stand around or between cells.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '|' | '!' | '+' | ':' | '/' | '"' | '\'' | '`' | '─'..='╿')
        || matches!(character, '[' | ']' | '(' | ')' | '{' | '}' | '=' | '&')
        || is_delimiter(character)
}

/// Whether the character may stand between the cells or boxes of a row.
pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

/// The one measure of "mostly": three in four.
pub(super) fn is_most_of(part: usize, whole: usize) -> bool {
    part * 4 >= whole * 3
}

/// Whether a word is too long, and too much like cells, to be anything but a puzzle or a part of one.
pub(super) fn is_run_of_cells(word: &str) -> bool {
    let count = |test: fn(char) -> bool| word.bytes().filter(|&byte| test(byte.into())).count();
    let length = word.chars().count();
    is_most_of(length, Size::FOUR.area())
        && !word.chars().all(|character| matches!(character, '-' | '*' | '_'))
        && (is_most_of(count(is_digit_or_blank), length)
            || is_most_of(length, Size::TWELVE.area()) && is_most_of(count(is_cell_symbol), length))
}

pub(super) fn is_blank(symbol: &str) -> bool {
    symbol.len() <= 2 && symbol.bytes().all(|byte| is_blank_mark(byte.into()))
}

/// What a number of one or two figures is worth, or a letter with A as 10.
fn rank(symbol: &str) -> Option<u8> {
    match *symbol.as_bytes() {
        [only] if !is_blank_mark(only.into()) => char::from(only).to_digit(36).map(|it| it as u8),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Some((tens - b'0') * 10 + units - b'0'),
        _ => None,
    }
}

/// Whether a symbol looks like a cell in a row of this length, though it may be too high a digit.
pub(super) fn is_cell(symbol: &str, side: usize) -> bool {
    // Letters alone run from A, which ranks 10.
    let highest = if side > 9 { 9 + side } else { 9 };
    is_blank(symbol) || rank(symbol).is_some_and(|rank| usize::from(rank) <= highest)
}

/// The digit written so, if the size has it.
pub(super) fn digit(symbol: char, size: Size) -> Option<Digit> {
    Digit::from_symbol(symbol).filter(|&digit| size.digits().contains(digit))
}

/// Each character of the text, as a symbol of its own.
pub(super) fn characters(text: &str) -> Vec<&str> {
    if text.is_ascii() {
        (0..text.len()).map(|at| &text[at..=at]).collect()
    } else {
        text.split_inclusive(|_| true).collect()
    }
}

/// Reads one symbol for each cell, row by row. A header may have shown that the digits run from 0.
pub(super) fn read(line: usize, size: Size, symbols: &[&str], is_from_zero: bool) -> Entry {
    let has_rank = |ranks: std::ops::RangeInclusive<usize>| {
        symbols.iter().any(|symbol| rank(symbol).is_some_and(|it| ranks.contains(&it.into())))
    };
    let is_lettered = size > Size::NINE
        && !has_rank(1..=9)
        && symbols.iter().any(|it| it.len() == 1 && rank(it) > Some(9));
    let shift = if is_lettered { -9 } else { i8::from(is_from_zero) };
    let (grid, misfits) = spell(size, symbols, shift);
    let has_blank = symbols.iter().any(|symbol| is_blank(symbol));
    let rare =
        rare_blank(size, symbols, misfits).filter(|_| !has_blank && grid.filled().next().is_some());
    let has_zero = shift == 0 && symbols.contains(&"0");
    let mut assumption = rare.filter(|_| !has_zero).map(|it| Assumption::Blank(excerpt(it)));
    if has_zero
        && (has_blank && misfits.is_empty() || rare.is_some())
        && !has_rank(size.side()..=size.side())
    {
        let (raised, _) = spell(size, symbols, 1);
        if raised.conflicts().all(|cell| symbols[cell.index()] != "0") {
            return Entry {
                assumption: Some(Assumption::FromZero),
                ..Entry::new(line, Ok(raised))
            };
        }
        assumption = Some(Assumption::ZeroIsBlank).filter(|_| has_blank);
    }
    match misfits.first().filter(|_| assumption.is_none()) {
        Some(cell) => {
            Entry::drafted(line, Flaw::symbol(symbols[cell.index()], size, cell), grid, misfits)
        }
        None => Entry { assumption, ..Entry::new(line, Ok(grid)) },
    }
}

/// The grid if each digit is its rank plus `shift`, and the cells that hold no digit of the size.
fn spell(size: Size, symbols: &[&str], shift: i8) -> (Grid, CellSet) {
    let (mut grid, mut misfits) = (Grid::empty(size), CellSet::EMPTY);
    for (cell, &symbol) in size.cells().zip(symbols) {
        match rank(symbol).map(|rank| rank.saturating_add_signed(shift)) {
            Some(value) if usize::from(value) <= size.side() => grid[cell] = Digit::new(value),
            _ if is_blank(symbol) => {}
            _ => misfits |= cell,
        }
    }
    (grid, misfits)
}

/// What stands in several cells, and alone is no digit: `NA`, `-1`, `#`. A number is never a blank.
fn rare_blank<'a>(size: Size, symbols: &[&'a str], misfits: CellSet) -> Option<&'a str> {
    let first = symbols[misfits.first()?.index()];
    let is_digits = first.starts_with(|c: char| c.is_ascii_digit())
        || first.chars().all(|symbol| digit(symbol, size).is_some());
    let is_repeated = misfits.len() > 1 && misfits.iter().all(|it| symbols[it.index()] == first);
    (is_repeated && !is_digits).then_some(first)
}

/// Reads a whole puzzle, whose size is told by the number of its symbols.
pub(super) fn read_whole(line: usize, symbols: &[&str]) -> Entry {
    let found = symbols.len();
    // More than a row away, it is not known which board was meant.
    let is_near = |size: &Size| size.area().abs_diff(found) <= size.side();
    let is_cut_short = |size: &Size| *size == Size::EIGHT && !fit_side(symbols, size.side());
    let near =
        [Size::NINE].into_iter().chain(Size::ALL).filter(is_near).find(|it| !is_cut_short(it));
    match (near, foreign_line(symbols)) {
        (Some(size), _) if size.area() == found => read(line, size, symbols, false),
        (_, Some(flaw)) => Entry::new(line, Err(flaw)),
        (None, None) => Entry::new(line, Err(Flaw::NoBoard(found))),
        (Some(size), None) => {
            let end = size.cells().skip(found.min(size.area() - 1)).collect();
            drafted(line, Flaw::CellCount { found, size }, size, symbols, end)
        }
    }
}

/// As much of a miswritten puzzle as can be read, with the cells where the trouble is.
pub(super) fn drafted(
    line: usize,
    flaw: Flaw,
    size: Size,
    symbols: &[&str],
    trouble: CellSet,
) -> Entry {
    let (grid, misfits) = spell(size, symbols, 0);
    Entry::drafted(line, flaw, grid, trouble | misfits)
}

/// Reads a puzzle of one character a cell.
pub(super) fn whole_grid(text: &str) -> Result<Grid, Flaw> {
    if text.len() > MAX_LINE_BYTES {
        return Err(Flaw::NoBoard(text.chars().count()));
    }
    read_whole(0, &characters(text)).puzzle.map(|puzzle| puzzle.givens().clone())
}

/// The value that occurs most often, and how often.
pub(super) fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.chunk_by(T::eq).max_by_key(|run| run.len()).map(|run| (run[0], run.len()))
}

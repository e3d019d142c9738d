//! What the symbols in a puzzle stand for.

use ninefold_grid::{Digit, Grid, Size};

use super::{Flaw, variant};

/// The usual ways to write a blank. `0` is a digit in one alphabet, so it is not among them.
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

/// Whether the character may stand around or between cells.
pub(super) fn is_frame(character: char) -> bool {
    matches!(character, ' ' | '|' | '!' | '+' | ':' | '/' | '"' | '\'' | '`' | '─'..='╿')
        || matches!(character, '[' | ']' | '(' | ')' | '{' | '}')
}

pub(super) fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';' | '\t')
}

/// Whether the character may stand between the cells or boxes of a row.
pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

/// The digit written so, if the size has it.
pub(super) fn digit(symbol: char, size: Size) -> Option<Digit> {
    Digit::from_symbol(symbol).filter(|&digit| size.digits().contains(digit))
}

/// The line without its comment.
pub(super) fn uncommented(line: &str) -> &str {
    // Taken for a comment, a failed formula in the last column would pass for a blank.
    const FORMULA_ERRORS: [&str; 7] =
        ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];
    let is_comment = |&at: &usize| !FORMULA_ERRORS.iter().any(|code| line[at..].starts_with(code));
    let hash = memchr::memchr_iter(b'#', line.as_bytes()).find(is_comment);
    let line = &line[..hash.unwrap_or(line.len())];
    let slashes =
        memchr::memchr_iter(b'/', line.as_bytes()).find(|&at| line[at..].starts_with("//"));
    &line[..slashes.unwrap_or(line.len())]
}

/// The plain spelling of a cell's value that was exported as a float: `7.0` or `7.000e+00`.
pub(super) fn whole_number(text: &str) -> Option<&'static str> {
    const PLAIN: [&str; 17] = [
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    ];
    let is_digit = |character: char| character.is_ascii_digit();
    // `7.` and `.7` are two cells each, and `1E1` is three on a large board.
    let is_float =
        text.starts_with(is_digit) && text.ends_with(is_digit) && text.contains(['.', '+']);
    let value: f64 = is_float.then_some(text)?.parse().ok()?;
    PLAIN.get(value as usize).copied().filter(|_| value.fract() == 0.0)
}

/// Each character of the text, as a symbol of its own.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

pub(super) fn each_character(text: &str) -> Vec<&str> {
    if text.is_ascii() {
        (0..text.len()).map(|at| &text[at..=at]).collect()
    } else {
        characters(text).collect()
    }
}

#[derive(Clone, Copy)]
enum Alphabet {
    /// `1-9A-G`, or the numbers 1 to 16.
    FromOne,
    /// `0-9A-F`.
    FromZero,
    /// `A-P`.
    Letters,
}

impl Alphabet {
    fn of(size: Size, symbols: &[&str]) -> Self {
        let any = |test: fn(char) -> bool| symbols.iter().any(|symbol| symbol.chars().any(test));
        let has_blank_mark = || any(is_blank_mark) || symbols.contains(&"");
        let is_highest =
            |symbol: &&str| Self::FromOne.value(symbol).map(usize::from) == Some(size.side());
        if size.side() <= 9 || symbols.iter().any(|symbol| symbol.len() > 1) {
            Self::FromOne
        } else if !any(|character| matches!(character, '1'..='9'))
            && any(|character| character.is_ascii_alphabetic())
        {
            Self::Letters
        } else if has_blank_mark() && symbols.contains(&"0") && !symbols.iter().any(is_highest) {
            Self::FromZero
        } else {
            Self::FromOne
        }
    }

    /// The value of a symbol, with 0 for a blank.
    fn value(self, symbol: &str) -> Option<u8> {
        let rank = match *symbol.as_bytes() {
            [figure @ b'0'..=b'9'] => figure - b'0',
            [] | [b'.'] => return Some(0),
            [only] if !is_blank_mark(only.into()) => char::from(only).to_digit(36)? as u8,
            _ if symbol.chars().all(is_blank_mark) => return Some(0),
            _ => return symbol.parse().ok(),
        };
        match self {
            Self::FromOne => Some(rank),
            Self::FromZero => Some(rank + 1),
            Self::Letters => Some(rank.saturating_sub(9)),
        }
    }
}

/// Reads one symbol for each cell of the size, row by row.
pub(super) fn grid_of(size: Size, symbols: &[&str]) -> Result<Grid, Flaw> {
    grid_under_header(size, &[], symbols)
}

/// The same, where a header may list the alphabet.
pub(super) fn grid_under_header(
    size: Size,
    header: &[&str],
    symbols: &[&str],
) -> Result<Grid, Flaw> {
    // `0,1,2,…,9,10` numbers the columns, and says nothing of the digits.
    let lists_hexadecimal =
        header.first() == Some(&"0") && matches!(header.last(), Some(&("F" | "f")));
    let alphabet = if lists_hexadecimal { Alphabet::FromZero } else { Alphabet::of(size, symbols) };
    let mut grid = Grid::empty(size);
    for (cell, &symbol) in size.cells().zip(symbols) {
        let value = alphabet.value(symbol).filter(|&value| usize::from(value) <= size.side());
        grid[cell] = Digit::new(value.ok_or_else(|| Flaw::symbol(symbol, size, cell))?);
    }
    Ok(grid)
}

/// Reads a whole puzzle, whose size is told by the number of its symbols.
pub(super) fn whole_grid(symbols: &[&str]) -> Result<Grid, Flaw> {
    let found = symbols.len();
    let miscount = || Flaw::CellCount { found, size: nearest_size(found, Size::area) };
    let size = Size::with_area(found);
    grid_of(size.ok_or_else(|| variant::foreign_line(symbols).unwrap_or_else(miscount))?, symbols)
}

/// The value that occurs most often.
pub(super) fn commonest(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.chunk_by(usize::eq).max_by_key(|run| run.len()).map(|run| run[0])
}

/// The size whose `measure` is closest to a count that was found.
pub(super) fn nearest_size(found: usize, measure: fn(Size) -> usize) -> Size {
    Size::ALL.into_iter().min_by_key(|&size| measure(size).abs_diff(found)).unwrap_or(Size::NINE)
}

//! Splits a line into the symbols of its cells.

use ninefold_grid::{Digit, Size};

use super::symbols::{
    characters, each_character, is_bar, is_blank_mark, is_cell_symbol, is_delimiter,
    is_digit_or_blank, is_frame, whole_number,
};

/// The cells on a line, or `None` if it is prose.
pub(super) fn symbols(line: &str) -> Option<Vec<&str>> {
    // The commonest row by far needs none of the rules below.
    if line.len() >= Size::FOUR.side() && line.bytes().all(|it| it.is_ascii_digit() || it == b'.') {
        return Some(each_character(line));
    }
    let symbols = (delimited(line).or_else(|| barred(line)).or_else(|| floats(line)))
        .unwrap_or_else(|| spaced(line));
    let count =
        |test: fn(char) -> bool| symbols.iter().filter(|symbol| symbol.chars().all(test)).count();
    let is_mostly_digits = count(is_digit_or_blank) * 10 >= symbols.len() * 7;
    let is_large_row =
        symbols.len() >= Size::TWELVE.side() - 1 && count(is_cell_symbol) == symbols.len();
    // A 25×25 has letters past P, and a 16×16 may have one by mistake. Both should be named.
    let has_odd_letters = || {
        let is_slip =
            symbols.len() == Size::SIXTEEN.side() && count(is_cell_symbol) + 1 == symbols.len();
        (is_slip || symbols.len() == usize::from(Digit::MAX_VALUE))
            && count(is_digit_or_blank) * 4 >= symbols.len()
            && count(|c| c.is_ascii_uppercase() || is_digit_or_blank(c)) == symbols.len()
    };
    let is_row = is_mostly_digits || is_large_row || has_odd_letters();
    (symbols.len() >= Size::FOUR.side() - 1 && is_row).then_some(symbols)
}

/// A row of a spreadsheet or a list: one cell a field, where an empty field is a blank.
fn delimited(line: &str) -> Option<Vec<&str>> {
    // `1.5` alone in a row is one miswritten cell, being too short for a typed row.
    let is_cell = |field: &&str| field.len() < Size::FOUR.side() && field.parse::<f64>().is_ok();
    fields(line).filter(|fields| !is_indent_or_padding(fields) || fields.iter().any(is_cell))
}

/// A spreadsheet row with one piece of text in it: a title, or a miswritten cell.
pub(super) fn stray_text(line: &str) -> Option<Vec<&str>> {
    fields(line).filter(|fields| is_indent_or_padding(fields))
}

fn is_indent_or_padding(fields: &[&str]) -> bool {
    let mut filled = fields.iter().filter(|field| !field.is_empty());
    filled.next().is_some_and(|field| !is_short(field)) && filled.next().is_none()
}

fn is_short(field: &str) -> bool {
    field.chars().count() <= 2
}

fn fields(line: &str) -> Option<Vec<&str>> {
    memchr::memchr3(b',', b';', b'\t', line.as_bytes())?;
    let line = line.trim_matches(' ');
    // In `[1, 2, 3],` the last comma belongs to the list of rows.
    let line =
        line.strip_suffix(',').filter(|rest| rest.ends_with([']', ')', '}'])).unwrap_or(line);
    let delimiter =
        [',', ';', '\t'].into_iter().max_by_key(|&delimiter| line.matches(delimiter).count())?;
    let fields = line.split(delimiter).map(|field| field.trim_matches(is_separator));
    let fields: Vec<&str> = fields.map(plain_field).collect();
    let short = fields.iter().filter(|field| is_short(field)).count();
    (fields.len() > 2 && short * 2 > fields.len()).then_some(fields)
}

fn plain_field(field: &str) -> &str {
    if is_word_for_blank(field) { "" } else { whole_number(field).unwrap_or(field) }
}

pub(super) fn is_word_for_blank(word: &str) -> bool {
    matches!(word, "None" | "null" | "nil")
}

/// A row of a table with a bar after every cell, where an empty cell is a blank.
fn barred(line: &str) -> Option<Vec<&str>> {
    let line =
        Some(line.trim()).filter(|line| line.matches(is_bar).count() >= Size::FOUR.side() - 1)?;
    let line = line.strip_prefix(is_bar).unwrap_or(line);
    let mut cells: Vec<&str> = line.strip_suffix(is_bar).unwrap_or(line).split(is_bar).collect();
    // Where blanks are written some other way, `||` is a thick line.
    let is_written_blank =
        |cell: &&str| cell.contains(|c| c == ' ' || c == '0' || is_blank_mark(c));
    if cells.iter().any(is_written_blank) || Size::with_side(cells.len()).is_none() {
        cells.retain(|cell| !cell.is_empty());
    }
    let cells: Vec<&str> = cells.into_iter().map(|cell| unemphasised(cell.trim())).collect();
    let longest = if cells.len() >= Size::TWELVE.side() - 1 { 2 } else { 1 };
    let is_cell = |cell: &&str| cell.len() <= longest && !cell.contains(is_frame);
    (cells.len() >= Size::FOUR.side() && cells.iter().all(is_cell)).then_some(cells)
}

fn unemphasised(cell: &str) -> &str {
    let bold = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    bold.filter(|inner| inner.starts_with(char::is_alphanumeric)).unwrap_or(cell)
}

/// A row of a matrix, as numeric libraries write it.
fn floats(line: &str) -> Option<Vec<&str>> {
    let words = line.split(|c| c != '+' && is_separator(c)).filter(|word| !word.is_empty());
    let numbers: Vec<&str> = words.map(whole_number).collect::<Option<_>>()?;
    (numbers.len() >= Size::FOUR.side()).then_some(numbers)
}

/// A row as it is typed or drawn: one cell a character, unless numbers above 9 are spaced out.
fn spaced(line: &str) -> Vec<&str> {
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_number = |word: &&str| {
        word.len() == 1
            || word.len() == 2 && (word.parse::<u8>().is_ok() || word.chars().all(is_blank_mark))
    };
    if words.len() >= Size::TWELVE.side() - 1 && words.iter().all(is_number) {
        words
    } else {
        words.into_iter().flat_map(characters).collect()
    }
}

pub(super) fn is_separator(character: char) -> bool {
    is_frame(character) || is_delimiter(character)
}

/// Whether the line is drawn between rows, such as `---+---`, and holds no cell.
pub(super) fn is_border(line: &str) -> bool {
    let is_stroke = |character: char| matches!(character, '-' | '=' | '~' | '─' | '━' | '═');
    line.contains(is_stroke)
        && line.chars().all(|character| {
            is_stroke(character) || is_separator(character) || matches!(character, '*' | '.')
        })
}

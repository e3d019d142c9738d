//! A whole puzzle on one line, perhaps among other fields such as a name, a rating or a solution.

use ninefold_grid::{Digit, Grid, Size};

use crate::read::lines::Line;
use crate::read::symbols::{
    each_character, is_cell_symbol, is_delimiter, is_digit_or_blank, uncommented, whole_grid,
};
use crate::read::variant::is_region_map;
use crate::read::{Flaw, Variant, row};

/// The symbols on a line that were meant as a puzzle, whether or not they make one.
pub(in crate::read) struct OneLine<'a> {
    symbols: Vec<&'a str>,
    /// A later field of the same length.
    companion: Option<&'a str>,
}

impl<'a> OneLine<'a> {
    pub(in crate::read) fn find(line: &'a str) -> Option<Self> {
        let line = uncommented(line);
        let fields: Vec<&str> =
            line.split(row::is_separator).filter(|field| is_run_of_cells(field)).collect();
        let longest = fields.iter().map(|field| field.len()).max().unwrap_or(0);
        // The first long field, not the longest: a puzzle that lacks a cell must not be passed over
        // for the solution beside it.
        let mut long_fields = fields.into_iter().filter(|field| field.len() * 4 >= longest * 3);
        let field = long_fields.next();
        let companion = long_fields.find(|other| Some(other.len()) == field.map(str::len));
        let is_whole = |symbols: &[&str]| Size::with_area(symbols.len()).is_some();
        let symbols = match field.map(each_character) {
            _ if has_spaces_for_blanks(line) => {
                each_character(line).into_iter().map(str::trim).collect()
            }
            Some(field) if field.len() > Size::SIXTEEN.side() => field,
            // The rows of a 12×12 or 16×16, set apart on one line, are each long enough for a field.
            Some(field) => row::symbols(line)
                .filter(|all| all.len() >= Size::TWELVE.area() && is_whole(all))
                .unwrap_or(field),
            None => row::symbols(line).filter(|all| all.len() >= Size::FOUR.area())?,
        };
        Some(Self { companion: companion.filter(|field| field.len() == symbols.len()), symbols })
    }

    pub(in crate::read) fn cells(&self) -> usize {
        self.symbols.len()
    }

    pub(in crate::read) fn read(&self) -> Result<Grid, Flaw> {
        let grid = whole_grid(&self.symbols)?;
        match self.companion {
            Some(regions) if is_region_map(regions.as_bytes()) => Err(Variant::Jigsaw.into()),
            // Some tables put the solution first.
            Some(other) if grid.blanks().next().is_none() => Ok(whole_grid(&each_character(other))
                .ok()
                .filter(|other| grid.solves(other))
                .unwrap_or(grid)),
            _ => Ok(grid),
        }
    }
}

fn is_run_of_cells(field: &str) -> bool {
    const SHORTEST: usize = 12;
    if field.len() < SHORTEST {
        return false;
    }
    let length = field.chars().count();
    let count = |test: fn(char) -> bool| field.bytes().filter(|&byte| test(byte.into())).count();
    let is_rule = field.chars().all(|character| matches!(character, '-' | '*' | '_'));
    let is_giant = length == usize::from(Digit::MAX_VALUE).pow(2);
    length >= SHORTEST
        && !is_rule
        && (count(is_digit_or_blank) * 4 >= length * 3
            || length > 100 && count(is_cell_symbol) * 10 >= length * 9
            || is_giant)
}

/// A space is a blank only where the line is exactly as long as a 9×9 and has no other blank.
fn has_spaces_for_blanks(line: &str) -> bool {
    const FEWEST_GIVENS: usize = 17;
    line.len() == Size::NINE.area()
        && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && line.trim().contains("  ")
        && line.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS
}

/// The first field that is words, or else the comment.
pub(super) fn title(line: &Line) -> Option<String> {
    let line = Some(line.original()).filter(|line| line.bytes().any(|byte| byte >= b'A'))?;
    let mut is_quoted = false;
    let fields = line.split(|character| {
        is_quoted ^= character == '"';
        !is_quoted && is_delimiter(character)
    });
    fields.filter(|field| field.bytes().any(|byte| byte >= b'A')).find_map(words_in)
}

fn words_in(field: &str) -> Option<String> {
    let words: Vec<&str> = field.split_whitespace().filter(|word| !is_data(word)).collect();
    let text = words.join(" ");
    let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let text = quoted.unwrap_or(&text).trim_start_matches(['#', '/', ' ', '\'']);
    let is_words = text.contains(|c: char| c.is_alphabetic() && !is_cell_symbol(c))
        || text.len() > 2 && text.contains(char::is_alphabetic) && row::symbols(text).is_none();
    (is_words && !row::is_word_for_blank(text.trim_matches(row::is_separator)))
        .then(|| text.replace("\"\"", "\""))
}

/// A puzzle, a solution or a hash.
fn is_data(word: &str) -> bool {
    let is_data = |part: &str| {
        part.len() >= 12 && part.bytes().all(|byte| byte.is_ascii_hexdigit())
            || part.len() >= Size::FOUR.area() && part.chars().all(is_cell_symbol)
    };
    word.len() >= 12 && (is_data(word) || word.split(row::is_separator).any(is_data))
}

//! The ways of cutting a line into tokens.

use ninefold_grid::Size;

use super::marks;
use crate::read::symbols::{
    commonest, is_bar, is_blank, is_blank_mark, is_cell, is_cell_symbol, is_most_of, is_separator,
};

/// No board has a shorter row.
const FEWEST: usize = Size::FOUR.side();

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    /// How much farther it stands from the token before it than most do.
    pub(super) gap: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// A table with a bar after every cell.
    Bars,
    /// A spreadsheet or a list, in which an empty field is a blank.
    Fields,
    Words,
    /// Words that are lists of candidates.
    Marks,
    Characters,
    /// Spaces are blanks, and bars mark the boxes of this size.
    Boxes(Size),
    /// Spaces are blanks, and each cell takes this many characters.
    Pitch(usize),
}

impl Cut {
    /// The likeliest to be meant come first.
    pub(crate) const ALL: [Self; 14] = [
        Self::Bars,
        Self::Fields,
        Self::Words,
        Self::Marks,
        Self::Characters,
        Self::Boxes(Size::FOUR),
        Self::Boxes(Size::SIX),
        Self::Boxes(Size::NINE),
        Self::Boxes(Size::EIGHT),
        Self::Boxes(Size::TEN),
        Self::Boxes(Size::TWELVE),
        Self::Boxes(Size::SIXTEEN),
        Self::Pitch(2),
        Self::Pitch(1),
    ];
    /// Those that give one symbol a cell without knowing the size.
    pub(super) const PLAIN: [Self; 4] = [Self::Bars, Self::Fields, Self::Words, Self::Characters];

    pub(super) fn has_spaces_for_blanks(self) -> bool {
        matches!(self, Self::Boxes(_) | Self::Pitch(_))
    }

    /// The tokens of a line, or none if it cannot be cut this way.
    pub(super) fn tokens(self, text: &str) -> Vec<Token<'_>> {
        let token = |text| Token { text: plain(text), gap: 0 };
        let texts = match self {
            Self::Words => return spaced(text.split(|c| c != '+' && is_separator(c))),
            Self::Characters => return spaced(text.matches(|c| !is_separator(c))),
            _ if self.has_spaces_for_blanks() && text.contains(is_blank_mark) => None,
            Self::Bars => between_bars(text),
            Self::Fields => fields(text),
            Self::Marks => Some(marks::words(text)),
            Self::Boxes(size) => in_boxes(text, size),
            Self::Pitch(pitch) => at_pitch(text, pitch),
        };
        texts.unwrap_or_default().into_iter().map(token).collect()
    }

    pub(crate) fn symbols(self, text: &str) -> Vec<&str> {
        self.tokens(text).into_iter().map(|token| token.text).collect()
    }
}

/// Whether symbols are cells and not prose, allowing for a slip or an unusual blank.
pub(super) fn are_cells(symbols: &[&str]) -> bool {
    let misfits = |side: usize| symbols.iter().filter(move |symbol| !is_cell(symbol, side));
    let figures = symbols.len() - misfits(Size::NINE.side()).count();
    let repeated =
        commonest(misfits(Size::NINE.side())).map(|(_, count)| count).filter(|&it| it > 1);
    let is_lettered = symbols.len() + 1 >= Size::TWELVE.side()
        && misfits(symbols.len().min(Size::TWENTY_FIVE.side()))
            .filter(|it| !it.chars().all(char::is_uppercase))
            .count()
            == 0;
    symbols.len() + 1 >= FEWEST
        && (is_lettered
            || figures > 0 && is_most_of(figures + repeated.unwrap_or(0), symbols.len()))
}

/// Whether a line holds cells, however it is cut.
pub(super) fn is_row(text: &str) -> bool {
    Cut::PLAIN.iter().any(|cut| are_cells(&cut.symbols(text)))
}

/// The usual spelling of `**7**`, `7.0`, `7.000e+00` or `null`.
fn plain(text: &str) -> &str {
    const NUMBERS: [&str; 26] = [
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
        "17", "18", "19", "20", "21", "22", "23", "24", "25",
    ];
    let is_figure = |character: char| character.is_ascii_digit();
    match text {
        _ if text.len() <= 2 => text,
        "None" | "null" | "nil" => ".",
        // `7.` and `.7` are two cells each, and `1E1` is three on a large board.
        _ if text.starts_with(is_figure)
            && text.ends_with(is_figure)
            && text.contains(['.', '+']) =>
        {
            let whole = text.parse().ok().filter(|value: &f64| value.fract() == 0.0);
            whole.and_then(|value| NUMBERS.get(value as usize)).unwrap_or(&text)
        }
        _ => (text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")))
            .filter(|bold| bold.starts_with(char::is_alphanumeric))
            .unwrap_or(text),
    }
}

fn spaced<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<Token<'a>> {
    let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    let space = |pair: &[&str]| pair[1].as_ptr().addr() - pair[0].as_ptr().addr() - pair[0].len();
    let mut spaces: Vec<usize> = pieces.windows(2).map(space).collect();
    spaces.sort_unstable();
    let usual = spaces.get(spaces.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    let gaps =
        [0].into_iter().chain(pieces.windows(2).map(|pair| space(pair).saturating_sub(usual)));
    pieces.iter().zip(gaps).map(|(text, gap)| Token { text: plain(text), gap }).collect()
}

fn fields(text: &str) -> Option<Vec<&str>> {
    let text = text.trim_matches(' ');
    // In `[1, 2, 3],` the last comma belongs to the list of rows.
    let text =
        text.strip_suffix(',').filter(|rest| rest.ends_with([']', ')', '}'])).unwrap_or(text);
    let count = |delimiter: u8| memchr::memchr_iter(delimiter, text.as_bytes()).count();
    let delimiter = (*b"&,;\t\x1F").into_iter().max_by_key(|&delimiter| count(delimiter))?;
    // The first and last fields of a list in a program have code beside them.
    let cells = text.split(char::from(delimiter)).map(|field| {
        let inside = field.rsplit(['[', '{']).next().and_then(|it| it.split([']', '}']).next());
        inside.unwrap_or(field).trim_matches(is_separator)
    });
    (count(delimiter) > 1).then(|| cells.collect())
}

fn between_bars(text: &str) -> Option<Vec<&str>> {
    let text = Some(text.trim()).filter(|text| text.matches(is_bar).count() + 1 >= FEWEST)?;
    let text = text.strip_prefix(is_bar).unwrap_or(text);
    let mut cells: Vec<&str> = text.strip_suffix(is_bar).unwrap_or(text).split(is_bar).collect();
    // Where blanks are written some other way, `||` is a thick line.
    let is_written_blank =
        |cell: &&str| !cell.is_empty() && (is_blank(cell.trim()) || cell.trim() == "0");
    if cells.iter().any(is_written_blank) || Size::with_side(cells.len()).is_none() {
        cells.retain(|cell| !cell.is_empty());
    }
    Some(cells.into_iter().map(str::trim).collect())
}

/// What stands to the left of a frame is a token too.
fn in_boxes(text: &str, size: Size) -> Option<Vec<&str>> {
    let (count, boxes) = (size.box_columns(), size.side() / size.box_columns());
    let parts: Vec<&str> = text.split(is_bar).collect();
    let is_framed = parts.len() == boxes + 2;
    let (margin, parts) =
        if is_framed { (parts[0].trim(), &parts[1..=boxes]) } else { ("", &parts[..]) };
    // With no frame, the first box may lack its first spaces, and the last its last.
    let length = parts[usize::from(parts.len() > 2)].len();
    let is_even = |(index, part): (usize, &&str)| {
        part.len() == length || !is_framed && (index == 0 || index + 1 == boxes)
    };
    if parts.len() != boxes || length < count || !parts.iter().enumerate().all(is_even) {
        return None;
    }
    let mut cells = vec![""; size.side()];
    for (index, (part, cells)) in parts.iter().zip(cells.chunks_mut(count)).enumerate() {
        // Where there is room for it, a number may have two figures. It is in the cell where it ends.
        let symbols: Vec<&str> = match length >= count * 3 {
            true => part.split_whitespace().collect(),
            false => part.matches(|c| c != ' ').collect(),
        };
        for symbol in symbols {
            let last = symbol.as_ptr().addr() - part.as_ptr().addr() + symbol.len() - 1;
            let place = if index == 0 { (last + length).checked_sub(part.len())? } else { last };
            *cells.get_mut(place * count / length).filter(|cell| cell.is_empty())? = symbol;
        }
    }
    Some(Some(margin).filter(|it| !it.is_empty()).into_iter().chain(cells).collect())
}

/// An editor may have dropped the spaces at the end of the line.
fn at_pitch(text: &str, pitch: usize) -> Option<Vec<&str>> {
    let is_plain = text.bytes().all(|byte| byte == b' ' || is_cell_symbol(byte.into()));
    let cell = |start: usize| text.get(start..text.len().min(start + pitch)).unwrap_or("").trim();
    let starts = (0..text.len() + Size::SIXTEEN.side() * pitch).step_by(pitch);
    is_plain.then(|| starts.map(cell).collect())
}

//! Links by which puzzles are shared.

use ninefold_grid::{Digit, DigitSet, Grid, Size};
use percent_encoding::percent_decode_str;

use super::OneLine;
use crate::page_link;
use crate::read::entry::Played;
use crate::read::symbols::{each_character, is_digit_or_blank, uncommented, whole_grid};
use crate::read::variant::size_with_side;
use crate::read::{Flaw, Variant, solo};

const SUDOKU_WIKI: &str = "SudokuWiki";

/// What the first link on a line holds, or `None` if there is none, or a puzzle stands before it.
pub(super) fn read(line: &str) -> Option<Result<Played, Flaw>> {
    memchr::memchr(b'/', line.as_bytes())?;
    let link = line
        .split(|c: char| c.is_whitespace() || "\"'<>()[]。，、；：！？（）“”".contains(c))
        .find(|word| is_link(word))?;
    let before = &line[..link.as_ptr().addr() - line.as_ptr().addr()];
    (uncommented(before) == before && !link.starts_with('#') && OneLine::find(before).is_none())
        .then(|| contents_in_a_sentence(&percent_decode_str(link).decode_utf8_lossy()))
}

fn is_link(word: &str) -> bool {
    let is_domain = |host: &str| {
        host.rsplit_once('.').is_some_and(|(name, ending)| {
            name.contains("sudoku") && ending.len() >= 2 && ending.chars().all(char::is_lowercase)
        })
    };
    ["http://", "https://"].iter().any(|scheme| word.trim_start_matches("url=").starts_with(scheme))
        || word.split_once('/').is_some_and(|(host, _)| is_domain(host))
}

/// The punctuation after a link is not part of it, but a dot may also be the last blank.
fn contents_in_a_sentence(link: &str) -> Result<Played, Flaw> {
    let link = link.trim_end_matches(|c: char| !c.is_ascii() || ",;:!?".contains(c));
    let dots = link.len() - link.trim_end_matches('.').len();
    // A link that writes its blanks as zeros has no use for a dot.
    let has_zeros = link.rsplit(['=', '/', '#', '?']).next().is_some_and(|it| it.contains('0'));
    let kept = if has_zeros { 0 } else { dots };
    let readings = (0..=kept).rev().take(4).map(|kept| contents(&link[..link.len() - dots + kept]));
    readings
        .reduce(|longer, shorter| longer.or_else(|flaw| shorter.or(Err(flaw))))
        .unwrap_or(Err(Flaw::OnlyAKey))
}

fn contents(link: &str) -> Result<Played, Flaw> {
    let is_cell = |symbol: char| is_digit_or_blank(symbol) || matches!(symbol, 'A'..='G');
    if let Some(cells) = page_link::cells(link).filter(|it| it.chars().all(is_cell)) {
        return grid(cells).map(Played::from);
    }
    let link = link.split_once("://").map_or(link, |(_, rest)| rest);
    let (address, parameters) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    let path_in_lower_case = path.to_lowercase();
    let mut words = path_in_lower_case.split(|c: char| !c.is_alphanumeric());
    if let Some(variant) = words.find_map(|word| Variant::called(word).filter(|_| word != "x")) {
        return Err(variant.into());
    }
    if let Some(puzzle) = solo::read_id(parameters) {
        return puzzle.map(Played::from);
    }
    let parameters = parameters.split(['&', '#', '?', ',']);
    let parameters = parameters.map(|pair| pair.split_once('=').unwrap_or(("", pair)));
    let mut values = parameters.chain(path.split('/').map(|step| ("", step)));
    let puzzle = values.clone().find_map(|(name, value)| match name {
        "bd" if !is_plain(value) => Some(packed_board(value)),
        "s" if host.contains("sudokuexchange") && value.len() < Size::NINE.area() => {
            Some(short_code(value).map(Played::from))
        }
        _ => is_plain(value).then(|| grid(value).map(Played::from)),
    });
    // No key is this long, so a compressed puzzle must be in it.
    let is_packed = values.any(|(_, value)| value.len() > 100);
    puzzle.unwrap_or(Err(if is_packed { Flaw::PackedLink } else { Flaw::OnlyAKey }))
}

/// Whether a value is written with one character a cell. Shorter runs of figures are often keys.
fn is_plain(value: &str) -> bool {
    value.len() >= Size::SIX.area()
        && value.len() != Size::NINE.area() * 2
        && value.chars().all(is_digit_or_blank)
}

fn grid(value: &str) -> Result<Grid, Flaw> {
    whole_grid(&each_character(value))
}

/// The short code of Sudoku Exchange: each character is a digit and up to five blanks after it.
fn short_code(code: &str) -> Result<Grid, Flaw> {
    let mut cells = String::new();
    for character in code.chars() {
        let rank = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|c| c == character);
        let rank = rank.ok_or_else(|| Flaw::value(&character.to_string(), "Sudoku Exchange"))?;
        cells += &format!("{}{}", rank % 10, "0".repeat(rank / 10));
    }
    if cells.len() != Size::NINE.area() {
        return Err(Flaw::CellCount { found: cells.len(), size: Size::NINE });
    }
    grid(&cells)
}

/// What two characters of a packed board say of a cell.
enum Packed {
    Given(u8),
    Entry(u8),
    Notes(u32),
}

impl Packed {
    /// In base 36: givens, then entries, then sets of candidates.
    fn newer(pair: &str) -> Option<Self> {
        Some(match u32::from_str_radix(pair, 36).ok()? {
            value @ 0..=9 => Self::Given(value as u8),
            value @ 10..=18 => Self::Entry(value as u8 - 9),
            value => Self::Notes(value - 18),
        })
    }

    /// In base 32: a set of candidates, above one bit that marks a given.
    fn older(pair: &str) -> Option<Self> {
        let bits = u32::from_str_radix(pair, 32).ok()?;
        match (DigitSet::from_bits(bits >> 1).only().map(Digit::value), bits & 1 == 1) {
            (Some(value), true) => Some(Self::Given(value)),
            (Some(value), false) => Some(Self::Entry(value)),
            (None, is_given) => (!is_given).then_some(Self::Notes(bits >> 1)),
        }
    }
}

/// The packed boards of SudokuWiki. The newer kind starts with its variant, its side and `B`.
fn packed_board(board: &str) -> Result<Played, Flaw> {
    let (size, pairs, unpack): (_, _, fn(&str) -> _) = match board.as_bytes() {
        [b'S', side @ b'1'..=b'9', b'B', ..] => {
            let size = size_with_side(usize::from(side - b'0'))?;
            (size, &board[3..], Packed::newer)
        }
        [b'X', _, b'B', ..] => return Err(Variant::Diagonal.into()),
        [b'J', _, b'B', ..] => return Err(Variant::Jigsaw.into()),
        [b'A'..=b'Z', _, b'B', ..] => return Err(Flaw::PackedLink),
        _ if board.len() == Size::NINE.area() * 2 => (Size::NINE, board, Packed::older),
        _ => return grid(board).map(Played::from),
    };
    if pairs.len() != size.area() * 2 {
        return Err(Flaw::CellCount { found: pairs.len() / 2, size });
    }
    let mut played = Played::from(Grid::empty(size));
    for cell in size.cells() {
        let pair = pairs.get(cell.index() * 2..cell.index() * 2 + 2).unwrap_or(pairs);
        let fits = |value: u8| usize::from(value) <= size.side();
        match unpack(pair) {
            Some(Packed::Given(value)) if fits(value) => played.give(cell, size.digit(value)),
            Some(Packed::Entry(value)) if fits(value) => played.enter(cell, size.digit(value)),
            Some(Packed::Notes(bits)) if bits <= size.digits().bits() => {
                *played.notes(cell) = DigitSet::from_bits(bits);
            }
            _ => return Err(Flaw::value(pair, SUDOKU_WIKI)),
        }
    }
    Ok(played)
}

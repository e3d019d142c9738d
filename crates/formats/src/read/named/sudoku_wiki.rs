//! The packed boards of SudokuWiki, in a link or bare.

use ninefold_grid::{Digit, DigitSet, Grid, Size};
use ninefold_rules::{Puzzle, Rules};

use super::link;
use crate::read::flaw::size_with_side;
use crate::read::setting::{Setting, patches};
use crate::read::symbols::whole_grid;
use crate::read::{Entry, Flaw, Line, Played, Variant};

const FORMAT: &str = "SudokuWiki";
const OLDER_LENGTH: usize = Size::NINE.area() * 2;

pub(crate) fn read(line: &Line) -> Option<Entry> {
    let played = match link::on(line).filter(|link| link.contains("bd=")) {
        Some(link) => link::in_a_sentence(&link, |link| {
            let board = link.split_once("bd=").and_then(|(_, rest)| rest.split(['&', '#']).next());
            let (board, rest) = board
                .unwrap_or_default()
                .split_once(',')
                .unwrap_or((board.unwrap_or_default(), ""));
            match link::variant_in_path(link) {
                None => packed_board(board),
                Some(Variant::Killer) => {
                    killer(board, rest).ok_or(Flaw::PackedLink)?.map(Played::from)
                }
                Some(variant) => {
                    let (rules, played) = (variant.rules()?, packed_board(board)?);
                    let rules =
                        Rules::new(played.givens.size(), rules.iter().map(|&rule| rule.into()))?;
                    Ok(Played { rules, ..played })
                }
            }
        }),
        None => bare(line.content().trim())?,
    };
    Some(Entry::position(line.number, played))
}

/// A string of the older kind has no mark, so it must be flawless, and no two plain puzzles in a row.
fn bare(text: &str) -> Option<Result<Played, Flaw>> {
    let is_word = || text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    match text.as_bytes() {
        [b'S' | b'X' | b'J' | b'K' | b'W', b'1'..=b'9', b'B', ..]
            if text.len() > Size::FOUR.area() * 2 && is_word() =>
        {
            Some(packed_board(text))
        }
        _ if text.len() == OLDER_LENGTH && text.contains(char::is_lowercase) && is_word() => {
            packed_board(text).ok().map(Ok)
        }
        _ => None,
    }
}

/// A colour for each cell, and two figures for each. A cage is a patch of one colour.
fn killer(colours: &str, totals: &str) -> Option<Result<Puzzle, Flaw>> {
    let (size, colours) = (Size::NINE, colours.as_bytes());
    if colours.len() != size.area() || totals.len() != 2 * size.area() {
        return None;
    }
    let totals = size.cells().map(|cell| totals.get(2 * cell.index()..)?.get(..2)?.parse().ok());
    let edges = size.cells().flat_map(|cell| size.neighbours(cell).map(move |next| (cell, next)));
    let joined = edges.filter(|(one, other)| colours[one.index()] == colours[other.index()]);
    let mut setting = Setting::new(size);
    setting.add_cages(patches(size, joined), &totals.collect::<Option<Vec<u32>>>()?);
    Some(setting.into_puzzle())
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
        _ if board.len() == OLDER_LENGTH => (Size::NINE, board, Packed::older),
        _ => return whole_grid(board).map(Played::from),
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
            _ => return Err(Flaw::value(pair, FORMAT)),
        }
    }
    Ok(played)
}

//! Links by which puzzles are shared.

use ninefold_grid::{ClassicRules, Grid, Size};
use ninefold_rules::Puzzle;
use percent_encoding::percent_decode_str;

use super::solo;
use crate::page_link;
use crate::read::doubt::has_clash;
use crate::read::line::uncommented;
use crate::read::setting::Setting;
use crate::read::symbols::{
    is_cell_symbol, is_digit_or_blank, is_run_of_cells, is_separator, whole_grid,
};
use crate::read::{Entry, Flaw, Line, Played, Variant};

/// No key is longer, so a longer value must be a puzzle.
const LONGEST_KEY: usize = 100;

pub(crate) fn read(line: &Line) -> Option<Entry> {
    Some(Entry::position(
        line.number,
        in_a_sentence(&on(line)?, |link| contents(link).map(Played::from)),
    ))
}

/// The first link on a line, unescaped, unless a puzzle or a comment stands before it.
pub(super) fn on(line: &Line) -> Option<String> {
    let line = line.text.as_str();
    memchr::memchr(b'/', line.as_bytes())?;
    let link = line
        .split(|c: char| {
            c.is_whitespace() || c.is_control() || "\"'<>()[]。，、；：！？（）“”".contains(c)
        })
        .find(|word| is_link(word))?;
    let before = &line[..link.as_ptr().addr() - line.as_ptr().addr()];
    let is_first =
        uncommented(before) == before && !before.split(is_separator).any(is_run_of_cells);
    (is_first && !link.starts_with('#'))
        .then(|| percent_decode_str(link).decode_utf8_lossy().into_owned())
}

/// What follows one of these prefixes, in a link or at the start of a line.
pub(super) fn packed_after(line: &Line, prefixes: &[&str]) -> Option<String> {
    let is_bare = prefixes.iter().any(|prefix| line.text.starts_with(prefix));
    let text = if is_bare {
        percent_decode_str(&line.text).decode_utf8_lossy().into_owned()
    } else {
        on(line)?
    };
    let starts = text.match_indices(['/', '?', '&', '=']).map(|(at, _)| at + 1);
    let mut rests = [0].into_iter().chain(starts).map(|start| &text[start..]);
    // A plus that was not escaped may have become a space.
    rests
        .find_map(|rest| prefixes.iter().find_map(|it| rest.strip_prefix(it)))
        .map(|it| it.replace(' ', "+"))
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
pub(super) fn in_a_sentence(
    link: &str,
    contents: impl Fn(&str) -> Result<Played, Flaw>,
) -> Result<Played, Flaw> {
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

/// The host, the path and the parameters.
fn parts(link: &str) -> [&str; 3] {
    let link = link.split_once("://").map_or(link, |(_, rest)| rest);
    let (address, parameters) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    [host, path, parameters]
}

pub(super) fn variant_in_path(link: &str) -> Option<Variant> {
    let path = parts(link)[1].to_lowercase();
    path.split(|c: char| !c.is_alphanumeric())
        .find_map(|word| Variant::called(word).filter(|_| word != "x"))
}

fn contents(link: &str) -> Result<Puzzle, Flaw> {
    if let Some(cells) = page_link::cells(link).filter(|it| it.chars().all(is_cell_symbol)) {
        return whole_grid(cells).map(Puzzle::classic);
    }
    let [host, path, parameters] = parts(link);
    let pairs =
        parameters.split(['&', '#', '?', ',']).map(|it| it.split_once('=').unwrap_or(("", it)));
    let values = pairs.chain(path.split('/').map(|step| ("", step)));
    let puzzles = values.clone().filter_map(|(name, value)| match name {
        "s" if host.contains("sudokuexchange") && value.len() < Size::NINE.area() => {
            Some(short_code(value, "Sudoku Exchange"))
        }
        _ => plain(value),
    });
    if let Some(puzzle) = solo::read_id(parameters) {
        return puzzle;
    }
    // A link may bring the solution too.
    let givens = puzzles.min_by_key(|it| it.as_ref().is_ok_and(Grid::is_solved));
    if givens.is_none() && values.clone().all(|(_, value)| value.len() <= LONGEST_KEY) {
        return Err(Flaw::OnlyAKey);
    }
    let rules = variant_in_path(link).map_or(Ok(&[][..]), Variant::rules)?;
    Setting::from(givens.unwrap_or(Err(Flaw::PackedLink))?).with(rules).into_puzzle()
}

/// A value with one character a cell. Shorter runs of figures are often keys, and so are letters that clash.
fn plain(value: &str) -> Option<Result<Grid, Flaw>> {
    match value.chars().all(is_digit_or_blank) {
        true => (value.len() >= Size::SIX.area()).then(|| whole_grid(value)),
        false => {
            whole_grid(value).ok().filter(|it| it.size() > Size::NINE && !has_clash(it)).map(Ok)
        }
    }
}

/// A 9×9 in which each character is a digit and up to five blanks after it.
pub(super) fn short_code(code: &str, format: &'static str) -> Result<Grid, Flaw> {
    let mut cells = String::new();
    for character in code.chars() {
        let rank = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|c| c == character);
        let rank = rank.ok_or_else(|| Flaw::value(&character.to_string(), format))?;
        cells += &format!("{}{}", rank % 10, "0".repeat(rank / 10));
    }
    if cells.len() == Size::NINE.area() { whole_grid(&cells) } else { Err(Flaw::Damaged(format)) }
}

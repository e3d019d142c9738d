//! A puzzle in the address of the game's web page.

use ninefold_rules::Puzzle;

const CLASSIC: &str = "#puzzle=";
/// Another mark, so that an older page cannot take a variant for a classic puzzle.
const VARIANT: &str = "#variant=";

/// The address that opens this puzzle on that page. The puzzle is in the fragment, which a browser
/// never sends to a server, and blanks are zeros, since a chat drops the dots at the end of a link.
pub fn to(puzzle: &Puzzle, page: &str) -> String {
    let mark = if puzzle.rules().is_classic() { CLASSIC } else { VARIANT };
    format!("{page}{mark}{}", puzzle.to_string().replace('.', "0"))
}

/// Whether an address is meant to carry a puzzle.
pub fn has_puzzle(address: &str) -> bool {
    cells(address).or(variant(address)).is_some()
}

/// What stands in an address where a classic puzzle should.
pub(crate) fn cells(address: &str) -> Option<&str> {
    address.split_once(CLASSIC)?.1.split('&').next()
}

/// The same for a variant.
pub(crate) fn variant(address: &str) -> Option<&str> {
    address.split_once(VARIANT)?.1.split('&').next()
}

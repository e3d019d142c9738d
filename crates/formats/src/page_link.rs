//! A puzzle in the address of the game's web page.

use ninefold_grid::Grid;

const MARK: &str = "#puzzle=";

/// The address that opens this puzzle on that page. The puzzle is in the fragment, which a browser
/// never sends to a server, and blanks are zeros, since a chat drops the dots at the end of a link.
pub fn to(puzzle: &Grid, page: &str) -> String {
    format!("{page}{MARK}{}", puzzle.to_string().replace('.', "0"))
}

/// What stands in an address where the puzzle should, if it is meant to carry one.
pub fn cells(address: &str) -> Option<&str> {
    address.split_once(MARK)?.1.split('&').next()
}

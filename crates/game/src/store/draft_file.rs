//! What was left in the editor: a line for the puzzle, and where there are entries or notes, a line
//! for all the digits and one with a word for each cell's notes.

use ninefold_formats::Progress;
use ninefold_grid::{Digit, DigitSet, Grid};
use ninefold_rules::Puzzle;

use crate::Board;

const NO_NOTES: &str = ".";

pub(super) fn encode(board: &Board) -> String {
    let puzzle = board.puzzle();
    if *board == Board::new(puzzle.clone()) {
        return format!("{puzzle}\n");
    }
    let Progress { digits, notes, .. } = board.entries_and_notes();
    let word = |notes: DigitSet| match notes.is_empty() {
        true => NO_NOTES.to_owned(),
        false => notes.iter().map(Digit::symbol).collect(),
    };
    format!("{puzzle}\n{digits}\n{}\n", Vec::from_iter(notes.into_iter().map(word)).join(" "))
}

pub(super) fn decode(bytes: &[u8]) -> Option<Board> {
    let mut words = str::from_utf8(bytes).ok()?.split_whitespace();
    let puzzle: Puzzle = words.next()?.parse().ok()?;
    let size = puzzle.size();
    let digits = words.next().and_then(|it| it.parse::<Grid>().ok()).filter(|it| it.size() == size);
    let notes = |word: &str| size.digits().iter().filter(|it| word.contains(it.symbol())).collect();
    let notes =
        words.map(notes).chain(std::iter::repeat(DigitSet::EMPTY)).take(size.area()).collect();
    let digits = digits.unwrap_or_else(|| puzzle.givens().clone());
    Some(Board::played(puzzle, &Progress { digits, notes, elapsed: None }))
}

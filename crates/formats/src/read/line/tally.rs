//! Sixteen symbols can be a 4×4 puzzle or a row of a 16×16, so those lines are weighed: only the
//! rows of a large board use digits above 4.

use ninefold_grid::{Grid, Size};

use super::{has_room_for_sixteen, whole_puzzle};
use crate::read::lines::Line;
use crate::read::row;
use crate::read::symbols::{is_bar, uncommented};

#[derive(Default)]
pub(in crate::read) struct Tally {
    small_puzzles: usize,
    large_rows: usize,
}

impl Tally {
    pub(in crate::read) fn of(lines: &[Line]) -> Self {
        let mut tally = Self::default();
        lines.iter().for_each(|line| tally.count(&line.text));
        tally
    }

    pub(in crate::read) fn count(&mut self, line: &str) {
        let text = uncommented(line);
        let is_large_row = |symbols: Vec<&str>| symbols.len() == Size::SIXTEEN.side();
        // Nobody frames an empty 4×4 on one line, but a large board may well have an empty row.
        let is_small = |puzzle: Grid| {
            puzzle.size() == Size::FOUR
                && (puzzle.filled().next().is_some() || !text.contains(is_bar))
        };
        if whole_puzzle(text).is_some_and(is_small) {
            self.small_puzzles += 1;
        } else if has_room_for_sixteen(text) && row::symbols(text).is_some_and(is_large_row) {
            self.large_rows += 1;
        }
    }

    pub(in crate::read) fn is_of_small_puzzles(&self) -> bool {
        self.small_puzzles > self.large_rows
    }

    /// Whether no lines to come could make these the sparse rows of large boards.
    pub(in crate::read) fn is_surely_of_small_puzzles(&self) -> bool {
        self.small_puzzles > Size::SIXTEEN.side() * (self.large_rows + 1)
    }
}

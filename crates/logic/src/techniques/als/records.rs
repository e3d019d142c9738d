//! Sets can be put together in thousands of ways that strike the same candidate. This keeps a
//! search from writing out a proof that is no shorter than one it already has.

use ninefold_grid::{Digit, SmallCellSet};

use crate::finder::{Finder, Goal};

pub(super) struct Records {
    goal: Goal,
    shortest: usize,
    /// For each digit and cell.
    shortest_for: Vec<Vec<usize>>,
}

impl Records {
    pub(super) fn new(finder: &Finder<'_>) -> Self {
        let size = finder.position.size();
        Self {
            goal: finder.goal,
            shortest: usize::MAX,
            shortest_for: vec![vec![usize::MAX; size.area()]; size.side()],
        }
    }

    /// Whether no proof of this length is wanted, whatever it strikes.
    pub(super) fn rule_out(&self, length: usize) -> bool {
        self.goal == Goal::Shortest && length >= self.shortest
    }

    /// Enters a proof that strikes a digit from some cells, and says whether it sets a record.
    pub(super) fn enter(&mut self, digit: Digit, victims: SmallCellSet, length: usize) -> bool {
        if self.rule_out(length) {
            return false;
        }
        let mut is_record = false;
        for victim in victims {
            let shortest = &mut self.shortest_for[digit.index()][victim.index()];
            is_record |= length < *shortest;
            *shortest = length.min(*shortest);
            self.shortest = length.min(self.shortest);
        }
        is_record
    }
}

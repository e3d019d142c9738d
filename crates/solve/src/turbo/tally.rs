//! The books of one puzzle, and when to stop backtracking on it.

/// A search's prospects are judged each time that it has guessed this often.
const REVIEW_INTERVAL: u64 = 400;
/// A search that looks like needing more guesses than this is given up. It is about what the
/// hardest known 16×16 puzzles cost SAT.
const LONGEST_PROSPECT: f64 = 80_000.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) solutions: u64,
    pub(super) guesses: u64,
    pub(super) is_abandoned: bool,

    /// The shares of the branches that have ended, from 0 to 1.
    explored: f64,
    /// The solutions and the part explored at the last review.
    at_last_review: (u64, f64),
}

impl Tally {
    pub(super) fn abandoned() -> Self {
        Self { is_abandoned: true, ..Self::default() }
    }

    pub(super) fn close_branch(&mut self, share: f64) {
        self.explored += share;
    }

    /// Backtracking can prove the same dead end again under thousands of unrelated guesses, where
    /// clause learning proves it once. The sign of that is that the part explored stops growing.
    pub(super) fn fails_review(&mut self) -> bool {
        if self.guesses == 0 || !self.guesses.is_multiple_of(REVIEW_INTERVAL) {
            return false;
        }
        let (solutions, explored) =
            std::mem::replace(&mut self.at_last_review, (self.solutions, self.explored));
        let rate = (self.explored - explored) / REVIEW_INTERVAL as f64;
        solutions == self.solutions && 1.0 - self.explored >= rate * LONGEST_PROSPECT
    }
}

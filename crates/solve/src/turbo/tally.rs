//! The books of one puzzle, and when to stop backtracking on it.

/// A search's prospects are judged each time that it has guessed this often.
const REVIEW_INTERVAL: u64 = 400;
/// A search that looks like needing more guesses than this is given up. It is about what the
/// hardest known 16×16 puzzles cost SAT.
const LONGEST_PROSPECT: f64 = 80_000.0;
/// A search that has come this many guesses deeper since its last review is not stuck, but still on
/// its way down a sparse board.
const LEAST_DESCENT: u16 = 12;
/// SAT would have to find every solution again, and each costs it about this many of our guesses.
const GUESSES_PER_SOLUTION: u64 = 2000;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) solutions: u64,
    pub(super) guesses: u64,
    pub(super) closed_branches: u64,
    pub(super) is_abandoned: bool,

    /// The shares of the branches that have ended, from 0 to 1.
    explored: f64,
    /// The most guesses that have led to one position.
    depth: u16,
    /// The solutions, the part explored and the depth at the last review.
    at_last_review: (u64, f64, u16),
}

impl Tally {
    pub(super) fn abandoned() -> Self {
        Self { is_abandoned: true, ..Self::default() }
    }

    pub(super) fn close_branch(&mut self, share: f64) {
        self.explored += share;
        self.closed_branches += 1;
    }

    pub(super) fn count_guess(&mut self, share: f64) {
        self.guesses += 1;
        // Each guess halves a share, so its binary exponent tells the depth.
        self.depth = self.depth.max(1023_u16.saturating_sub((share.to_bits() >> 52) as u16));
    }

    /// Backtracking can prove the same dead end again under thousands of unrelated guesses, where
    /// clause learning proves it once. The sign of that is that the part explored stops growing.
    #[inline]
    pub(super) fn fails_review(&mut self) -> bool {
        if self.guesses == 0 || !self.guesses.is_multiple_of(REVIEW_INTERVAL) {
            return false;
        }
        let now = (self.solutions, self.explored, self.depth);
        let (solutions, explored, depth) = std::mem::replace(&mut self.at_last_review, now);
        let rate = (self.explored - explored) / REVIEW_INTERVAL as f64;
        solutions == self.solutions
            && self.depth - depth < LEAST_DESCENT
            && self.guesses / GUESSES_PER_SOLUTION >= self.solutions.saturating_sub(1)
            && 1.0 - self.explored >= rate * LONGEST_PROSPECT
    }
}

//! Keeps sixteen lanes busy with a list of puzzles.
//!
//! Each lane searches depth first, with its own stack of untried branches. A lane that runs out
//! takes the next puzzle; when none is left, it takes a branch from another lane. So one hard
//! puzzle alone is searched sixteen branches at a time.
//!
//! Solutions lie in clusters. When many are wanted of one puzzle, the first one found calls every
//! lane to it: from then on they share one stack, and take its newest branches.

use fearless_simd::Level;
use ninefold_grid::Grids;

use super::board::{Board, LANES, LaneSet, lanes_in};
use super::branches::Branches;
use super::choice::{Aim, copy_and_choose, rotated_digit};
use super::failures::Failures;
use super::puzzles::Puzzles;
use super::step::{LaneStates, step};
use super::tally::Tally;
use crate::{Limits, Unfinished, Watch};

/// Most puzzles are over before so many of their branches have ended.
const EASY_BRANCHES: u64 = 2;

pub(super) struct SearchOptions<'a> {
    pub(super) level: Level,
    pub(super) limits: Limits,
    /// A puzzle is abandoned when this many of its branches have ended.
    pub(super) most_branches: u64,
    pub(super) watch: &'a Watch,
}

/// Whether there are enough solutions to find to keep every lane busy with them.
pub(super) fn wants_many(limits: Limits) -> bool {
    limits.solutions > LANES as u64
}

/// Searches every puzzle, and writes the first solution found of each.
pub(super) fn search<const R: usize, const C: usize, const AREA: usize>(
    puzzles: &impl Puzzles,
    options: &SearchOptions<'_>,
    solutions: &mut Grids,
) -> Result<Vec<Tally>, Unfinished> {
    let is_counting = puzzles.count() == 1 && wants_many(options.limits);
    let learns = R * C > 9 && puzzles.count() == 1 && !is_counting && options.limits.solutions > 1;
    let mut lanes = Lanes::<R, C, AREA> {
        board: Board::new(),
        busy: 0,
        puzzle_in: [0; LANES],
        share_of: [0.0; LANES],
        branches: Default::default(),
        shared_stack: None,
        guessed_in: [0; LANES],
        failures: learns.then(Failures::new),
        tallies: vec![Tally::default(); puzzles.count()],
        options,
    };
    let mut waiting = 0..puzzles.count();
    loop {
        for (lane, puzzle) in lanes_in(!lanes.busy).zip(&mut waiting) {
            puzzles.load(puzzle, &mut lanes.board, lane);
            lanes.assign(lane, puzzle, 1.0);
        }
        if lanes.busy == 0 && lanes.shared_stack.is_none_or(|lane| lanes.branches[lane].len() == 0)
        {
            return Ok(lanes.tallies);
        }
        if options.watch.is_cancelled() {
            return Err(Unfinished::Cancelled);
        }
        // Until its first dead end one lane is enough, and others would only dive beside it.
        if !is_counting || lanes.tallies[0].closed_branches > 0 {
            lanes.share_branches();
        }
        let report = step::<R, C, AREA>(options.level, &mut lanes.board);
        let solved = report.solved & lanes.busy;
        lanes.follow(&report, puzzles, solutions);
        if is_counting
            && lanes.shared_stack.is_none()
            && let Some(lane) = lanes_in(solved).next()
        {
            lanes.gather_at(lane);
        }
    }
}

struct Lanes<'a, const R: usize, const C: usize, const AREA: usize> {
    board: Board<AREA>,
    busy: LaneSet,
    puzzle_in: [usize; LANES],
    share_of: [f64; LANES],
    branches: [Branches<AREA>; LANES],
    /// The lane whose stack all the lanes use, once they have gathered.
    shared_stack: Option<usize>,
    /// The cell of each lane's last guess.
    guessed_in: [usize; LANES],
    /// Kept only while all the lanes try to prove one large puzzle.
    failures: Option<Failures<AREA>>,
    tallies: Vec<Tally>,
    options: &'a SearchOptions<'a>,
}

impl<const R: usize, const C: usize, const AREA: usize> Lanes<'_, R, C, AREA> {
    fn assign(&mut self, lane: usize, puzzle: usize, share: f64) {
        self.puzzle_in[lane] = puzzle;
        self.share_of[lane] = share;
        self.busy |= 1 << lane;
    }

    fn is_busy(&self, lane: usize) -> bool {
        self.busy >> lane & 1 == 1
    }

    /// Settling one puzzle can free several lanes, so each is checked again when its turn comes.
    fn follow(&mut self, report: &LaneStates, puzzles: &impl Puzzles, solutions: &mut Grids) {
        for lane in lanes_in(report.solved & self.busy) {
            if self.is_busy(lane) {
                self.record_solution(lane, puzzles, solutions);
            }
        }
        if let Some(failures) = &mut self.failures
            && let dead @ 1.. = report.dead & self.busy
        {
            lanes_in(dead).for_each(|lane| failures.blame_guess(self.guessed_in[lane]));
            failures.blame_empty_cells(self.options.level, &self.board, dead);
        }
        for lane in lanes_in((report.dead | report.solved) & self.busy) {
            self.backtrack(lane);
        }
        for lane in lanes_in(report.stalled & self.busy) {
            if self.is_busy(lane) {
                self.guess(lane, puzzles);
            }
        }
    }

    fn record_solution(&mut self, lane: usize, puzzles: &impl Puzzles, solutions: &mut Grids) {
        let puzzle = self.puzzle_in[lane];
        let tally = &mut self.tallies[puzzle];
        if tally.solutions == 0 && !puzzles.seeks_second_solution(puzzle) {
            self.board.write_digits(lane, solutions.digits_mut(puzzle));
        }
        tally.solutions += 1;
        if tally.solutions == self.options.limits.solutions {
            self.dismiss(puzzle);
        }
    }

    fn backtrack(&mut self, lane: usize) {
        self.tallies[self.puzzle_in[lane]].close_branch(self.share_of[lane]);
        match self.branches[self.shared_stack.unwrap_or(lane)].take_newest() {
            Some(branch) => {
                self.board.load(lane, &branch.position, |mask| mask);
                (self.share_of[lane], self.guessed_in[lane]) = (branch.share, branch.cell);
            }
            None => self.busy &= !(1 << lane),
        }
    }

    /// Tries one candidate of a cell, and keeps the position without it for later.
    fn guess(&mut self, lane: usize, puzzles: &impl Puzzles) {
        let puzzle = self.puzzle_in[lane];
        let tally = &mut self.tallies[puzzle];
        if tally.guesses == self.options.limits.guesses
            || tally.closed_branches >= self.options.most_branches
            || tally.fails_review()
        {
            tally.is_abandoned = true;
            return self.dismiss(puzzle);
        }
        self.share_of[lane] /= 2.0;
        tally.count_guess(self.share_of[lane]);
        let rest = self.branches[self.shared_stack.unwrap_or(lane)].push();
        rest.share = self.share_of[lane];
        let aim = match self.options.limits.solutions {
            _ if puzzles.seeks_second_solution(puzzle) => Aim::Second,
            2.. if tally.closed_branches >= EASY_BRANCHES => Aim::Every(self.failures.as_ref()),
            _ => Aim::First,
        };
        let cell = copy_and_choose::<R, C, AREA>(
            self.options.level,
            &self.board,
            lane,
            &mut rest.position,
            aim,
        );
        (rest.cell, self.guessed_in[lane]) = (cell, cell);
        puzzles.reach(&rest.position);
        let candidates = rest.position[cell];
        // On a large, sparse board, guesses that agree with one solved grid meet far fewer dead ends
        // than the lowest digits do. A search for one solution keeps the order that seeds rely on.
        let favourite = match puzzles.favourite(puzzle, cell) {
            0 if R * C > 9 && self.options.limits.solutions > 1 => rotated_digit::<R, C>(cell),
            favourite => favourite,
        } & candidates;
        let tried = if favourite == 0 { candidates & candidates.wrapping_neg() } else { favourite };
        rest.position[cell] ^= tried;
        *self.board.mask_mut(lane, cell) = tried;
    }

    /// Frees every lane that is working on a puzzle.
    fn dismiss(&mut self, puzzle: usize) {
        for lane in lanes_in(self.busy).filter(|&lane| self.puzzle_in[lane] == puzzle) {
            self.branches[self.shared_stack.unwrap_or(lane)].clear();
            self.busy &= !(1 << lane);
        }
    }

    /// Sets the work of the other lanes aside, under the branches of this one.
    #[cold]
    fn gather_at(&mut self, finder: usize) {
        let mut stack = Branches::default();
        for lane in lanes_in(self.busy & !(1 << finder)) {
            stack.append(&mut self.branches[lane]);
            let branch = stack.push();
            self.board.copy_out(lane, &mut branch.position);
            branch.share = self.share_of[lane];
        }
        stack.append(&mut self.branches[finder]);
        self.branches[finder] = stack;
        self.busy &= 1 << finder;
        self.shared_stack = Some(finder);
    }

    /// Gives each idle lane the oldest branch of the deepest stack, which has the most work under it.
    /// From a shared stack it gives the newest, which is nearest to the solutions.
    fn share_branches(&mut self) {
        for idle in lanes_in(!self.busy) {
            let deepest = (0..LANES).max_by_key(|&lane| self.branches[lane].len()).unwrap_or(idle);
            let stack = &mut self.branches[deepest];
            let branch =
                if self.shared_stack.is_some() { stack.take_newest() } else { stack.take_oldest() };
            let Some(branch) = branch else { return };
            self.board.load(idle, &branch.position, |mask| mask);
            let share = branch.share;
            self.guessed_in[idle] = branch.cell;
            self.assign(idle, self.puzzle_in[deepest], share);
        }
    }
}

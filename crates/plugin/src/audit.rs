//! Checks everything that a plug-in claims about one puzzle.

use std::collections::HashSet;
use std::hash::BuildHasher;

use ninefold_grid::{Candidates, Grid};
use ninefold_solve::{Fault, Limits, Search, Solvers, Stop, Watch};

pub(crate) struct Audit<'a> {
    candidates: &'a Candidates,
    /// Hashes, not grids: there can be a million, and the keys are unknown to the plug-in.
    seen: HashSet<u64>,
}

impl<'a> Audit<'a> {
    pub(crate) fn new(candidates: &'a Candidates) -> Self {
        Self { candidates, seen: HashSet::new() }
    }

    /// The solution at the start of these bytes, if it is right and new.
    pub(crate) fn accept(&mut self, bytes: &[u8]) -> Result<Grid, Fault> {
        let size = self.candidates.size();
        let values = bytes.get(..size.area()).ok_or(Fault::BadAddress)?;
        let grid = Grid::from_fn(size, |cell| size.digit(values[cell.index()]));
        if grid.blanks().next().is_some() {
            return Err(Fault::OutOfRange);
        }
        if !self.candidates.is_solved_by(&grid) {
            return Err(Fault::WrongSolution);
        }
        let is_new = self.seen.insert(self.seen.hasher().hash_one(values));
        if is_new { Ok(grid) } else { Err(Fault::RepeatedSolution) }
    }

    /// Has our own solver look for one solution more. "No solution" and "only one" both rest on
    /// this, and so does every removal from a puzzle that a plug-in makes.
    pub(crate) fn confirm_there_are_no_more(&self, watch: &Watch) -> Result<(), Stop> {
        let reported = self.seen.len() as u64;
        let search = Search::quiet(Limits::solutions(reported + 1), watch);
        let found =
            Solvers::standard().solve(self.candidates, search).count().map_err(Stop::Unfinished)?;
        if found == reported { Ok(()) } else { Err(Fault::MissedSolution.into()) }
    }
}

//! How many solutions a position has, which decides the techniques that may be used on it.

use ninefold_grid::{Candidates, Grid};
use ninefold_solve::{Limits, Search, Solvers, Unfinished, Watch};

use crate::{Position, Uniqueness};

/// A position made ready for reasoning.
pub struct CountedPosition {
    /// The position. If its givens have several solutions but its entries leave one, the entries
    /// count as givens here, since that is the puzzle whose solution is unique.
    pub position: Position,
    /// The solutions within its candidates: 0, 1, or 2 for several.
    pub solutions: u64,
    /// Whether techniques that assume one solution are sound on it.
    pub uniqueness: Uniqueness,
}

impl CountedPosition {
    /// Counts solutions by search, and keeps none of them.
    pub fn of(position: Position, watch: &Watch) -> Result<Self, Unfinished> {
        let count = |candidates: &Candidates| {
            let search = Search::quiet(Limits::UNIQUE, watch);
            Solvers::standard().solve_under(position.rules(), candidates, search).count()
        };
        let is_proper = |grid: &Grid| count(&grid.into()).map(|solutions| solutions == 1);
        let solutions = count(&position.to_candidates())?;
        let (position, uniqueness) = if solutions == 1 && is_proper(position.givens())? {
            (position, Uniqueness::Known)
        } else if solutions == 1 && is_proper(position.digits())? {
            (position.with_entries_as_givens(), Uniqueness::Known)
        } else {
            (position, Uniqueness::Unknown)
        };
        Ok(Self { position, solutions, uniqueness })
    }
}

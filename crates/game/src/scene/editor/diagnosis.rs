//! What is wrong or right with a puzzle that is being typed in.

use ninefold_grid::{Candidates, Cell, CellSet, ClassicRules, DigitSet, Grid};
use ninefold_rules::Puzzle;
use ninefold_solve::{Limits, Sat, Search, Solver, Unfinished, Verdict, Watch};
use serde::{Deserialize, Serialize};

use crate::Difficulty;
use crate::job::Task;
use crate::proper::difficulty;

/// What more there is to say once the solutions are counted.
#[derive(Serialize, Deserialize)]
pub(crate) enum Detail {
    /// These givens repeat a digit in a house.
    Clash(CellSet),
    /// Taking out any one of these givens leaves a puzzle that can be solved.
    Suspects(CellSet),
    /// No one given is to blame, but these cannot all be true.
    Contradiction(CellSet),
    Rated(Difficulty),
    /// Two solutions that differ in as few cells as could be found.
    Pair(Box<[Grid; 2]>),
}

/// Counts the solutions. A half-typed grid can be cruel to backtracking, so all in this file uses
/// the solver that learns.
#[derive(Serialize, Deserialize)]
pub(crate) struct Count(pub(super) Grid);

impl Task for Count {
    type Output = Verdict;

    fn run(self, watch: &Watch) -> Result<Verdict, Unfinished> {
        Sat.verdict(&Puzzle::classic(self.0.clone()), watch)
    }
}

/// Looks into a puzzle whose solutions are counted.
#[derive(Serialize, Deserialize)]
pub(crate) struct Diagnose(pub(super) Grid, pub(super) Verdict);

impl Task for Diagnose {
    type Output = Detail;

    fn run(self, watch: &Watch) -> Result<Detail, Unfinished> {
        let Self(puzzle, verdict) = &self;
        match verdict {
            Verdict::Unsolvable => blame(puzzle, watch),
            Verdict::Unique(_) => difficulty(puzzle, watch).map(Detail::Rated),
            Verdict::Ambiguous => close_pair(puzzle, watch).map(Box::new).map(Detail::Pair),
        }
    }
}

fn blame(puzzle: &Grid, watch: &Watch) -> Result<Detail, Unfinished> {
    let conflicts: CellSet = puzzle.conflicts().collect();
    if !conflicts.is_empty() {
        return Ok(Detail::Clash(conflicts));
    }
    let mut core = puzzle.clone();
    for (cell, _) in puzzle.filled() {
        if solution(&(&without(&core, cell)).into(), watch)?.is_none() {
            core[cell] = None;
        }
    }
    // A given that is to blame by itself is part of every contradiction, so of this one.
    let mut suspects = CellSet::EMPTY;
    for (cell, _) in core.filled() {
        if solution(&(&without(puzzle, cell)).into(), watch)?.is_some() {
            suspects |= cell;
        }
    }
    Ok(match suspects.is_empty() {
        true => Detail::Contradiction(core.filled().map(|(cell, _)| cell).collect()),
        false => Detail::Suspects(suspects),
    })
}

/// Fills in one solution cell by cell, leaving blank those that would make it the only one.
fn close_pair(puzzle: &Grid, watch: &Watch) -> Result<[Grid; 2], Unfinished> {
    let first = solution(&puzzle.into(), watch)?.ok_or(Unfinished::GaveUp)?;
    let mut second = another(puzzle, &first, watch)?.ok_or(Unfinished::GaveUp)?;
    for cell in puzzle.blanks() {
        if first[cell] != second[cell] {
            let agreed =
                |other| first[other].filter(|_| other == cell || first[other] == second[other]);
            let narrowed = Grid::from_fn(puzzle.size(), agreed);
            second = another(&narrowed, &first, watch)?.unwrap_or(second);
        }
    }
    Ok([first, second])
}

/// A solution other than the known one.
fn another(puzzle: &Grid, known: &Grid, watch: &Watch) -> Result<Option<Grid>, Unfinished> {
    if Sat.verdict(&Puzzle::classic(puzzle.clone()), watch)? != Verdict::Ambiguous {
        return Ok(None);
    }
    let mut candidates = Candidates::from(puzzle);
    // A puzzle is typed from the top, so the cells at its foot are the likeliest to be free.
    for cell in puzzle.size().cells().rev().filter(|&cell| puzzle[cell].is_none()) {
        let own: DigitSet = known[cell].into_iter().collect();
        candidates[cell] -= own;
        if let Some(other) = solution(&candidates, watch)? {
            return Ok(Some(other));
        }
        candidates[cell] = own;
    }
    Ok(None)
}

fn solution(candidates: &Candidates, watch: &Watch) -> Result<Option<Grid>, Unfinished> {
    let outcome = Sat.solve(candidates, Search::quiet(Limits::ANY, watch));
    outcome.count().map(|_| outcome.first)
}

fn without(puzzle: &Grid, cell: Cell) -> Grid {
    let mut rest = puzzle.clone();
    rest[cell] = None;
    rest
}

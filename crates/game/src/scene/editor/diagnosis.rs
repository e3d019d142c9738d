//! What is wrong or right with a puzzle that is being typed in.

use ninefold_grid::{Candidates, Cell, CellSet, DigitSet, Grid};
use ninefold_rules::{Breaches, Puzzle, Rules};
use ninefold_solve::{Limits, Search, Unfinished, Verdict, Watch};
use serde::{Deserialize, Serialize};

use crate::Difficulty;
use crate::job::Task;
use crate::proper::{difficulty, steady_solver};

/// Far more than a puzzle that is set for people takes, with one clue less.
const GUESSES_A_SUSPECT: u64 = 20_000;

/// What more there is to say once the solutions are counted.
#[derive(Serialize, Deserialize)]
pub(crate) enum Detail {
    /// These givens repeat a digit, or break a clue.
    Clash(CellSet),
    /// Taking out any one of these givens leaves a puzzle that can be solved.
    Suspects(CellSet),
    /// The same of the givens and the clues in these cells, and of the rules about the whole board
    /// that have these ranks. There may be none.
    SuspectClues(CellSet, Vec<usize>),
    /// No one given is to blame, but these cannot all be true.
    Contradiction(CellSet),
    Rated(Difficulty),
    /// Two solutions that differ in as few cells as could be found.
    Pair(Box<[Grid; 2]>),
}

/// Counts the solutions. A half-typed grid can be cruel to backtracking, so all in this file uses
/// the steady solver.
#[derive(Serialize, Deserialize)]
pub(crate) struct Count(pub(super) Puzzle);

impl Task for Count {
    type Output = Verdict;

    fn run(self, watch: &Watch) -> Result<Verdict, Unfinished> {
        steady_solver(self.0.rules()).verdict(&self.0, watch)
    }
}

/// Looks into a puzzle whose solutions are counted.
#[derive(Serialize, Deserialize)]
pub(crate) struct Diagnose(pub(super) Puzzle, pub(super) Verdict);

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

fn blame(puzzle: &Puzzle, watch: &Watch) -> Result<Detail, Unfinished> {
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    let breaches = rules.breaches(givens);
    if breaches != Breaches::default() {
        return Ok(Detail::Clash(breaches.cells));
    }
    if !rules.is_classic() {
        return blame_clues(puzzle, watch);
    }
    let mut core = givens.clone();
    for (cell, _) in givens.filled() {
        if solution(rules, &(&without(&core, cell)).into(), watch)?.is_none() {
            core[cell] = None;
        }
    }
    // A given that is to blame by itself is part of every contradiction, so of this one.
    let mut suspects = CellSet::EMPTY;
    for (cell, _) in core.filled() {
        if solution(rules, &(&without(givens, cell)).into(), watch)?.is_some() {
            suspects |= cell;
        }
    }
    Ok(match suspects.is_empty() {
        true => Detail::Contradiction(core.filled().map(|(cell, _)| cell).collect()),
        false => Detail::Suspects(suspects),
    })
}

/// A killer with few of its cages can take minutes to refute, so no least contradiction is sought.
fn blame_clues(puzzle: &Puzzle, watch: &Watch) -> Result<Detail, Unfinished> {
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    let is_solvable = |rules: &Rules, givens: &Grid| {
        let search = Search::quiet(Limits::ANY.within(GUESSES_A_SUSPECT), watch);
        match steady_solver(rules).solve_under(rules, &givens.into(), search).count() {
            Err(Unfinished::GaveUp) => Ok(false),
            count => count.map(|count| count > 0),
        }
    };
    let (mut cells, mut ranks) = (CellSet::EMPTY, Vec::new());
    for (cell, _) in givens.filled() {
        if is_solvable(rules, &without(givens, cell))? {
            cells |= cell;
        }
    }
    for (rank, clue) in rules.clues().iter().enumerate() {
        let others = rules.clues().iter().filter(|&it| it != clue).cloned();
        if let Ok(others) = Rules::new(rules.size(), others)
            && is_solvable(&others, givens)?
        {
            cells |= CellSet::from_iter(clue.cells.iter().copied());
            ranks.extend(clue.cells.is_empty().then_some(rank));
        }
    }
    Ok(Detail::SuspectClues(cells, ranks))
}

/// Fills in one solution cell by cell, leaving blank those that would make it the only one.
fn close_pair(puzzle: &Puzzle, watch: &Watch) -> Result<[Grid; 2], Unfinished> {
    let first =
        solution(puzzle.rules(), &puzzle.givens().into(), watch)?.ok_or(Unfinished::GaveUp)?;
    let mut second = another(puzzle, &first, watch)?.ok_or(Unfinished::GaveUp)?;
    for cell in puzzle.givens().blanks() {
        if first[cell] != second[cell] {
            let agreed =
                |other| first[other].filter(|_| other == cell || first[other] == second[other]);
            let narrowed = puzzle.with_givens(Grid::from_fn(puzzle.size(), agreed));
            second = another(&narrowed, &first, watch)?.unwrap_or(second);
        }
    }
    Ok([first, second])
}

/// A solution other than the known one.
fn another(puzzle: &Puzzle, known: &Grid, watch: &Watch) -> Result<Option<Grid>, Unfinished> {
    if steady_solver(puzzle.rules()).verdict(puzzle, watch)? != Verdict::Ambiguous {
        return Ok(None);
    }
    let mut candidates = Candidates::from(puzzle.givens());
    // A puzzle is typed from the top, so the cells at its foot are the likeliest to be free.
    for cell in puzzle.size().cells().rev().filter(|&cell| puzzle.givens()[cell].is_none()) {
        let own: DigitSet = known[cell].into_iter().collect();
        candidates[cell] -= own;
        if let Some(other) = solution(puzzle.rules(), &candidates, watch)? {
            return Ok(Some(other));
        }
        candidates[cell] = own;
    }
    Ok(None)
}

fn solution(
    rules: &Rules,
    candidates: &Candidates,
    watch: &Watch,
) -> Result<Option<Grid>, Unfinished> {
    let outcome =
        steady_solver(rules).solve_under(rules, candidates, Search::quiet(Limits::ANY, watch));
    outcome.count().map(|_| outcome.first)
}

fn without(puzzle: &Grid, cell: Cell) -> Grid {
    let mut rest = puzzle.clone();
    rest[cell] = None;
    rest
}

//! Sudoku as Boolean satisfiability, solved by clause learning.
//!
//! It is slow to start, but it learns from each dead end, so it lacks the rare, very long searches
//! that backtracking has on large boards.

mod encoding;

use std::cell::RefCell;
use std::sync::LazyLock;

use batsat::{Callbacks, Lit, SolverInterface, SolverOpts, lbool};
use ninefold_grid::{Candidates, Grid};

use self::encoding::Encoding;
use crate::singles::{propagate, settled_cells};
use crate::{About, Search, Solver, Stop};

/// The batsat solver on an encoding of the rules.
#[derive(Clone, Copy, Debug)]
pub struct Sat;

impl Solver for Sat {
    fn about(&self) -> &About {
        static ABOUT: LazyLock<About> = LazyLock::new(|| About::built_in("sat", "SAT"));
        &ABOUT
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        let (area, givens) = (candidates.size().area(), settled_cells(candidates));
        let blanks = area - givens.len();
        let mut candidates = candidates.clone();
        if propagate(&mut candidates, givens).is_err() {
            return Ok(());
        }
        let settled = candidates.settled();
        let open = settled.blanks().count();
        if open == 0 {
            return search.found(|| settled);
        }
        search.reach(blanks - open, blanks);
        enumerate(&Encoding::of(&candidates), &settled, search)
    }
}

/// Finds one model after another, forbidding each once it is found.
fn enumerate(encoding: &Encoding, settled: &Grid, search: &mut Search<'_>) -> Result<(), Stop> {
    let meter = Meter { search: RefCell::new(search), stop: RefCell::new(None) };
    let mut sat = batsat::Solver::new(SolverOpts::default(), meter);
    encoding.load_into(&mut sat);
    loop {
        let answer = sat.solve_limited(&[]);
        if let Some(stop) = sat.cb().stop.take() {
            return Err(stop);
        }
        if answer != lbool::TRUE {
            return Ok(());
        }
        let mut solution = settled.clone();
        let mut not_again: Vec<Lit> = Vec::new();
        for (literal, cell, digit) in encoding.placements() {
            if sat.value_lit(literal) == lbool::TRUE {
                solution[cell] = Some(digit);
                not_again.push(!literal);
            }
        }
        sat.cb().search.borrow_mut().found(|| solution)?;
        sat.add_clause_reuse(&mut not_again);
    }
}

/// batsat asks whether to stop before each decision, which is when a guess is charged.
struct Meter<'a, 'watch> {
    search: RefCell<&'a mut Search<'watch>>,
    stop: RefCell<Option<Stop>>,
}

impl Callbacks for Meter<'_, '_> {
    fn stop(&self) -> bool {
        let mut stop = self.stop.borrow_mut();
        if stop.is_none() {
            *stop = self.search.borrow_mut().guess().err();
        }
        stop.is_some()
    }
}

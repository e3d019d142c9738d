//! `solvers --check`: tries a solver on puzzles of every kind, at every size that it claims.

use std::io::{self, Write};

use ninefold_generate::{Method, Recipe, Seed, Symmetry, quick_puzzle};
use ninefold_grid::{Candidates, Grid, Size};
use ninefold_solve::{Fault, Limits, Sat, Search, Solver, Unfinished, Watch};

use crate::progress::Progress;
use crate::status::{Failure, Status, complain, why};

const ROUNDS: u64 = 4;
const LIMITS: Limits = Limits::solutions(5);

struct Case {
    kind: &'static str,
    candidates: Candidates,
}

pub(super) fn run(solver: &dyn Solver) -> Result<Status, Failure> {
    let mut status = Status::Done;
    for &size in &solver.about().sizes {
        let cases: Vec<Case> =
            (0..ROUNDS).flat_map(|round| cases(size, Seed::new(round))).collect();
        match Progress::of(|| cases.iter().find_map(|case| Some((case, mistake(solver, case)?)))) {
            None => writeln!(io::stdout(), "{}\tok\t{} puzzles", size.side(), cases.len())?,
            Some((case, mistake)) => {
                writeln!(io::stdout(), "{}\tfailed\t{}", size.side(), case.kind)?;
                complain(&format!(
                    "{} failed on {} ({}). {mistake}",
                    solver.about().name,
                    case.kind,
                    case.candidates.settled()
                ));
                status = Status::Improper;
                // Waiting for it again at each size would tell nothing new.
                if mistake == why(Unfinished::Failed(Fault::TooMuchWork)) {
                    break;
                }
            }
        }
    }
    Ok(status)
}

fn mistake(solver: &dyn Solver, case: &Case) -> Option<String> {
    let watch = Watch::default();
    let [outcome, reference] =
        [solver, &Sat].map(|solver| solver.solve(&case.candidates, Search::quiet(LIMITS, &watch)));
    match outcome.count() {
        Err(reason) => Some(why(reason)),
        Ok(count) if count != reference.solutions => {
            Some(format!("It counted {count} solutions, not {}.", reference.solutions))
        }
        Ok(_) => outcome
            .first
            .filter(|grid| !case.candidates.is_solved_by(grid))
            .map(|_| why(Unfinished::Failed(Fault::WrongSolution))),
    }
}

/// This checks answers, not speed, so large boards get only puzzles that the plainest search can do.
fn cases(size: Size, seed: Seed) -> Vec<Case> {
    let watch = Watch::default();
    let easy = quick_puzzle(size, Symmetry::None, seed);
    let solution = Sat
        .solve(&(&easy).into(), Search::quiet(Limits::ANY, &watch))
        .first
        .unwrap_or_else(|| easy.clone());
    let part = |grid: &Grid, keeps: fn(usize) -> bool| {
        Grid::from_fn(size, |cell| grid[cell].filter(|_| keeps(cell.index())))
    };
    let with_two_digits_out =
        Grid::from_fn(size, |cell| solution[cell].filter(|digit| digit.value() > 2));
    let mut clashing = solution.clone();
    size.cells()
        .skip(1)
        .take(1)
        .for_each(|cell| clashing[cell] = size.cells().next().and_then(|first| solution[first]));

    let case = |kind: &'static str, grid: &Grid| Case { kind, candidates: grid.into() };
    let mut cases = vec![
        case("a full grid", &solution),
        case("a nearly full grid", &part(&solution, |index| index % 7 != 0)),
        case("an easy puzzle", &easy),
        case("a puzzle with several solutions", &with_two_digits_out),
        case("clashing givens", &part(&clashing, |index| index < 2 || index % 7 != 0)),
    ];
    let mut narrowed = Candidates::from(&part(&solution, |index| index % 4 != 0));
    solution.filled().take(1).for_each(|(cell, digit)| narrowed[cell] -= digit);
    cases.push(Case { kind: "a first cell that lacks its right candidate", candidates: narrowed });
    if size <= Size::NINE {
        let recipe = Recipe { size, method: Method::Minimal, symmetry: Symmetry::Rotational };
        cases
            .extend(recipe.make(seed, &Sat, &watch).map(|puzzle| case("a sparse puzzle", &puzzle)));
        cases.push(case("an empty board", &Grid::empty(size)));
    }
    cases
}

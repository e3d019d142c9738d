//! The searches under every rule: whatever they offer, the checker accepts and the solution bears out.

use ninefold_course::{tutored_rules, tutorial};
use ninefold_grid::{Grid, Size};
use ninefold_logic::demand::Demand;
use ninefold_logic::{Candidate, Position, Reach, Technique, UncheckedStep, Uniqueness, unchecked};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};

fn solution(puzzle: &Puzzle) -> Option<Grid> {
    match Solvers::standard().verdict(puzzle, &Watch::default()) {
        Ok(Verdict::Unique(solution)) => Some(solution),
        _ => None,
    }
}

/// The puzzle of a tutorial, with no given to spare.
fn minimal(mut puzzle: Puzzle) -> Puzzle {
    for cell in puzzle.size().cells() {
        let mut givens = puzzle.givens().clone();
        givens[cell] = None;
        puzzle =
            Some(puzzle.with_givens(givens)).filter(|it| solution(it).is_some()).unwrap_or(puzzle);
    }
    puzzle
}

fn take(step: UncheckedStep, position: &Position, solution: &Grid) -> Position {
    let name = step.technique.name();
    let step = step
        .check(position, Uniqueness::Known)
        .unwrap_or_else(|why| panic!("{name}: {why}: {position}"));
    let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
    assert!(
        step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
        "{name}: {position}"
    );
    let mut after = position.clone();
    after.apply(&step);
    after
}

/// Solves a puzzle, and at one position in so many tries every technique up to the hardest.
fn walk(puzzle: Puzzle, stride: usize, hardest: Technique) -> Vec<Technique> {
    let (solution, mut found) = (solution(&puzzle).expect("it is proper"), Vec::new());
    let mut position = Position::of(puzzle);
    for turn in 0.. {
        for technique in Technique::usual().filter(|&it| it <= hardest && turn % stride == 0) {
            for step in unchecked::all_steps(&position, technique, Uniqueness::Known)
                .expect("not cancelled")
            {
                take(step, &position, &solution);
                found.push(technique);
            }
        }
        let Ok(Some(step)) = unchecked::next_step(&position, Uniqueness::Known) else { break };
        position = take(step, &position, &solution);
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
    }
    assert_eq!(*position.digits(), solution, "{position}");
    found
}

#[test]
fn under_every_rule_there_is_always_a_next_step_and_no_search_offers_a_false_one() {
    let mut found = Vec::new();
    for rule in tutored_rules() {
        let puzzle = minimal(tutorial(rule).unwrap().puzzle);
        let stride = if puzzle.size() == Size::NINE { 40 } else { 6 };
        found.extend(walk(puzzle, stride, Technique::HARDEST));
    }
    for technique in [
        Technique::Aic,
        Technique::AlsXz,
        Technique::UniqueRectangle1,
        Technique::NestedForcingChain,
    ] {
        assert!(found.contains(&technique), "{technique:?}");
    }
}

#[test]
fn every_step_about_a_clue_in_the_lessons_is_accepted() {
    for &technique in Technique::ALL.iter().filter(|it| it.reach() == Reach::Variants) {
        let puzzle = ninefold_course::puzzle(technique, 0, &|| false).unwrap().unwrap();
        assert!(!walk(puzzle, 12, Technique::InnieOutieDifference).is_empty());
    }
}

#[test]
fn a_chain_passes_over_a_dot() {
    // If r3c3 is not 5 it is 1. By the dot r3c4 is then not 4 but 2, r2c4 is 3, and r1c4 is 5.
    let kept = [("33", "15"), ("34", "24"), ("24", "23"), ("14", "35")];
    let struck = kept.iter().flat_map(|(cell, own)| {
        ('1'..='6').filter(|&it| !own.contains(it)).map(move |it| format!(" {it}{cell}"))
    });
    let struck: String = struck.collect();
    let strikes = |clues: &str| {
        let position: Position = format!("{}{clues}{struck}", ".".repeat(36)).parse().unwrap();
        let steps =
            ninefold_logic::all_steps(&position, Technique::XyChain, Uniqueness::Unknown, &|| {
                false
            })
            .unwrap();
        steps.iter().any(|step| {
            step.eliminations.contains(&Candidate::from_symbols(Size::SIX, "513").unwrap())
        })
    };
    assert!(strikes("_white-dot~r3c3~r3c4") && !strikes(""));
}

#[test]
fn a_sum_too_long_for_the_checker_shows_only_its_bounds() {
    let columns = |row: u8| (1..=9).map(move |it| if row % 2 == 1 { it } else { 10 - it });
    let snake: String =
        (1..=9).flat_map(|row| columns(row).map(move |it| format!("~r{row}c{it}"))).collect();
    let position: Position = format!("{}_pill-arrow~3{snake}", ".".repeat(81)).parse().unwrap();
    let [demand] = &Demand::all(&position, |_| true)[..] else { panic!("it is one sum") };
    let mut options = demand.options(&position);
    demand.narrow(&mut options).unwrap();
    // Trying every way would leave only 3, since the pill can only be 387.
    let hundreds = demand.cells.iter().position(|cell| cell.index() == 0).unwrap();
    assert_eq!(
        Vec::from_iter(options[hundreds].iter().map(ninefold_grid::Digit::value)),
        [1, 2, 3, 4, 5, 6]
    );
}

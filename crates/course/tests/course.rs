//! Every technique is on the path, and has an example and exercises that show it.

use std::collections::HashSet;

use ninefold_course::{Chapter, Exercise, example, exercise, tutored_rules, tutorial};
use ninefold_grid::Grid;
use ninefold_logic::{Technique, Uniqueness, next_step};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};

/// More than any technique has positions.
const SEEDS: u64 = 30;

fn solution(puzzle: &Puzzle) -> Grid {
    match Solvers::standard().verdict(puzzle, &Watch::default()) {
        Ok(Verdict::Unique(solution)) => solution,
        verdict => panic!("{puzzle}: {verdict:?}"),
    }
}

#[track_caller]
fn assert_shows(technique: Technique, found: Option<Exercise>) {
    let Some(Exercise { position, step }) = found else { panic!("{technique:?} has no position") };
    assert_eq!(step.technique, technique);
    let is_kept = |(cell, digit)| position.options(cell).contains(digit);
    assert!(solution(position.puzzle()).filled().all(is_kept), "{position}");
    assert_eq!(step.to_unchecked().check(&position, Uniqueness::Known), Ok(step), "{position}");
}

fn is_next_move(Exercise { position, step }: Exercise) -> bool {
    next_step(&position, Uniqueness::Known, &|| false) == Ok(Some(step))
}

#[test]
fn the_path_has_every_technique_once() {
    let mut path = Chapter::ALL.map(Chapter::techniques).concat();
    path.sort_unstable();
    assert_eq!(path, Technique::ALL);
    assert_eq!(HashSet::from(Chapter::ALL.map(Chapter::id)).len(), Chapter::ALL.len());
}

#[test]
fn every_technique_has_an_example_and_an_exercise() {
    for (seed, &technique) in (0..).zip(Technique::ALL) {
        assert_shows(technique, example(technique));
        assert_shows(technique, exercise(technique, seed));
    }
}

#[test]
fn the_first_chapters_never_offer_a_simpler_move() {
    let chapters = [
        Chapter::Singles,
        Chapter::Intersections,
        Chapter::Subsets,
        Chapter::Wings,
        Chapter::Regions,
    ];
    for &technique in chapters.into_iter().flat_map(Chapter::techniques) {
        let mut all = (0..SEEDS).map(|seed| exercise(technique, seed)).chain([example(technique)]);
        assert!(all.all(|found| found.is_some_and(is_next_move)), "{technique:?}");
    }
}

#[test]
fn each_seed_has_its_own_exercise() {
    let seeds = (0..SEEDS).chain([u64::MAX]);
    let givens = |seed| exercise(Technique::XWing, seed).unwrap().position.givens().clone();
    assert_eq!(seeds.clone().map(givens).collect::<HashSet<_>>().len(), seeds.count());
    assert_eq!(givens(7), givens(7));
}

#[test]
#[ignore = "searches every position under several shuffles; run it after `cargo xtask practice`"]
fn every_position_shows_its_technique() {
    for &technique in Technique::ALL {
        (0..SEEDS).for_each(|seed| assert_shows(technique, exercise(technique, seed)));
    }
}

#[test]
fn every_technique_that_offers_a_puzzle_has_one() {
    for &technique in Technique::ALL.iter().filter(|&&it| it <= Technique::GroupedAic) {
        if ninefold_course::has_puzzle(technique) {
            assert!(
                ninefold_course::puzzle(technique, 7, &|| false).unwrap().is_some(),
                "{technique:?}"
            );
        }
    }
}

#[test]
fn every_rule_has_a_short_tutorial_with_one_solution_whose_guided_digits_are_true() {
    for rule in tutored_rules() {
        let lesson = tutorial(rule).unwrap_or_else(|| panic!("{rule:?} has none"));
        assert!(lesson.puzzle.rules().families().contains(&rule), "{rule:?}");
        assert_eq!(solution(&lesson.puzzle), lesson.solution, "{rule:?}");
        assert!(lesson.puzzle.givens().blanks().count() <= 12, "{rule:?}");
        let placed = Vec::from_iter(lesson.guided.iter().flat_map(|it| it.step.placements.clone()));
        assert!(
            placed.len() == 2 && placed.iter().all(|it| lesson.solution[it.cell] == Some(it.digit))
        );
    }
    assert!(ninefold_rules::Rule::ALL.iter().all(|&rule| tutorial(rule).is_some()));
}

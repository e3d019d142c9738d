//! The techniques on boards other than 9×9, whose boxes need not be square.

use std::collections::BTreeSet;

use ninefold_grid::{Grid, Size};
use ninefold_logic::{Candidate, Position, Technique, Uniqueness, unchecked};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};

/// A line is a technique and a position in which it has a step.
const POSITIONS: &str = include_str!("../other_sizes.txt");

fn cases() -> impl Iterator<Item = (Technique, Position)> {
    POSITIONS.lines().map(|line| {
        let (name, position) = line.split_once(' ').expect(line);
        (Technique::find(name).expect(line), position.parse().expect(line))
    })
}

fn solution(puzzle: &Grid) -> Grid {
    match Solvers::standard().verdict(&Puzzle::classic(puzzle.clone()), &Watch::default()) {
        Ok(Verdict::Unique(solution)) => solution,
        verdict => panic!("{puzzle}: {verdict:?}"),
    }
}

#[test]
fn each_position_has_steps_that_are_proved_and_true() {
    for (technique, position) in cases() {
        let solution = solution(position.givens());
        let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
        let steps = unchecked::all_steps(&position, technique, Uniqueness::Known).unwrap();
        assert!(!steps.is_empty(), "{technique:?}: {position}");
        for step in steps {
            let step = step
                .check(&position, Uniqueness::Known)
                .unwrap_or_else(|why| panic!("{technique:?}: {why}"));
            assert!(step.placements.iter().all(is_true), "{technique:?}: {position}");
            assert!(!step.eliminations.iter().any(is_true), "{technique:?}: {position}");
        }
    }
}

#[test]
fn every_technique_up_to_colouring_has_a_position_at_another_size() {
    let covered: BTreeSet<Technique> = cases().map(|(technique, _)| technique).collect();
    let common = Technique::usual().filter(|&it| {
        it <= Technique::ColourWrap && it.works_at(Size::SIX) && !it.assumes_uniqueness()
    });
    assert_eq!(common.filter(|it| !covered.contains(it)).collect::<Vec<_>>(), []);
    assert!(cases().all(|(_, position)| position.size() != Size::NINE));
}

#[test]
fn a_tridagon_is_offered_on_nine_by_nine_alone() {
    let sizes = Size::ALL.into_iter().filter(|&size| Technique::Tridagon.works_at(size));
    assert_eq!(sizes.collect::<Vec<_>>(), [Size::NINE]);
}

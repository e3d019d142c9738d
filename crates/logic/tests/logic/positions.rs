//! Every technique finds its step in a position of our own making, and proves it.
//!
//! A line of a file in `positions/` is a technique, the conclusions of one of its steps, and a
//! position, between bars.

use std::fs;

use ninefold_grid::Size;
use ninefold_logic::{Candidate, Position, Reach, Technique, Uniqueness, unchecked};
use ninefold_proof::Deduction;

struct Case {
    technique: Technique,
    conclusions: String,
    position: Position,
}

fn cases() -> Vec<Case> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/positions"))
        .expect("the folder is there");
    let text: String =
        files.flatten().map(|file| fs::read_to_string(file.path()).expect("it is text")).collect();
    let case = |line: &str| {
        let [name, conclusions, position] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        Case {
            technique: Technique::find(name).expect(line),
            conclusions: conclusions.to_owned(),
            position: position.parse().expect(line),
        }
    };
    text.lines().map(case).collect()
}

fn conclusions(step: &Deduction, size: Size) -> String {
    let write = |sign: char| {
        move |candidate: &Candidate| {
            let (row, column) = size.row_and_column(candidate.cell);
            format!("r{}c{}{sign}{}", row + 1, column + 1, candidate.digit)
        }
    };
    step.placements
        .iter()
        .map(write('='))
        .chain(step.eliminations.iter().map(write('-')))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn each_position_gives_its_step_and_the_checker_accepts_them_all() {
    for Case { technique, conclusions: expected, position } in cases() {
        let steps = unchecked::all_steps(&position, technique, Uniqueness::Known).unwrap();
        assert!(
            steps.iter().any(|step| conclusions(&step.deduction, position.size()) == expected),
            "{technique:?}: {position}"
        );
        for step in steps {
            let step = step
                .check(&position, Uniqueness::Known)
                .unwrap_or_else(|why| panic!("{technique:?}: {why}"));
            assert_eq!(step.assumes_uniqueness(), technique.assumes_uniqueness(), "{technique:?}");
        }
    }
}

#[test]
fn every_classic_technique_has_a_position() {
    let covered: Vec<Technique> = cases().iter().map(|case| case.technique).collect();
    let lacking: Vec<_> = Technique::ALL
        .iter()
        .filter(|it| it.reach() != Reach::Variants && !covered.contains(it))
        .collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn a_position_reads_back_from_its_notation() {
    for Case { position, .. } in cases() {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

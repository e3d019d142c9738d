//! Plans and paths, held to what a teacher would give.

use ninefold_grid::ClassicRules;
use ninefold_logic::{Position, Step, Technique, Uniqueness, next_step};
use ninefold_plan::{Goal, Plan, hardest_needed, open_steps, plan, shortest_path, usual_path};
use ninefold_proof::Candidate;

const HIDDEN_PAIR: &str =
    ".8.9..2.44.....96.379246185..7692.4...45387.....1745..7.3429.5.945.....22.8..549.";
const W_WING: &str =
    "952.1.786718962..4364578..947...6....8..4..67...7...488452916731....749..97.3.8.1";
const PUZZLES: [&str; 3] = [
    ".8.9....44.....96....2.61.5..76.2.....4.3.7.....1.45..7.34.9....45.....22....5.9.",
    "1.645....89....1...7.9..2.....7...2.4..5.1..8.5...9.....1..7.5...2....67....659.2",
    "41.....27...2.3.........6.5..9..6...37.....14...8..7..8.5.........6.4...69.....81",
];

fn position(line: &str) -> Position {
    line.parse().expect("a position")
}

fn next_plan(position: &Position) -> Option<Plan> {
    plan(position, Goal::AnyDigit, &[], &|| false).expect("it is not cancelled")
}

fn techniques(steps: &[Step]) -> Vec<Technique> {
    steps.iter().map(|step| step.technique).collect()
}

/// Where the steps lead, if the checker accepts each in its turn.
fn end_of<'a>(start: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Option<Position> {
    let mut position = start.clone();
    for step in steps {
        position.apply(&*step.to_unchecked().check(&position, Uniqueness::Known).ok()?);
    }
    Some(position)
}

fn without(steps: &[Step], at: usize) -> impl Iterator<Item = &Step> {
    steps[..at].iter().chain(&steps[at + 1..])
}

#[test]
fn one_pair_beats_eight_easier_steps() {
    let start = position(HIDDEN_PAIR);
    let steps = next_plan(&start).unwrap().steps;
    let candidate = |symbols| Candidate::from_symbols(start.size(), symbols).unwrap();
    assert_eq!(techniques(&steps), [Technique::HiddenPair, Technique::HiddenSingle]);
    assert_eq!(steps[0].premises, ["659", "959", "669", "969"].map(candidate));
    assert_eq!(steps[1].placements, [candidate("861")]);
}

#[test]
fn one_wing_beats_two_skyscrapers_and_a_swordfish() {
    let steps = next_plan(&position(W_WING)).unwrap().steps;
    assert_eq!(steps.len(), 2);
    assert_eq!(steps[0].technique, Technique::WWing);
}

#[test]
fn every_plan_ends_in_a_digit_and_needs_each_of_its_steps() {
    let mut longest = 0;
    for puzzle in PUZZLES {
        let mut here = position(puzzle);
        while let Some(Plan { steps }) = next_plan(&here) {
            assert!(!steps.last().unwrap().placements.is_empty(), "{here}");
            for at in 0..steps.len() - 1 {
                assert!(steps[at].placements.is_empty(), "{here}");
                assert_eq!(end_of(&here, without(&steps, at)), None, "step {at} in {here}");
            }
            longest = longest.max(steps.len());
            here = end_of(&here, &steps).unwrap();
        }
        assert!(here.digits().is_solved());
    }
    assert!(longest > 2);
}

#[test]
fn another_plan_starts_with_other_conclusions() {
    for start in [HIDDEN_PAIR, W_WING, PUZZLES[0]].map(position) {
        let mut shown = Vec::new();
        for _ in 0..3 {
            let steps = plan(&start, Goal::AnyDigit, &shown, &|| false).unwrap().unwrap().steps;
            assert!(steps[0].conclusions().any(|fact| !shown.contains(&fact)), "{start}");
            assert_ne!(end_of(&start, &steps).unwrap().digits(), start.digits());
            shown.extend(steps[0].conclusions());
        }
    }
}

#[test]
fn a_cell_gets_a_plan_of_its_own_or_none() {
    let start = position(HIDDEN_PAIR);
    let plans = start
        .open_cells()
        .iter()
        .map(|cell| (cell, plan(&start, Goal::Cell(cell), &[], &|| false).unwrap()));
    let (near, far): (Vec<_>, Vec<_>) = plans.partition(|(_, plan)| plan.is_some());
    assert!(near.len() > 3 && !far.is_empty(), "{} and {}", near.len(), far.len());
    for (cell, plan) in near {
        let steps = plan.unwrap().steps;
        assert_eq!(steps.last().unwrap().placements[0].cell, cell);
        assert!(end_of(&start, &steps).is_some());
    }
}

#[test]
fn a_plan_goes_on_after_its_first_step() {
    let mut here = position(HIDDEN_PAIR);
    let whole = next_plan(&here).unwrap();
    here.apply(&whole.steps[0]);
    assert_eq!(whole.resumed(&here).unwrap().steps, whole.steps[1..]);
    here.apply(&whole.steps[1]);
    assert_eq!(whole.resumed(&here), None);
}

#[test]
fn the_open_steps_start_with_the_easiest_and_name_each_pattern_once() {
    let start = position(HIDDEN_PAIR);
    let steps = open_steps(&start, &|| false).unwrap();
    assert_eq!(Some(&steps[0]), next_step(&start, Uniqueness::Known, &|| false).unwrap().as_ref());
    assert!(techniques(&steps).is_sorted() && techniques(&steps).contains(&Technique::HiddenPair));
    for (at, step) in steps.iter().enumerate() {
        assert!(
            steps[..at]
                .iter()
                .all(|it| it.premises != step.premises || it.conclusions().ne(step.conclusions()))
        );
    }
}

#[test]
fn the_shortest_path_has_fewer_steps_and_none_idle_or_harder() {
    let is_key = |step: &&Step| step.technique > Technique::NakedSingle;
    let mut counts = Vec::new();
    for start in PUZZLES.map(position) {
        let (usual, shortest) = (
            usual_path(&start, Uniqueness::Known, &|| false).unwrap(),
            shortest_path(&start, Uniqueness::Known, &|| false).unwrap(),
        );
        assert!(end_of(&start, &shortest).unwrap().digits().is_solved());
        counts.push([&usual, &shortest].map(|path| path.iter().filter(is_key).count()));
        let hardest = techniques(&usual).into_iter().max();
        assert!(techniques(&shortest).into_iter().max() <= hardest);
        assert_eq!(hardest_needed(&start, Technique::HARDEST, &|| false).unwrap(), hardest);
        for at in (0..shortest.len()).filter(|&at| is_key(&&shortest[at])) {
            assert_eq!(end_of(&start, without(&shortest, at)), None);
        }
    }
    assert!(matches!(counts[..], [[9..99, 1..=3], [1, 1], [8..99, 1..=6]]), "{counts:?}");
}

#[test]
fn a_cancelled_search_says_so() {
    assert!(plan(&position(W_WING), Goal::AnyDigit, &[], &|| true).is_err());
    assert!(shortest_path(&position(W_WING), Uniqueness::Known, &|| true).is_err());
}

//! Turbo agrees with Dancing Links, alone and in batches, at each vector level of this processor.

use crate::common::{blanked, problems, random_solution, seeded, solve};
use ninefold_grid::{Candidates, Cell, ClassicRules, Digit, Grid, Size};
use ninefold_solve::{Batch, DancingLinks, Limits, Outcome, Solver, Turbo, Watch};
use proptest::prelude::*;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const LIMITS: [Limits; 3] = [Limits::ANY, Limits::UNIQUE, Limits::solutions(7)];
/// Enough to fill the sixteen lanes twice, with some left over.
const LONGEST_BATCH: usize = 40;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Proper,
    /// Usually with several solutions.
    Loose,
    /// With no solution, though usually no two givens clash.
    Misled,
    Clashing,
    Empty,
    Full,
    FullAndClashing,
}

impl Kind {
    const ALL: [Self; 7] = [
        Self::Proper,
        Self::Loose,
        Self::Misled,
        Self::Clashing,
        Self::Empty,
        Self::Full,
        Self::FullAndClashing,
    ];

    fn puzzle(self, solution: &Grid, random: &mut Pcg32) -> Grid {
        match self {
            Self::Proper => proper(solution, random),
            Self::Loose => blanked(solution, 1.0, random),
            Self::Misled => misled(proper(solution, random), solution, random),
            Self::Clashing => clashing(blanked(solution, 1.0, random), random),
            Self::Empty => Grid::empty(solution.size()),
            Self::Full => solution.clone(),
            Self::FullAndClashing => clashing(solution.clone(), random),
        }
    }
}

/// Gives back a digit wherever a second solution differs, until none is left.
fn proper(solution: &Grid, random: &mut Pcg32) -> Grid {
    let mut puzzle = blanked(solution, 1.0, random);
    loop {
        let outcome = solve(&DancingLinks, &(&puzzle).into(), Limits::UNIQUE);
        if outcome.solutions == 1 {
            return puzzle;
        }
        let first = outcome.first.expect("it has solutions");
        let differing =
            puzzle.blanks().filter(|&cell| first[cell] != solution[cell]).choose(random);
        let cell = differing.or_else(|| puzzle.blanks().choose(random)).expect("it has blanks");
        puzzle[cell] = solution[cell];
    }
}

fn misled(mut proper: Grid, solution: &Grid, random: &mut Pcg32) -> Grid {
    let digits = proper.size().digits();
    let moves = proper.blanks().flat_map(|cell| digits.iter().map(move |digit| (cell, digit)));
    let wrong =
        moves.filter(|&(cell, digit)| solution[cell] != Some(digit) && !proper.sees(cell, digit));
    let Some((cell, digit)) = wrong.choose(random) else { return clashing(proper, random) };
    proper[cell] = Some(digit);
    proper
}

/// Puts one digit twice in some row, column or box.
fn clashing(mut puzzle: Grid, random: &mut Pcg32) -> Grid {
    let (cell, digit) = any_move(puzzle.size(), random);
    let mut lone = Grid::empty(puzzle.size());
    lone[cell] = Some(digit);
    let peer = lone.blanks().filter(|&other| lone.sees(other, digit)).choose(random);
    puzzle[cell] = Some(digit);
    puzzle[peer.expect("every cell has peers")] = Some(digit);
    puzzle
}

fn any_move(size: Size, random: &mut Pcg32) -> (Cell, Digit) {
    size.cells().choose(random).zip(size.digits().iter().choose(random)).expect("no size is empty")
}

/// A puzzle, and what Dancing Links makes of it.
#[derive(Debug)]
struct Case {
    puzzle: Grid,
    ban: Option<(Cell, Digit)>,
    candidates: Candidates,
    /// Up to the highest limit.
    solutions: u64,
}

impl Case {
    fn new(puzzle: &Grid, ban: Option<(Cell, Digit)>) -> Self {
        let mut candidates = Candidates::from(puzzle);
        if let Some((cell, digit)) = ban {
            candidates[cell] -= digit;
        }
        let solutions = solve(&DancingLinks, &candidates, LIMITS[2]).count().expect("no budget");
        Self { puzzle: puzzle.clone(), ban, candidates, solutions }
    }
}

/// Each kind with no ban, with any ban, and with a ban on a digit of the solution.
fn cases(size: Size, random: &mut Pcg32) -> Vec<Case> {
    let mut cases = Vec::new();
    for kind in Kind::ALL.repeat(3) {
        let solution = random_solution(size, random.random::<u32>().into());
        let puzzle = kind.puzzle(&solution, random);
        let needed = puzzle.blanks().choose(random).and_then(|cell| Some((cell, solution[cell]?)));
        cases.extend(
            [None, Some(any_move(size, random)), needed].map(|ban| Case::new(&puzzle, ban)),
        );
    }
    cases
}

/// The outcome, which must be the same at every level, down to the guesses and the solution.
fn solve_at_every_level(candidates: &Candidates, limits: Limits) -> Outcome {
    let outcome = solve(&Turbo::default(), candidates, limits);
    for turbo in Turbo::at_every_level() {
        assert_eq!(solve(&turbo, candidates, limits), outcome, "{turbo:?} on {candidates:?}");
    }
    assert_eq!(outcome.first.is_some(), outcome.solutions > 0, "{candidates:?}");
    assert!(outcome.first.iter().all(|grid| candidates.is_solved_by(grid)), "{candidates:?}");
    outcome
}

fn check_batch(size: Size, cases: &[&Case], limits: Limits) {
    let mut batch = Batch::with_capacity(size, cases.len());
    cases.iter().for_each(|case| batch.push(&case.puzzle, case.ban));
    for turbo in Turbo::at_every_level() {
        let outcomes = turbo.solve_batch(&batch, limits, &Watch::default());
        assert_eq!((outcomes.counts.len(), outcomes.solutions.len()), (cases.len(), cases.len()));
        for (index, case) in cases.iter().enumerate() {
            let place = || format!("{turbo:?}, {limits:?}, {index} of {}: {case:?}", cases.len());
            let count = case.solutions.min(limits.solutions);
            assert_eq!(outcomes.counts[index], Ok(count), "{}", place());
            let solution = outcomes.solutions.grid(index);
            assert!(count == 0 || case.candidates.is_solved_by(&solution), "{}", place());
        }
    }
}

#[test]
fn there_is_a_level_to_test() {
    assert!(!Turbo::at_every_level().is_empty());
}

#[test]
fn every_kind_of_grid_is_answered_alone() {
    let mut random = Pcg32::seed_from_u64(1);
    for size in Size::UP_TO_SIXTEEN {
        let cases = cases(size, &mut random);
        assert!([0, 1, 7].iter().all(|&count| cases.iter().any(|case| case.solutions == count)));
        for case in cases {
            for limits in LIMITS {
                let count = solve_at_every_level(&case.candidates, limits).count();
                assert_eq!(count, Ok(case.solutions.min(limits.solutions)), "{case:?}");
            }
        }
    }
}

#[test]
fn batches_of_every_length_are_answered_in_order() {
    let mut random = Pcg32::seed_from_u64(2);
    for size in Size::UP_TO_SIXTEEN {
        let cases = cases(size, &mut random);
        for (length, limits) in (0..=LONGEST_BATCH).zip(LIMITS.into_iter().cycle()) {
            let chosen: Vec<_> = (0..length).filter_map(|_| cases.choose(&mut random)).collect();
            check_batch(size, &chosen, limits);
        }
    }
}

#[test]
fn counting_on_a_sparse_board_takes_a_few_guesses_a_solution() {
    let (mut random, limits) = (Pcg32::seed_from_u64(3), Limits::solutions(10_000).within(40_000));
    for size in Size::UP_TO_SIXTEEN.into_iter().filter(|&size| size >= Size::NINE) {
        let solution = random_solution(size, 1);
        for share in [0.0, 0.05, 0.1, 0.15, 0.2, 0.25] {
            let puzzle =
                Grid::from_fn(size, |cell| solution[cell].filter(|_| random.random_bool(share)));
            let expected = if size == Size::NINE {
                solve(&DancingLinks, &(&puzzle).into(), Limits::solutions(10_000)).count()
            } else {
                Ok(10_000)
            };
            assert_eq!(
                solve_at_every_level(&(&puzzle).into(), limits).count(),
                expected,
                "{puzzle}"
            );
        }
    }
}

#[test]
fn no_solution_is_lost_or_counted_twice_when_the_lanes_gather() {
    let (mut random, limits) = (Pcg32::seed_from_u64(4), Limits::solutions(3000));
    let mut whole_counts = 0;
    for size in Size::UP_TO_SIXTEEN.repeat(12) {
        let solution = random_solution(size, random.random::<u32>().into());
        let candidates = Candidates::from(&blanked(&solution, 0.9, &mut random));
        let expected = solve(&DancingLinks, &candidates, limits).count();
        assert_eq!(solve_at_every_level(&candidates, limits).count(), expected, "{candidates:?}");
        whole_counts += usize::from(matches!(expected, Ok(17..3000)));
    }
    assert!(whole_counts >= 10, "{whole_counts}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn narrowed_candidates_are_counted_alike(candidates in problems(), limit in 1..30_u64) {
        let limits = Limits::solutions(limit);
        let expected = solve(&DancingLinks, &candidates, limits).count();
        prop_assert_eq!(solve_at_every_level(&candidates, limits).count(), expected);
    }
}

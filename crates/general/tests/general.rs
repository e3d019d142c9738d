//! The engine and the plain notes against a search that knows only each rule's own definition.

use ninefold_general::Engine;
use ninefold_grid::{Candidates, Cell, Digit, Grid, Size};
use ninefold_rules::{Clue, Numbers, Rule, Rules, Shape};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Every way to fill the blanks with no repeat in a row or a column, that meets the definitions.
fn plain_search(rules: &Rules, grid: &mut Grid, found: &mut Vec<Grid>) {
    let size = grid.size();
    let Some(cell) = grid.blanks().next() else {
        return found.extend(rules.is_solved(grid).then(|| grid.clone()));
    };
    let lines = [size.line_through(cell, (0, 1)), size.line_through(cell, (1, 0))].concat();
    for digit in size.digits() {
        if lines.iter().all(|&other| grid[other] != Some(digit)) {
            grid[cell] = Some(digit);
            plain_search(rules, grid, found);
            grid[cell] = None;
        }
    }
}

fn random_cells(shape: Shape, size: Size, random: &mut Pcg32) -> Option<Vec<Cell>> {
    let length = match shape {
        Shape::Board => return Some(Vec::new()),
        Shape::Cell | Shape::Square => 1,
        Shape::Neighbours | Shape::OrderedNeighbours | Shape::Line | Shape::Diagonal => 2,
        Shape::House => size.side(),
        Shape::Group | Shape::Path | Shape::TwoGroups => random.random_range(1..=size.side() + 1),
    };
    // A walk that may cross itself, as a setter's line may.
    let mut cells = vec![size.cells().choose(random)?];
    while cells.len() < length {
        let step = (random.random_range(-1..=1_i8).into(), random.random_range(-1..=1_i8).into());
        cells.push(size.step(cells[cells.len() - 1], step)?);
    }
    shape.complete(&cells, size)
}

fn random_clue(rule: Rule, size: Size, random: &mut Pcg32) -> Option<Clue> {
    let (cells, side) = (random_cells(rule.shape(), size, random)?, size.side() as u32);
    let numbers = match rule.numbers() {
        Numbers::None => Vec::new(),
        Numbers::OptionalTotal if random.random_bool(0.2) => Vec::new(),
        Numbers::Total | Numbers::OptionalTotal => {
            vec![random.random_range(0..=side * cells.len() as u32)]
        }
        Numbers::Setting { .. } => vec![random.random_range(1..=side)],
        Numbers::Digits(_) => {
            (0..random.random_range(1..=3)).map(|_| random.random_range(1..=side)).collect()
        }
    };
    Some(Clue::new(rule, cells, numbers))
}

/// Clues of one rule and of some others. Most are true of a random grid, so that solutions remain.
fn random_puzzle(rule: Rule, size: Size, blanks: usize, random: &mut Pcg32) -> (Rules, Grid) {
    let base = Rules::new(size, [rule.into()]).map_or(Vec::new(), |it| it.clues().to_vec());
    let solved = [base.clone(), Vec::new()].into_iter().find_map(|clues| {
        let mut engine = Engine::new(&Rules::new(size, clues).expect("valid by construction"));
        engine.shuffle(&mut || random.random());
        engine.solutions(&(&Grid::empty(size)).into(), 1, 500)?.pop()
    });
    let (mut grid, mut clues) = (solved.expect("valid by construction"), base);
    for place in 0..random.random_range(1..12) {
        let rule = if place % 3 == 0 {
            rule
        } else {
            *Rule::ALL.choose(random).expect("valid by construction")
        };
        let may_be_false = random.random_bool(0.04);
        let with = |clue: Clue| Rules::new(size, [&clues[..], &[clue]].concat()).ok();
        let mut tries = (0..if rule.shape() == Shape::Board { 1 } else { 200 })
            .filter_map(|_| with(random_clue(rule, size, random)?));
        if let Some(rules) = tries.find(|rules| may_be_false || rules.is_solved(&grid)) {
            clues = rules.clues().to_vec();
        }
    }
    // Neighbouring rows, where the blanks leave the most choice.
    let first = random.random_range(0..=size.area() - blanks);
    size.cells().skip(first).take(blanks).for_each(|cell| grid[cell] = None);
    (Rules::new(size, clues).expect("valid by construction"), grid)
}

fn check(side: usize, blanks: usize, seeds: u64) {
    let (size, mut solvable) = (Size::with_any_side(side).expect("valid by construction"), 0);
    for (&rule, seed) in Rule::ALL.iter().flat_map(|rule| (0..seeds).map(move |seed| (rule, seed)))
    {
        let mut random = Pcg32::seed_from_u64(seed * 100 + rule as u64);
        let (rules, givens) = random_puzzle(rule, size, blanks, &mut random);
        let mut expected = Vec::new();
        plain_search(&rules, &mut givens.clone(), &mut expected);
        let mut found = Engine::new(&rules)
            .solutions(&(&givens).into(), usize::MAX, u64::MAX)
            .expect("valid by construction");
        found.sort_by(|one, other| one.digits().cmp(other.digits()));
        assert_eq!(found, expected, "{rules:?} {givens}");
        for solution in expected.iter().take(3) {
            let part =
                Grid::from_fn(size, |cell| solution[cell].filter(|_| random.random_bool(0.5)));
            assert_eq!(rules.breaches(&part), Default::default(), "{rules:?} {part}");
            let is_allowed = |(cell, digit)| rules.allowed(&part, cell).contains(digit);
            assert!(solution.filled().all(is_allowed), "{rules:?} {part}");
        }
        solvable += u64::from(!expected.is_empty());
    }
    assert!(solvable * 2 > seeds * Rule::ALL.len() as u64);
}

#[test]
fn it_finds_the_same_solutions_of_an_empty_four_by_four() {
    check(4, 16, 40);
}

#[test]
fn it_finds_the_same_solutions_on_larger_boards() {
    check(5, 15, 3);
    check(6, 18, 10);
    check(9, 18, 10);
    check(12, 24, 1);
}

#[test]
fn a_full_grid_shows_a_breach_exactly_when_it_breaks_a_definition() {
    let mut squares = Vec::new();
    plain_search(&Rules::classic(Size::FOUR), &mut Grid::empty(Size::FOUR), &mut squares);
    assert_eq!(squares.len(), 288);
    for (&rule, seed) in Rule::ALL.iter().flat_map(|rule| (0..4).map(move |seed| (rule, seed))) {
        let (rules, _) = random_puzzle(rule, Size::FOUR, 0, &mut Pcg32::seed_from_u64(seed));
        for grid in squares.iter().step_by(5) {
            assert_eq!(
                rules.breaches(grid) == Default::default(),
                rules.is_solved(grid),
                "{rules:?} {grid}"
            );
        }
    }
}

/// Only a long search takes up the implied sums and the probing, and they must lose no solution.
#[test]
fn a_long_search_finds_the_grid_that_its_sums_were_taken_from() {
    let size = Size::NINE;
    for seed in 0..12 {
        let mut random = Pcg32::seed_from_u64(seed);
        let (_, solution) = random_puzzle(Rule::Odd, size, 0, &mut random);
        let sums = [Rule::Cage, Rule::Cage, Rule::Arrow, Rule::LittleKiller, Rule::RegionSum];
        let tries =
            std::iter::repeat_with(|| random_clue(*sums.choose(&mut random)?, size, &mut random));
        let is_true =
            |clue: &Clue| Rules::new(size, [clue.clone()]).is_ok_and(|it| it.is_solved(&solution));
        let rules = Rules::new(size, tries.flatten().filter(is_true).take(30)).unwrap();
        let mut engine = Engine::new(&rules);
        // The search for a first solution of the empty board leaves the engine strengthened.
        engine.solutions(&(&Grid::empty(size)).into(), 1, 3000);
        let mut candidates = Candidates::from(&solution);
        size.cells()
            .for_each(|cell| candidates[cell] |= Digit::new(random.random_range(1..=9)).unwrap());
        let found = engine.solutions(&candidates, usize::MAX, u64::MAX).unwrap();
        assert!(
            found.contains(&solution) && found.iter().all(|it| rules.is_solved(it)),
            "{rules:?}"
        );
    }
}

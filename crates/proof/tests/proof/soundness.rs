//! Whatever the checker accepts is true: random proofs on 4×4 positions with random clues,
//! against every solution.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use ninefold_grid::{Cell, DigitSet, Grid, Size};
use ninefold_proof::{
    Candidate, Constraint, Deduction, Fact, Inference, Position, Rule, Uniqueness, check,
};
use ninefold_rules::{Clue, Primitive, Puzzle, Rule as ClueRule, Rules, Shape};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const SIZE: Size = Size::FOUR;
const RULES: usize = 9;

/// Every grid whose rows and columns are right, listed with no solver and no part of the checker.
fn all_latin_squares() -> Vec<Grid> {
    let extended = |grids: Vec<Grid>, cell: Cell| {
        let in_line = |other: Cell| {
            let (own, its) = (SIZE.row_and_column(cell), SIZE.row_and_column(other));
            own.0 == its.0 || own.1 == its.1
        };
        let choices = grids.iter().flat_map(|grid| SIZE.digits().iter().map(move |it| (grid, it)));
        let fitting = choices
            .filter(|&(grid, digit)| !grid.filled().any(|(at, it)| it == digit && in_line(at)));
        let with = |(grid, digit): (&Grid, _)| {
            Grid::from_fn(SIZE, |other| if other == cell { Some(digit) } else { grid[other] })
        };
        fitting.map(with).collect()
    };
    SIZE.cells().fold(vec![Grid::empty(SIZE)], extended)
}

/// A clue of any rule that may well make no sense, or be false of every grid.
fn random_clue(random: &mut Pcg32) -> Clue {
    let rule = *ClueRule::ALL.choose(random).expect("there are many");
    let mut cells = vec![SIZE.cells().choose(random).expect("there are 16")];
    for _ in 0..random.random_range(0..5) {
        let step =
            (random.random_range(-1..=1_i32) as isize, random.random_range(-1..=1_i32) as isize);
        cells.extend(SIZE.step(cells[cells.len() - 1], step));
    }
    let cells = match rule.shape() {
        Shape::Board => Vec::new(),
        shape => shape.complete(&cells, SIZE).unwrap_or(cells),
    };
    let most = if rule.has_total() { 10 } else { 4 };
    Clue::new(
        rule,
        cells,
        Vec::from_iter((0..random.random_range(0..3)).map(|_| random.random_range(0..=most))),
    )
}

/// Up to four clues that leave some solution, and all the solutions. Those come from each rule's
/// own definition, which reads no primitive.
fn random_rules(squares: &[Grid], random: &mut Pcg32) -> (Rules, Vec<Grid>) {
    let solutions =
        |rules: &Rules| Vec::from_iter(squares.iter().filter(|it| rules.is_solved(it)).cloned());
    let (mut rules, wanted) = (Rules::classic(SIZE), random.random_range(0..=4));
    while rules.clues().len() < wanted {
        let more = Rules::new(SIZE, rules.clues().iter().cloned().chain([random_clue(random)]));
        rules =
            more.ok().filter(|more| squares.iter().any(|it| more.is_solved(it))).unwrap_or(rules);
    }
    (rules.clone(), solutions(&rules))
}

fn keeps(solution: &Grid, givens: &Grid) -> bool {
    givens.filled().all(|(cell, digit)| solution[cell] == Some(digit))
}

fn holds(fact: Fact, solution: &Grid) -> bool {
    match fact {
        Fact::On(Candidate { cell, digit }) => solution[cell] == Some(digit),
        Fact::Off(Candidate { cell, digit }) => solution[cell] != Some(digit),
        Fact::Contradiction => false,
    }
}

/// Some givens and entries of a solution, with some wrong candidates struck. Half have as few givens
/// as leave one solution, since no others give the Deadly rule room.
fn random_position(rules: Rules, grids: &[Grid], random: &mut Pcg32) -> Position {
    let solution = grids.choose(random).expect("there is one");
    let (is_minimal, share) = (random.random(), random.random_range(0.1..0.5));
    let struck = random.random_range(0.0..if is_minimal { 0.2 } else { 0.6 });
    let mut givens = Grid::from_fn(SIZE, |cell| {
        solution[cell].filter(|_| is_minimal || random.random_bool(share))
    });
    for cell in SIZE.cells().filter(|_| is_minimal) {
        givens[cell] = None;
        if grids.iter().filter(|grid| keeps(grid, &givens)).count() > 1 {
            givens[cell] = solution[cell];
        }
    }
    let mut position = Position::of(Puzzle::new(rules, givens));
    for candidate in Vec::from_iter(position.candidates_in(position.open_cells(), SIZE.digits())) {
        match holds(Fact::On(candidate), solution) {
            true if random.random_bool(0.15) => position.place(candidate),
            false if random.random_bool(struck) => position.strike(candidate),
            _ => {}
        }
    }
    position
}

/// Makes up proofs with no regard to whether they hold.
struct Inventor<'a> {
    position: &'a Position,
    candidates: Vec<Candidate>,
    random: &'a mut Pcg32,
}

impl Inventor<'_> {
    fn candidate(&mut self) -> Candidate {
        *self.candidates.choose(self.random).expect("the position is unfinished")
    }

    fn fact(&mut self) -> Fact {
        match self.random.random_range(0..6) {
            0 => Fact::Contradiction,
            1 | 2 => Fact::On(self.candidate()),
            _ => Fact::Off(self.candidate()),
        }
    }

    fn constraint(&mut self) -> Constraint {
        let Candidate { cell, digit } = self.candidate();
        let places = self
            .position
            .layout()
            .houses_of(cell)
            .map(|house| Constraint::Places(house.id(), digit));
        places.chain([Constraint::Cell(cell)]).choose(self.random).expect("there is the cell")
    }

    /// Mostly that of a primitive which suits.
    fn rank(&mut self, suits: fn(&Primitive) -> bool) -> usize {
        let (all, is_any) = (self.position.rules().constraints(), self.random.random_bool(0.1));
        (0..all.len())
            .filter(|&it| is_any || suits(&all[it].primitive))
            .choose(self.random)
            .unwrap_or(0)
    }

    fn some<T>(&mut self, most: usize, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.random.random_range(0..=most)).map(|_| make(self)).collect()
    }

    /// Mostly the four corners of a rectangle that start at the fact's cell, with one pair of digits.
    fn pattern(&mut self, fact: Fact) -> Vec<(Cell, DigitSet)> {
        let (Fact::On(start) | Fact::Off(start)) = fact else { return Vec::new() };
        let pair = DigitSet::from(start.digit) | self.candidate().digit;
        let (row, column) = SIZE.row_and_column(start.cell);
        let [rows, columns] = [row, column].map(|own| [own, own ^ self.random.random_range(1..4)]);
        let corners =
            rows.iter().flat_map(|&row| columns.iter().filter_map(move |&it| SIZE.cell(row, it)));
        corners.filter(|_| self.random.random_bool(0.95)).map(|cell| (cell, pair)).collect()
    }

    fn cases(&mut self) -> Vec<Fact> {
        let candidate = self.candidate();
        let in_cell = self.position.candidates_in(candidate.cell, SIZE.digits());
        match self.random.random_range(0..3) {
            0 => vec![Fact::On(candidate), Fact::Off(candidate)],
            1 => in_cell.filter(|_| self.random.random_bool(0.9)).map(Fact::On).collect(),
            _ => self.some(3, Self::fact),
        }
    }

    /// Its parts often state its own fact, or it would hardly ever be accepted.
    fn inference(&mut self, depth: u32, fact: Fact) -> Inference {
        let parts = |inventor: &mut Self| {
            inventor.some(2, |inventor| {
                let fact = if inventor.random.random_bool(0.6) { fact } else { inventor.fact() };
                inventor.inference(depth - 1, fact)
            })
        };
        let rule = match self.random.random_range(0..if depth == 0 { 6 } else { RULES }) {
            0 => Rule::OneOf(self.constraint()),
            1 => Rule::Cover {
                bases: self.some(3, Self::constraint),
                covers: self.some(3, Self::constraint),
            },
            2 => Rule::EveryWay(self.some(4, Self::constraint)),
            3 => Rule::Deadly(self.pattern(fact)),
            4 => Rule::Primitives(
                self.some(3, |it| it.rank(|it| !matches!(it, Primitive::House(_)))),
            ),
            5 => Rule::Total(self.some(3, |it| {
                let rank = it.rank(|it| matches!(it, Primitive::House(_) | Primitive::Sum(..)));
                (rank, *[1, 1, -1, -1, 2].choose(it.random).expect("there are five"))
            })),
            6 => {
                let supposed = match fact {
                    Fact::On(it) if self.random.random_bool(0.8) => Fact::Off(it),
                    Fact::Off(it) if self.random.random_bool(0.8) => Fact::On(it),
                    _ => self.fact(),
                };
                Rule::Suppose(supposed, parts(self))
            }
            7 => Rule::Either(self.some(2, Self::candidate), parts(self)),
            _ => Rule::Cases(self.cases().into_iter().map(|case| (case, parts(self))).collect()),
        };
        Inference::new(rule, [fact])
    }
}

/// A step that concludes its last fact. After a contradiction it may conclude anything.
fn step_of(inferences: Vec<Inference>, any: Candidate) -> Deduction {
    let (placements, eliminations) = match inferences.last().map(|last| last.facts[0]) {
        Some(Fact::On(placed)) => (vec![placed], Vec::new()),
        Some(Fact::Off(struck)) => (Vec::new(), vec![struck]),
        _ => (Vec::new(), vec![any]),
    };
    Deduction { premises: Vec::new(), inferences, placements, eliminations }
}

#[test]
fn every_fact_of_an_accepted_proof_holds_in_every_solution() {
    let (squares, random) = (all_latin_squares(), &mut Pcg32::seed_from_u64(9));
    assert_eq!(squares.len(), 576);
    let (mut accepted, mut rules_met) = (HashMap::new(), HashSet::new());
    for _ in 0..2500 {
        let (rules, grids) = random_rules(&squares, random);
        let position = &random_position(rules, &grids, random);
        let is_allowed =
            |grid: &&Grid| grid.filled().all(|(cell, it)| position.options(cell).contains(it));
        let solutions = Vec::from_iter(grids.iter().filter(is_allowed));
        position.rules().used().for_each(|rule| _ = rules_met.insert(rule));
        let is_proper = grids.iter().filter(|grid| keeps(grid, position.givens())).count() == 1;
        let uniqueness = if is_proper { Uniqueness::Known } else { Uniqueness::Unknown };
        let candidates =
            Vec::from_iter(position.candidates_in(position.open_cells(), SIZE.digits()));
        if candidates.is_empty() {
            continue;
        }
        let mut inventor = Inventor { position, candidates, random };
        // A proof grows by each inference that is accepted, so that later ones build on earlier ones.
        let mut proof = Vec::new();
        for _ in 0..300 {
            let fact = inventor.fact();
            let inference = inventor.inference(2, fact);
            let rule = discriminant(&inference.rule);
            let step = step_of([proof.clone(), vec![inference]].concat(), inventor.candidate());
            if check(position, step.clone(), uniqueness).is_ok() {
                let is_true = solutions.iter().all(|solution| holds(fact, solution));
                assert!(is_true, "{fact:?} is false in {position}, by {:?}", step.inferences);
                *accepted.entry(rule).or_insert(0) += 1;
                proof = if step.inferences.len() < 3 { step.inferences } else { Vec::new() };
            }
        }
    }
    assert!(accepted.len() == RULES && accepted.values().all(|&count| count >= 10), "{accepted:?}");
    // No 4×4 meets these, whose primitives are those of other rules.
    let too_strict = ["anti-king", "non-consecutive", "white-negative", "black-negative", "x"];
    let lacking = ClueRule::ALL.iter().filter(|it| !rules_met.contains(it)).map(|it| it.id());
    assert_eq!(Vec::from_iter(lacking), too_strict);
}

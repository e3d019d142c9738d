//! Puzzles built around a pattern that random ones all but never have.

use anyhow::{Context, Result, bail};
use ninefold_generate::{Seed, Symmetry, quick_puzzle};
use ninefold_grid::{Cell, CellSet, DigitSet, Grid, House, HouseKind, Layout, Size};
use ninefold_logic::{Position, Technique, Uniqueness, all_steps};
use ninefold_solve::{Limits, Search, Solver, Turbo, Watch};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::mutation::is_proper;

const SIZE: Size = Size::NINE;
const MOST_SOLUTIONS: usize = 20_000;
const PLACINGS_PER_SOLUTION: usize = 300;

#[derive(Clone, Copy)]
pub(super) struct Skeleton {
    technique: Technique,
    /// Tries one random place for the pattern in a solved grid.
    place: fn(&Grid, &mut dyn Rng) -> Option<Placing>,
}

/// The cells that must be blank for the pattern to show, and those that make it by being given.
struct Placing {
    blank: CellSet,
    given: CellSet,
}

impl Skeleton {
    pub(super) fn of(technique: Technique) -> Option<Self> {
        let place = match technique {
            Technique::SkLoop => sk_loop,
            Technique::Msls => crossing_lines,
            Technique::Tridagon => tridagon,
            Technique::JuniorExocet => exocet,
            _ => return None,
        };
        Some(Self { technique, place })
    }

    /// A puzzle that has the pattern from the start.
    pub(super) fn puzzle(self, random: &mut impl Rng) -> Result<Grid> {
        for _ in 0..MOST_SOLUTIONS {
            let solution = solved_grid(random)?;
            let placing = (0..PLACINGS_PER_SOLUTION).find_map(|_| (self.place)(&solution, random));
            let Some(Placing { blank, given }) = placing else { continue };
            let mut puzzle =
                Grid::from_fn(SIZE, |cell| solution[cell].filter(|_| !blank.contains(cell)));
            // A pattern with no givens of its own must show now, and stay while the rest go.
            let must_show = given.is_empty();
            let is_fit = |puzzle: &Grid| -> Result<bool> {
                Ok(is_proper(puzzle)? && (!must_show || self.shows_in(puzzle)?))
            };
            if !is_fit(&puzzle)? {
                continue;
            }
            let mut spare: Vec<Cell> =
                SIZE.cells().filter(|&it| !(blank | given).contains(it)).collect();
            spare.shuffle(random);
            for cell in spare {
                puzzle[cell] = None;
                if !is_fit(&puzzle)? {
                    puzzle[cell] = solution[cell];
                }
            }
            if self.shows_in(&puzzle)? {
                return Ok(puzzle);
            }
        }
        bail!("no puzzle could be built around {}", self.technique.name())
    }

    fn shows_in(self, puzzle: &Grid) -> Result<bool> {
        let position = Position::new(puzzle.clone());
        Ok(!all_steps(&position, self.technique, Uniqueness::Known, &|| false)?.is_empty())
    }
}

fn solved_grid(random: &mut impl Rng) -> Result<Grid> {
    let puzzle = quick_puzzle(SIZE, Symmetry::None, Seed::new(random.random()));
    let watch = Watch::default();
    let outcome = Turbo::default().solve(&(&puzzle).into(), Search::new(Limits::ANY, &watch));
    outcome.first.context("a puzzle of ours has no solution")
}

/// The cells where four rows cross four columns.
fn crossing_lines(solution: &Grid, random: &mut dyn Rng) -> Option<Placing> {
    let [rows, columns] =
        [HouseKind::Row, HouseKind::Column].map(|kind| houses(kind).sample(random, 4));
    locked_set(solution, union(&rows) & union(&columns), &rows, &columns, random)
}

/// The cells of two rows and two columns that share a box with one of their four crossings.
fn sk_loop(solution: &Grid, random: &mut dyn Rng) -> Option<Placing> {
    let (rows, columns) = (two_lines(HouseKind::Row, random), two_lines(HouseKind::Column, random));
    let pivots = union(&rows) & union(&columns);
    let (boxes, lines) = (boxes_meeting(pivots), [rows, columns].concat());
    let arms = (union(&boxes) & union(&lines)) - pivots;
    let Placing { blank, given } = locked_set(solution, arms, &boxes, &lines, random)?;
    Some(Placing { blank, given: given | pivots })
}

/// Each home house has room in the cells for two of four home digits, and each away house for two
/// of the other five, because the rest are given. That makes sixteen digits for sixteen cells.
fn locked_set(
    solution: &Grid,
    cells: CellSet,
    home: &[&House],
    away: &[&House],
    random: &mut dyn Rng,
) -> Option<Placing> {
    let at_home = cells_of(solution, some_digits(4, random));
    let is_halved = |house: &&House| (house.set() & cells & at_home).len() == 2;
    let given = ((union(home) & at_home) | (union(away) - at_home)) - cells;
    home.iter().chain(away).all(is_halved).then_some(Placing { blank: cells, given })
}

/// A diagonal in each of four boxes, with three digits in all but one of the twelve cells.
fn tridagon(solution: &Grid, random: &mut dyn Rng) -> Option<Placing> {
    let digits = some_digits(3, random);
    let of_triple = cells_of(solution, digits);
    let corners =
        union(&two_lines(HouseKind::Row, random)) & union(&two_lines(HouseKind::Column, random));
    let mut cells = CellSet::EMPTY;
    for block in boxes_meeting(corners) {
        cells |= diagonals(block).max_by_key(|&diagonal| (diagonal & of_triple).len())?;
    }
    let has_one_guardian = (cells - of_triple).len() == 1;
    let blank = cells | (in_sight_of(cells) & of_triple);
    has_one_guardian.then_some(Placing { blank, given: CellSet::EMPTY })
}

/// Two base cells in a corner, with a third digit, and a target for each of their own digits.
fn exocet(solution: &Grid, random: &mut dyn Rng) -> Option<Placing> {
    let base = CellSet::from(SIZE.cell(0, 0)?) | SIZE.cell(0, 1)?;
    let [one, other] = [SIZE.cell(0, 0)?, SIZE.cell(0, 1)?].map(|cell| solution[cell]);
    let place_in = |block: &House, digit| block.set().iter().find(|&it| solution[it] == digit);
    let boxes: Vec<&House> = houses(HouseKind::Box).collect();
    let targets = CellSet::from(place_in(boxes[1], one)?) | place_in(boxes[2], other)?;
    let digits = some_digits(1, random) | one? | other?;
    // A target must have some other digit to lose.
    let victim = some_digits(1, random);
    let blank = (in_sight_of(base) | in_sight_of(targets)) & cells_of(solution, digits)
        | in_sight_of(targets) & cells_of(solution, victim);
    ((digits | victim).len() == 4)
        .then_some(Placing { blank: blank | base | targets, given: CellSet::EMPTY })
}

fn in_sight_of(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | Layout::classic(SIZE).peer_set(cell))
}

/// The six ways to take three cells of a box with no two in line.
fn diagonals(block: &House) -> impl Iterator<Item = CellSet> {
    let diagonal = move |start: usize, slope: usize| {
        (0..3).map(|row| block.cells()[3 * row + (start + slope * row) % 3]).collect()
    };
    (0..3).flat_map(move |start| [1, 2].map(|slope| diagonal(start, slope)))
}

/// Two that share no box.
fn two_lines(kind: HouseKind, random: &mut dyn Rng) -> Vec<&'static House> {
    let lines: Vec<&House> = houses(kind).collect();
    let bands = lines.chunks(3).sample(random, 2);
    bands.into_iter().filter_map(|band| band.choose(random).copied()).collect()
}

fn houses(kind: HouseKind) -> impl Iterator<Item = &'static House> {
    Layout::classic(SIZE).houses().iter().filter(move |house| house.kind() == kind)
}

fn boxes_meeting(cells: CellSet) -> Vec<&'static House> {
    houses(HouseKind::Box).filter(|block| block.set().meets(cells)).collect()
}

fn union(houses: &[&House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.set())
}

fn some_digits(count: usize, random: &mut dyn Rng) -> DigitSet {
    SIZE.digits().iter().sample(random, count).into_iter().collect()
}

fn cells_of(solution: &Grid, digits: DigitSet) -> CellSet {
    solution.filled().filter(|&(_, digit)| digits.contains(digit)).map(|(cell, _)| cell).collect()
}

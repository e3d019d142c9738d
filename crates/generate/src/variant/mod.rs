//! Makes variants: a solved grid, clues that are true of it, and then as few givens as the level allows.

mod canvas;
mod kind;
mod setters;

use std::ops::ControlFlow;

use ninefold_general::{Engine, Listener};
use ninefold_grid::{CellSet, Grid, Size};
use ninefold_logic::Cancelled;
use ninefold_rules::{Clue, Puzzle, Rules, Shape};
use ninefold_solve::{Unfinished, Watch};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use self::canvas::Canvas;
pub use self::kind::{Kind, Kinds};
use self::setters::jigsaw::Regions;
use crate::{Level, Seed, Symmetry, Unmade};

const MOST_TRIES: u32 = 5000;
/// A search for a solved grid that takes more guesses than this is better begun again.
const FILL_GUESSES: u64 = 100;
/// The most guesses that the engine needs at Medium, Hard, Expert and Master.
const GUESSES: [(Level, u64); 4] =
    [(Level::Medium, 0), (Level::Hard, 20), (Level::Expert, 300), (Level::Master, 10_000)];

/// What kind of variant to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantRecipe {
    /// The shape of the board.
    pub size: Size,
    /// Its rules.
    pub kinds: Kinds,
    /// Its level.
    pub level: Level,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
}

impl VariantRecipe {
    /// The hardest level that variants are made at on a board of this size. So are all below it.
    pub fn hardest_at(size: Size) -> Level {
        if size == Size::FOUR { Level::Easy } else { Level::Hard }
    }

    /// Whether such puzzles are made at all.
    pub fn is_offered(&self) -> bool {
        self.kinds.sizes().contains(&self.size) && self.level <= Self::hardest_at(self.size)
    }

    /// Makes a puzzle that has one solution, and would not have without any one of its kinds.
    pub fn make(&self, seed: Seed, watch: &Watch) -> Result<Puzzle, Unmade> {
        if !self.is_offered() {
            return Err(Unmade::NotOffered);
        }
        let (random, mut solved) = (&mut seed.stream(), None);
        for attempt in 0..MOST_TRIES {
            if watch.is_cancelled() {
                return Err(Unfinished::Cancelled.into());
            }
            // A grid costs more than its clues, so each has several turns.
            solved.take_if(|_| attempt % 32 == 0);
            solved = solved.or_else(|| self.solved_grid(random));
            let puzzle = solved.as_ref().and_then(|(frame, solution)| {
                let puzzle = self.dig(self.draw(frame, solution, random)?, solution, random)?;
                (level_of(&puzzle, &|| watch.is_cancelled()) == Ok(self.level)
                    && self.needs_every_kind(&puzzle, solution))
                .then_some(puzzle)
            });
            if let Some(puzzle) = puzzle {
                return Ok(puzzle);
            }
        }
        Err(Unmade::OutOfTries(MOST_TRIES))
    }

    /// The clues that come before the grid, and a grid that meets them.
    fn solved_grid(&self, random: &mut Pcg64Mcg) -> Option<(Vec<Clue>, Grid)> {
        let rules =
            self.kinds.iter().flat_map(Kind::rules).filter(|rule| rule.shape() == Shape::Board);
        let fill = |regions: &Regions, random: &mut Pcg64Mcg| {
            let clues =
                Vec::from_iter(rules.clone().map(|&rule| Clue::from(rule)).chain(regions.clues()));
            let mut engine = Engine::new(&Rules::new(self.size, clues.clone()).ok()?);
            engine.shuffle(&mut || random.random());
            Some((
                clues,
                engine.solutions(&(&Grid::empty(self.size)).into(), 1, FILL_GUESSES)?.pop()?,
            ))
        };
        let mut regions = Regions::boxes(self.size);
        if !self.kinds.iter().any(|kind| kind == Kind::Jigsaw) {
            return fill(&regions, random);
        }
        // Where many trades leave no grid, fewer are tried at a time.
        let mut trades = 2 * self.size.side();
        for _ in 0..4 * self.size.side() {
            let mut next = regions.clone();
            let mut left = trades;
            for _ in 0..50 * trades {
                left -= usize::from(next.trade(random).is_some());
                if left == 0 {
                    break;
                }
            }
            match fill(&next, random) {
                Some(found) if next.changed() * 3 >= self.size.side() * 2 => return Some(found),
                Some(_) => regions = next,
                None => trades = trades.div_ceil(2),
            }
        }
        None
    }

    fn draw(&self, frame: &[Clue], solution: &Grid, random: &mut Pcg64Mcg) -> Option<Rules> {
        let draws = self.kinds.iter().filter_map(|kind| kind.setter().draw);
        let (size, level, is_shared) = (self.size, self.level, draws.clone().count() > 1);
        let mut canvas = Canvas {
            size,
            level,
            random,
            clues: frame.to_vec(),
            solution,
            is_shared,
            taken: CellSet::EMPTY,
        };
        draws.for_each(|draw| draw(&mut canvas));
        Rules::new(size, canvas.clues).ok()
    }

    fn dig(&self, rules: Rules, solution: &Grid, random: &mut Pcg64Mcg) -> Option<Puzzle> {
        let (size, mut engine) = (self.size, Engine::new(&rules));
        let guesses = GUESSES.iter().find(|it| it.0 >= self.level)?.1;
        let mut is_proper = |givens: &Grid| {
            engine.solutions(&givens.into(), 2, guesses).is_some_and(|all| all.len() == 1)
        };
        if self.level >= Level::Hard && self.kinds.iter().any(|kind| kind == Kind::Killer) {
            return is_proper(&Grid::empty(size)).then(|| Puzzle::new(rules, Grid::empty(size)));
        }
        let mut givens = solution.clone();
        for pair in self.symmetry.shuffled_pairs(size, random) {
            pair.iter().for_each(|&cell| givens[cell] = None);
            if givens.filled().count() < fewest_givens(self.level, size) || !is_proper(&givens) {
                pair.iter().for_each(|&cell| givens[cell] = solution[cell]);
            }
        }
        Some(Puzzle::new(rules, givens))
    }

    fn needs_every_kind(&self, puzzle: &Puzzle, solution: &Grid) -> bool {
        self.kinds.iter().all(|kind| {
            let others =
                puzzle.rules().clues().iter().filter(|clue| !kind.rules().contains(&clue.rule));
            let found = Rules::new(self.size, others.cloned()).ok().and_then(|rules| {
                Engine::new(&rules).solutions(&puzzle.givens().into(), 2, FILL_GUESSES)
            });
            found.is_some_and(|found| found != [solution.clone()])
        })
    }
}

fn fewest_givens(level: Level, size: Size) -> usize {
    match level {
        Level::Beginner => size.area() * 2 / 5,
        Level::Easy => size.area() * 3 / 10,
        _ => 0,
    }
}

/// The level of a variant that has one solution, by the guesses that the general engine takes to
/// prove that, and with none by its givens.
pub(crate) fn level_of(
    puzzle: &Puzzle,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Level, Cancelled> {
    let mut tally = Tally { guesses: 0, solutions: 0, is_cancelled };
    let _ = Engine::new(puzzle.rules()).explore(&puzzle.givens().into(), &mut tally);
    if is_cancelled() {
        return Err(Cancelled);
    }
    Ok(match GUESSES.iter().find(|it| tally.guesses <= it.1).map_or(Level::Extreme, |it| it.0) {
        Level::Medium => (Level::Medium.and_easier())
            .find(|&level| puzzle.givens().filled().count() >= fewest_givens(level, puzzle.size()))
            .unwrap_or(Level::Medium),
        level => level,
    })
}

/// Counts the guesses of a search, as far as the levels go.
struct Tally<'a> {
    guesses: u64,
    solutions: u32,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl Listener for Tally<'_> {
    type Stop = ();

    fn guess(&mut self, _: usize) -> ControlFlow<()> {
        self.guesses += 1;
        let is_over = GUESSES.iter().all(|it| self.guesses > it.1) || (self.is_cancelled)();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn found(&mut self, _: &dyn Fn() -> Grid) -> ControlFlow<()> {
        self.solutions += 1;
        if self.solutions > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

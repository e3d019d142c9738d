//! Makes variants: a solved grid, clues that are true of it, and then as few givens as the level allows.

mod canvas;
mod kind;
mod level;
mod setters;

use ninefold_general::Engine;
use ninefold_grid::{Cell, CellSet, Grid, Size};
use ninefold_logic::{Cancelled, Candidate, Position};
use ninefold_rules::{Clue, Puzzle, Rules, Shape};
use ninefold_solve::{Unfinished, Watch};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use self::canvas::Canvas;
pub use self::kind::{Kind, Kinds};
pub(crate) use self::level::level_of;
use self::level::{fewest_givens, solve_at};
use self::setters::jigsaw::Regions;
use crate::{Level, Seed, Symmetry, Unmade};

const MOST_TRIES: u32 = 5000;
/// A search for a solved grid that takes more guesses than this is better begun again.
const FILL_GUESSES: u64 = 100;
/// The most guesses that the engine may need for a given to go, from Hard up.
const DIG_GUESSES: u64 = 30;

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
    /// Whether such puzzles are made at all.
    pub fn is_offered(&self) -> bool {
        self.kinds.sizes().contains(&self.size) && self.level <= self.kinds.hardest_at(self.size)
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
            let Some((frame, solution)) = &solved else { continue };
            let dug =
                self.draw(frame, solution, random).and_then(|it| self.dig(it, solution, random));
            let Some(dug) = dug else { continue };
            let fitted = self.fit_to_level(dug, solution, random, &|| watch.is_cancelled());
            if let Some(puzzle) = fitted.map_err(|_| Unfinished::Cancelled)?
                && self.needs_every_kind(&puzzle, solution)
            {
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
        let guesses = if self.level >= Level::Hard { DIG_GUESSES } else { 0 };
        let mut is_proper = |givens: &Grid| {
            engine.solutions(&givens.into(), 2, guesses).is_some_and(|all| all.len() == 1)
        };
        if self.has_no_givens() {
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

    fn has_no_givens(&self) -> bool {
        self.level >= Level::Hard && self.kinds.iter().any(|kind| kind == Kind::Killer)
    }

    /// Puts givens back wherever the level's techniques stall, unless the puzzle then misses it.
    fn fit_to_level(
        &self,
        mut puzzle: Puzzle,
        solution: &Grid,
        random: &mut Pcg64Mcg,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Puzzle>, Cancelled> {
        let (mut position, mut givens) = (Position::of(puzzle.clone()), puzzle.givens().clone());
        let level = level_of(&mut position, self.level, is_cancelled)?;
        if level <= self.level.max(Level::Easy) || self.has_no_givens() {
            return Ok((level == self.level).then_some(puzzle));
        }
        let mut pairs = self.symmetry.shuffled_pairs(self.size, random).into_iter();
        while !solve_at(self.level, &mut position, is_cancelled)? {
            let is_open = |cell: &Cell| position.digits()[*cell].is_none();
            let Some(pair) = pairs.find(|pair| pair.iter().any(is_open)) else { break };
            for (cell, digit) in pair.iter().filter_map(|&cell| Some((cell, solution[cell]?))) {
                givens[cell] = Some(digit);
                position.place(Candidate::new(cell, digit));
            }
        }
        puzzle = puzzle.with_givens(givens);
        let level = level_of(&mut Position::of(puzzle.clone()), self.level, is_cancelled)?;
        Ok((level == self.level).then_some(puzzle))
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

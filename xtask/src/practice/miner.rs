//! Where to look for positions: first everywhere, then around the near misses of each technique.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};
use ninefold_generate::{Level, Method, Recipe, Seed, Symmetry};
use ninefold_grid::{Grid, Size};
use ninefold_logic::{Position, Reach, Technique, Uniqueness, next_step_up_to};
use ninefold_rate::{Rating, rate};
use ninefold_solve::{Turbo, Watch};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::collection::{Collection, SHIPPED};
use super::find::{Find, Work};
use super::mutation::mutated;
use super::skeleton::Skeleton;

/// Of each thousand puzzles surveyed, this many are solved whatever their rating.
const UNSIFTED: usize = 60;
/// The ratings, in tenths, of the rules that are seldom a puzzle's hardest: the larger subsets and
/// fish, unique loops, and the rarer BUGs.
const RARE_RATINGS: [u8; 13] = [38, 40, 47, 48, 49, 50, 51, 52, 54, 57, 58, 59, 60];
const ENOUGH_PARENTS: usize = 100;
const WORK_PER_EFFORT: u64 = 3000;

pub(super) struct Miner {
    pub(super) collection: Collection,
    /// Positions in which the singles are used up, by the technique of their next move.
    stalls: BTreeMap<Technique, Vec<Position>>,
    work: Work,
    random: Pcg32,
}

impl Miner {
    pub(super) fn new(seed: u64) -> Self {
        let (collection, stalls, work) = Default::default();
        Self { collection, stalls, work, random: Pcg32::seed_from_u64(seed) }
    }

    /// Takes in a line of the course's file, if it still shows its technique.
    pub(super) fn recall(&mut self, line: &str) -> Result<()> {
        let (name, position) = line.split_once(' ').context("it has no position")?;
        let technique = Technique::find(name).context("it names no technique")?;
        let position: Position = position.parse()?;
        if let Some(next) = next_step_up_to(&position, technique, Uniqueness::Known, &|| false)? {
            self.look_for(technique, &position, next.technique);
            self.keep_stall(&position, next.technique);
        }
        Ok(())
    }

    /// Solves new puzzles, and keeps each technique where it is the next move.
    pub(super) fn survey(&mut self, thousands: u64) -> Result<()> {
        // These come first and fill the collection's room for singles, which beginners practise.
        for puzzle in self.make(Method::Level(Level::Beginner), 3 * thousands)? {
            self.solve(puzzle, Technique::HiddenSingle, None);
        }
        for _ in 0..thousands {
            for (rank, puzzle) in self.make(Method::Minimal, 1000)?.into_iter().enumerate() {
                let rating = rate(&puzzle, Rating::from_tenths(60), &|| false)?;
                if rank < UNSIFTED {
                    self.solve(puzzle, Technique::NestedForcingChain, None);
                } else if rating.is_some_and(|rating| RARE_RATINGS.contains(&rating.tenths())) {
                    self.solve(puzzle, Technique::WxyzWing, None);
                }
            }
        }
        Ok(())
    }

    /// Spends some work on one technique, or less if that is enough.
    pub(super) fn pursue(&mut self, technique: Technique, effort: u64) -> Result<()> {
        let (start, budget) = (self.work.done(), effort * WORK_PER_EFFORT);
        let may_go_on = |miner: &Self, until: u64| {
            miner.collection.is_scarce(technique) && miner.work.done() - start < until
        };
        if let Some(skeleton) = Skeleton::of(technique) {
            while may_go_on(self, budget / 2) {
                let puzzle = skeleton.puzzle(&mut self.random)?;
                self.solve(puzzle, technique, Some(Technique::NakedPair));
            }
        }
        self.scout(technique, self.work.done() + budget / 3);
        // A technique that the coach passes over can never become the next move.
        while technique.reach() != Reach::OnRequest && may_go_on(self, budget) {
            let mut parents = self.collection.best_first(technique);
            parents.retain(|find| find.simplest != technique);
            parents.truncate(SHIPPED);
            let Some(&parent) = parents.choose(&mut self.random) else { break };
            let child = mutated(parent.position.givens(), &mut self.random)?;
            self.solve(child, technique, Some(parent.simplest));
        }
        Ok(())
    }

    /// Looks for a technique beside the simpler moves of the stalls.
    fn scout(&mut self, technique: Technique, until: u64) {
        let stalls = std::mem::take(&mut self.stalls);
        // The kinds of stall take turns, since some techniques only ever come beside an easy move.
        let kinds: Vec<_> = stalls.range(..technique).rev().collect();
        let longest = kinds.iter().map(|(_, positions)| positions.len()).max().unwrap_or(0);
        let turns = (0..longest).flat_map(|turn| {
            kinds.iter().filter_map(move |&(&simplest, stalls)| Some((simplest, stalls.get(turn)?)))
        });
        for (simplest, position) in turns {
            if self.work.done() > until
                || self.collection.best_first(technique).len() > ENOUGH_PARENTS
            {
                break;
            }
            self.look_for(technique, position, simplest);
        }
        self.stalls = stalls;
    }

    fn look_for(&mut self, technique: Technique, position: &Position, simplest: Technique) {
        if let Some(step) = self.work.step_of(position, technique) {
            self.collection.offer(technique, Find::new(position, &step, simplest));
        }
    }

    fn keep_stall(&mut self, position: &Position, simplest: Technique) {
        self.stalls.entry(simplest).or_default().push(position.clone());
    }

    fn make(&mut self, method: Method, count: u64) -> Result<Vec<Grid>> {
        let recipe = Recipe { size: Size::NINE, method, symmetry: Symmetry::None };
        let series = Seed::new(self.random.random());
        let seeds = (0..count).map(|index| series.nth(index));
        Ok(recipe.make_many(seeds, &Turbo::default(), &Watch::default())?)
    }

    /// Follows the coach for as long as it needs nothing beyond `hardest`, and offers the first use
    /// of each technique. Wherever the next move is at least as hard as `look_from`, it also looks
    /// for `hardest` itself.
    fn solve(&mut self, puzzle: Grid, hardest: Technique, look_from: Option<Technique>) {
        let (mut position, mut used) = (Position::new(puzzle), HashSet::new());
        loop {
            let next = next_step_up_to(&position, hardest, Uniqueness::Known, &self.work.limit());
            let Ok(Some(step)) = next else { return };
            let simplest = step.technique;
            if used.insert(simplest) {
                self.collection.offer(simplest, Find::new(&position, &step, simplest));
            }
            match look_from {
                Some(easiest) if simplest >= easiest => self.look_for(hardest, &position, simplest),
                None if simplest > Technique::NakedSingle => self.keep_stall(&position, simplest),
                _ => {}
            }
            position.apply(&step);
        }
    }
}

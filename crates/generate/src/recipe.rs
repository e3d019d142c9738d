use ninefold_grid::{Grid, Size};
use ninefold_logic::{Reach, Technique};
use ninefold_solve::{Solver, Watch};
use serde::{Deserialize, Serialize};

use crate::dig::Dig;
use crate::goal::Goal;
use crate::targeted::TargetedSearch;
use crate::{Level, Seed, Symmetry, Unmade, large, minimal};

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// The shape of the board.
    pub size: Size,
    /// Which givens may go.
    pub method: Method,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
}

/// The rule for removing a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// A hidden single restores it at once. No solver is used.
    Quick,
    /// Hidden singles restore it sooner or later, and the puzzle ends at this level, which is
    /// Beginner or Easy. No solver is used.
    QuickLevel(Level),
    /// The solver proves it needless within a budget, and the puzzle ends at this level.
    Level(Level),
    /// The same proof, and the puzzle ends up needing this technique, with nothing harder before it.
    Needs(Technique),
    /// It is needless. Where the solver spends its budget, our standard one decides.
    Minimal,
}

impl Recipe {
    /// Whether such puzzles are made at all.
    pub fn is_offered(&self) -> bool {
        match self.method {
            Method::Quick => true,
            // Each of its last removals could take a solver hours.
            Method::Minimal => self.size <= Size::SIXTEEN,
            Method::QuickLevel(level) => level <= Level::Easy,
            Method::Level(level) => level <= Level::hardest_at(self.size),
            Method::Needs(technique) => {
                self.size <= Size::SIXTEEN
                    && technique.works_at(self.size)
                    && technique.reach() != Reach::OnRequest
            }
        }
    }

    /// Makes a puzzle.
    pub fn make(&self, seed: Seed, solver: &dyn Solver, watch: &Watch) -> Result<Grid, Unmade> {
        if !self.is_offered() {
            return Err(Unmade::NotOffered);
        }
        let Self { size, method, symmetry } = *self;
        let order =
            |goal, solver| TargetedSearch { size, symmetry, goal, solver, watch }.fill(seed);
        match method {
            Method::Quick => Ok(quick_puzzle(size, symmetry, seed)),
            Method::QuickLevel(level) | Method::Level(level) if size > Size::SIXTEEN => {
                Ok(large::make(size, symmetry, level, seed))
            }
            Method::QuickLevel(level) => order(Goal::Level(level), None),
            Method::Level(level) => order(Goal::Level(level), Some(solver)),
            Method::Needs(technique) => order(Goal::Needs(technique), Some(solver)),
            Method::Minimal => Ok(self.make_many([seed], solver, watch)?.swap_remove(0)),
        }
    }

    /// Makes a puzzle for each seed. Minimal ones are made faster together than one by one.
    pub fn make_many(
        &self,
        seeds: impl IntoIterator<Item = Seed>,
        solver: &dyn Solver,
        watch: &Watch,
    ) -> Result<Vec<Grid>, Unmade> {
        let seeds = seeds.into_iter();
        if self.method != Method::Minimal || !self.is_offered() {
            return seeds.map(|seed| self.make(seed, solver, watch)).collect();
        }
        let digs = seeds.map(|seed| Dig::new(self.size, self.symmetry, seed)).collect();
        Ok(minimal::dig_all(self.size, digs, solver, watch)?)
    }
}

/// Makes the puzzle that [`Method::Quick`] does, which needs no solver and cannot fail.
pub fn quick_puzzle(size: Size, symmetry: Symmetry, seed: Seed) -> Grid {
    if size > Size::SIXTEEN {
        return large::make(size, symmetry, Level::Easy, seed);
    }
    let mut dig = Dig::new(size, symmetry, seed);
    dig.dig_quickly();
    dig.into_puzzle()
}

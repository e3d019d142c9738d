//! New puzzles.

use std::sync::Arc;

use ninefold_generate::{Method, Recipe, Seed, Symmetry, Unmade, VariantRecipe, quick_puzzle};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solver, Solvers, Unfinished, Watch};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::job::Task;
use crate::proper::difficulty;
use crate::{Difficulty, Game, Level, Technique};

/// What to make.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    Classic(Recipe),
    /// The general engine makes these, whichever solver is chosen.
    Variant(VariantRecipe),
}

/// Makes a puzzle and rates it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Make {
    pub(crate) order: Order,
    pub(crate) seed: Seed,
    #[serde(with = "crate::solver_in_task")]
    pub(crate) solver: Arc<dyn Solver>,
}

impl Task for Make {
    type Output = (Puzzle, Difficulty);

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let made = match self.order {
            Order::Classic(recipe) => {
                recipe.make(self.seed, self.solver.as_ref(), watch).map(Puzzle::classic)
            }
            Order::Variant(recipe) => recipe.make(self.seed, watch),
        };
        let puzzle = made.map_err(|unmade| match unmade {
            Unmade::Unfinished(reason) => reason,
            // Every level on offer is well within the budget of a solver that does not give up.
            Unmade::NotOffered | Unmade::OutOfTries(_) => Unfinished::GaveUp,
        })?;
        let difficulty = difficulty(&puzzle, watch)?;
        Ok((puzzle, difficulty))
    }
}

/// Fetches a puzzle that needs a technique, and rates it.
#[derive(Serialize, Deserialize)]
pub(crate) struct MakeNeeding(pub(crate) Technique, pub(crate) u64);

impl Task for MakeNeeding {
    type Output = (Puzzle, Difficulty);

    fn run(self, watch: &Watch) -> Result<Self::Output, Unfinished> {
        let puzzle = ninefold_course::puzzle(self.0, self.1, &|| watch.is_cancelled())?
            .ok_or(Unfinished::GaveUp)?;
        let difficulty = difficulty(&puzzle, watch)?;
        Ok((puzzle, difficulty))
    }
}

/// Takes up a new easy game, for when there is no other and nobody should have to wait.
pub(crate) fn first_game(context: &mut Context) -> Game {
    let (seed, settings, now) = (Seed::new(context.seed()), context.settings(), context.now);
    let (size, symmetry) = (settings.size, Symmetry::Rotational);
    let recipe = Recipe { size, method: Method::QuickLevel(Level::Easy), symmetry };
    let game = |puzzle| Game::new(puzzle, settings.time_limit.duration(size), now);
    let game = match (Make { order: Order::Classic(recipe), seed, solver: Solvers::standard() })
        .run(&Watch::default())
    {
        Ok((puzzle, difficulty)) => game(puzzle).rated(difficulty),
        Err(_) => game(Puzzle::classic(quick_puzzle(size, symmetry, seed))),
    };
    context.store.take_new(&game, now);
    game
}

//! The game of a first start, which nobody should have to wait for.

use ninefold_generate::{Method, Recipe, Seed, Symmetry, quick_puzzle};
use ninefold_solve::{Solvers, Watch};

use crate::{Difficulty, Game, Level, Moment, Settings};

pub(super) fn first_game(settings: &Settings, seed: Seed, now: Moment) -> Game {
    let (size, symmetry) = (settings.size, Symmetry::Rotational);
    let puzzle = Recipe { size, method: Method::QuickLevel(Level::Easy), symmetry }
        .make(seed, Solvers::standard().as_ref(), &Watch::default())
        .unwrap_or_else(|_| quick_puzzle(size, symmetry, seed));
    let difficulty = Difficulty::of(&puzzle, &|| false);
    let game = Game::new(puzzle, settings.time_limit.duration(size), now);
    match difficulty {
        Ok(difficulty) => game.rated(difficulty),
        Err(_) => game,
    }
}

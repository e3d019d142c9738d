use ninefold_generate::{Level, Method, Recipe, Seed, Symmetry};
use ninefold_grid::{Grid, Size};
use ninefold_logic::{Position, Step, Technique, Uniqueness, next_step};
use ninefold_solve::{Solvers, Watch};

fn make(size: Size, method: Method, seed: u64) -> Grid {
    let recipe = Recipe { size, method, symmetry: Symmetry::Rotational };
    recipe.make(Seed::new(seed), Solvers::standard().as_ref(), &Watch::default()).expect("a puzzle")
}

pub(crate) fn of_level(size: Size, level: Level, seed: u64) -> Grid {
    make(size, Method::Level(level), seed)
}

/// A 9×9 that needs this technique, and nothing harder before it.
pub(crate) fn needing(technique: Technique, seed: u64) -> Grid {
    make(Size::NINE, Method::Needs(technique), seed)
}

/// Each easiest step in turn, with the position that it is made in.
pub(crate) fn coachs_path(puzzle: &Grid) -> Vec<(Position, Step)> {
    let (mut position, mut path) = (Position::new(puzzle.clone()), Vec::new());
    while let Some(step) = next_step(&position, Uniqueness::Known, &|| false).expect("no cancel") {
        let before = position.clone();
        position.apply(&step);
        path.push((before, step));
    }
    path
}

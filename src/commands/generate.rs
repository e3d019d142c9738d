use ninefold_generate::{Method, Recipe, Seed, Symmetry};

use crate::arguments::Generate;
use crate::output::{Answers, Output};
use crate::pipeline;
use crate::status::{Failure, Status, no_answer_from};

pub(crate) fn run(arguments: &Generate) -> Result<Status, Failure> {
    let (method, usual_symmetry) = match arguments {
        Generate { minimal: true, .. } => (Method::Minimal, Symmetry::None),
        Generate { quick: true, .. } => (Method::Quick, Symmetry::Rotational),
        _ => (Method::Easy, Symmetry::Rotational),
    };
    let recipe = Recipe {
        size: arguments.size,
        method,
        symmetry: arguments.symmetry.map_or(usual_symmetry, Symmetry::from),
    };
    let series = Seed::new(arguments.seed.unwrap_or_else(rand::random));
    let solver = arguments.engine.solver()?;
    let seeds = (0..arguments.count).map(|index| Ok(series.nth(index)));
    pipeline::run(
        seeds,
        arguments.engine.threads(),
        Output::new(Some(arguments.count)),
        |seed, watch| {
            let mut answers = Answers::default();
            match recipe.make(seed, solver.as_ref(), watch) {
                Ok(puzzle) => answers.push(&puzzle.to_string(), Status::Done),
                Err(reason) => answers.fatal = Some(no_answer_from(solver.as_ref(), reason)),
            }
            answers
        },
    )
}

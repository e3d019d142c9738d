use std::io::{self, Write};
use std::sync::Arc;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use ninefold_generate::{Level, Method, Recipe, Seed, Symmetry, Unmade, daily};
use ninefold_grid::Size;

use crate::arguments::Generate;
use crate::output::{Answers, Output};
use crate::pace::Pace;
use crate::pipeline;
use crate::status::{Failure, Status, no_answer_from};

pub(crate) fn run(arguments: &Generate) -> Result<Status, Failure> {
    let level = arguments.level.unwrap_or(Level::Easy);
    match arguments.daily {
        Some(date) => print_daily(date.unwrap_or_else(|| ZonedDateTime::now().date()), level),
        None => make(arguments, level),
    }
}

fn print_daily(date: Date, level: Level) -> Result<Status, Failure> {
    let (puzzle, _) = daily(date, level).ok_or_else(|| Failure::Said(too_hard_for(Size::NINE)))?;
    writeln!(io::stdout(), "{puzzle}")?;
    Ok(Status::Done)
}

fn make(arguments: &Generate, level: Level) -> Result<Status, Failure> {
    let (method, usual_symmetry) = match arguments {
        Generate { minimal: true, .. } => (Method::Minimal, Symmetry::None),
        Generate { quick: true, .. } => (Method::Quick, Symmetry::Rotational),
        Generate { needs: Some(technique), .. } => {
            (Method::Needs(*technique), Symmetry::Rotational)
        }
        _ => (Method::Level(level), Symmetry::Rotational),
    };
    let recipe = Recipe {
        size: arguments.size,
        method,
        symmetry: arguments.symmetry.map_or(usual_symmetry, Symmetry::from),
    };
    if !recipe.is_offered() {
        return Err(Failure::Said(why_not_offered(&recipe)));
    }
    let series = Seed::new(arguments.seed.unwrap_or_else(rand::random));
    let solver = arguments.engine.solver()?;
    let (pace, count, mut made) = (Arc::new(Pace::for_making()), arguments.count, 0_u64);
    let ordering_pace = Arc::clone(&pace);
    let batches = std::iter::from_fn(move || {
        let indices = made..count.min(made.saturating_add(ordering_pace.batch_length() as u64));
        made = indices.end;
        (!indices.is_empty()).then_some(Ok(indices))
    });
    let output = Output::new(Some(count));
    pipeline::run(batches, arguments.engine.threads.count(), output, move |indices, watch| {
        let seeds: Vec<Seed> = indices.map(|index| series.nth(index)).collect();
        let mut answers = Answers::default();
        // The puzzles before a failure are kept, so that the output does not depend on the batches.
        let made = pace.time(seeds.len(), || {
            seeds.chunks(made_together(method)).try_for_each(|seeds| {
                let puzzles = recipe.make_many(seeds.iter().copied(), solver.as_ref(), watch)?;
                puzzles.iter().for_each(|puzzle| answers.push_grid(puzzle.digits()));
                Ok(())
            })
        });
        answers.fatal = made.err().map(|unmade| match unmade {
            Unmade::Unfinished(reason) => no_answer_from(solver.as_ref(), reason),
            Unmade::OutOfTries(_) => format!("{unmade}; it is very rare, or there is none"),
            Unmade::NotOffered => why_not_offered(&recipe),
        });
        answers
    })
}

fn made_together(method: Method) -> usize {
    if method == Method::Minimal { usize::MAX } else { 1 }
}

fn why_not_offered(&Recipe { size, method, .. }: &Recipe) -> String {
    match method {
        Method::Needs(technique) if technique.works_at(size) => {
            format!("no puzzle needs {}: another technique finds the same", technique.name())
        }
        Method::Needs(technique) => format!("{} is not searched for at {size}", technique.name()),
        _ => too_hard_for(size),
    }
}

fn too_hard_for(size: Size) -> String {
    format!("at {size} the hardest level is {}", Level::hardest_at(size).name())
}

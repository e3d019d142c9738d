use std::io::{self, Write};
use std::sync::Arc;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use ninefold_formats::write::{Format, Writer};
use ninefold_generate::{
    Kinds, Level, Method, Recipe, Seed, Symmetry, Unmade, VariantRecipe, daily, daily_variant,
};
use ninefold_grid::Size;
use ninefold_logic::Reach;
use ninefold_rules::Puzzle;

use crate::arguments::Generate;
use crate::output::{Answers, Output};
use crate::pace::Pace;
use crate::pipeline;
use crate::status::{Failure, Status, no_answer_from};

pub(crate) fn run(arguments: &Generate) -> Result<Status, Failure> {
    let level = arguments.level.unwrap_or(Level::Easy);
    if let Some(date) = arguments.daily_variant {
        let (puzzle, _) = daily_variant(date.unwrap_or_else(today));
        write!(io::stdout(), "{}", as_iss(&puzzle).map_err(Failure::Said)?)?;
        return Ok(Status::Done);
    }
    match (arguments.daily, arguments.rules) {
        (Some(date), _) => print_daily(date.unwrap_or_else(today), level),
        (None, Some(kinds)) => make_variants(arguments, kinds, level),
        (None, None) => make(arguments, level),
    }
}

fn today() -> Date {
    ZonedDateTime::now().date()
}

fn as_iss(puzzle: &Puzzle) -> Result<String, String> {
    let mut line = String::new();
    Writer::new(Format::Iss).write(&mut line, &puzzle.into()).map_err(|it| it.to_string())?;
    Ok(line)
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

fn make_variants(arguments: &Generate, kinds: Kinds, level: Level) -> Result<Status, Failure> {
    let (size, symmetry) =
        (arguments.size, arguments.symmetry.map_or(Symmetry::Rotational, Symmetry::from));
    let recipe = VariantRecipe { size, kinds, level, symmetry };
    if !kinds.sizes().contains(&size) {
        let sizes = Vec::from_iter(kinds.sizes().iter().map(Size::to_string));
        return Err(Failure::Said(format!("these rules are made only at {}", sizes.join(", "))));
    }
    if !recipe.is_offered() {
        return Err(Failure::Said(format!(
            "at {size} the hardest level of these rules is {}",
            kinds.hardest_at(size).name()
        )));
    }
    let series = Seed::new(arguments.seed.unwrap_or_else(rand::random));
    let (indices, output) = ((0..arguments.count).map(Ok), Output::new(Some(arguments.count)));
    pipeline::run(indices, arguments.engine.threads.count(), output, move |index, watch| {
        let mut answers = Answers::default();
        let made = recipe.make(series.nth(index), watch).map_err(|unmade| unmade.to_string());
        match made.and_then(|puzzle| as_iss(&puzzle)) {
            Ok(line) => answers.push(line.trim_end(), Status::Done),
            Err(cause) => answers.fatal = Some(cause),
        }
        answers
    })
}

fn made_together(method: Method) -> usize {
    if method == Method::Minimal { usize::MAX } else { 1 }
}

fn why_not_offered(&Recipe { size, method, .. }: &Recipe) -> String {
    match method {
        Method::Minimal | Method::Needs(_) if size > Size::SIXTEEN => {
            format!("at {size} only --level and --quick are offered")
        }
        Method::Needs(technique) if technique.reach() == Reach::Variants => {
            format!("{} is for variants, which are made with --rules and --level", technique.name())
        }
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

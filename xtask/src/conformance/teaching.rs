//! The coach on published variants: how many it explains, how soon, and at which level.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_generate::{Difficulty, Level};
use ninefold_grid::{Grid, Size};
use ninefold_logic::{Candidate, Position, Step, Technique, Uniqueness, next_step};
use ninefold_plan::{Goal, plan};
use ninefold_rules::Puzzle;
use ninefold_text::{Language, Symbols};
use rayon::prelude::*;

use super::variants::{DATA, Row, rows};
use super::{Options, Samples};
use crate::table::{self, figure};

const PATIENCE: Duration = Duration::from_secs(30);
/// Of the puzzles set for people.
const EXPLAINED: f64 = 0.98;
const WITH_NO_FORCING_CHAIN: f64 = 0.85;
const HINT_MILLISECONDS: f64 = 200.0;
/// Of the rest.
const OTHERS_EXPLAINED: f64 = 0.95;
/// A run takes one puzzle in so many.
const STRIDE: Samples = (1, 12);
/// The grades of Solo, easiest first, by the letter that follows `d` in its parameters.
const SOLO_GRADES: &str = "tbiaeu";

struct Case<'a> {
    row: &'a Row,
    puzzle: Puzzle,
    solution: Grid,
}

/// What came of one puzzle.
struct Walk {
    /// The hardest technique, unless time ran out.
    hardest: Option<Technique>,
    seconds: f64,
}

pub(super) fn run(options: &Options) -> Result<Vec<String>> {
    let rows = rows(&options.data)?;
    let proper = rows.iter().filter(|row| row.class == DATA && row.solutions == "1");
    let case = |row| {
        Some(Case { row, puzzle: Row::puzzle(row).ok()?, solution: row.solution.parse().ok()? })
    };
    let mut cases = Vec::from_iter(proper.filter_map(case));
    cases.retain(|case| {
        case.puzzle.size() <= Size::NINE && case.row.place.contains(&options.within)
    });
    let mut failures = levels_beside_solo(&cases)?;
    // The killers take minutes, and they are all in these places.
    let is_slow = |case: &Case<'_>| {
        ["killer/hardest", "killer/tarek"].iter().any(|it| case.row.place.starts_with(it))
    };
    cases.retain(|case| !options.quick || !is_slow(case));
    let (for_people, others): (Vec<_>, Vec<_>) =
        (cases.iter().step_by(options.sample_size(STRIDE)))
            .partition(|case| ["gas", "janko"].iter().any(|it| case.row.place.contains(it)));
    let mut lines = Vec::new();
    for (name, cases, least, least_plain) in [
        ("gas and janko", &for_people, EXPLAINED, WITH_NO_FORCING_CHAIN),
        ("All others", &others, OTHERS_EXPLAINED, 0.0),
    ] {
        let walks = each(cases, |case| explain(case, options.verbose))?;
        let share = |hardest: Technique| {
            let count =
                walks.iter().filter(|it| it.hardest.is_some_and(|it| it <= hardest)).count();
            count as f64 / walks.len().max(1) as f64
        };
        let (explained, plain) = (share(Technique::HARDEST), share(Technique::Msls));
        if !walks.is_empty() && (explained < least || plain < least_plain) {
            failures
                .push(format!("{name}: too few are explained, or too few with no forcing chain"));
        }
        let seconds = |share| figure(table::percentile(share, walks.iter().map(|it| it.seconds)));
        let [explained, plain] = [explained, plain].map(|it| format!("{:.1}%", it * 100.0));
        lines.push(vec![
            name.to_owned(),
            walks.len().to_string(),
            explained,
            plain,
            seconds(0.5),
            seconds(0.95),
        ]);
    }
    let columns =
        ["Set", "Puzzles", "Explained in 30 s", "With no forcing chain", "Median, s", "95%, s"];
    table::print("Variants explained to the end", &columns, &lines);
    let hints = each(&for_people, |case| hint_by_hint(case, options.verbose))?.concat();
    let [median, most, slowest] =
        [0.5, 0.99, 1.0].map(|it| table::percentile(it, hints.iter().copied()));
    let line = vec![hints.len().to_string(), figure(median), figure(most), figure(slowest)];
    table::print(
        "Hints on the gas and janko puzzles",
        &["Hints", "Median, ms", "99%, ms", "Slowest, ms"],
        &[line],
    );
    failures.extend(
        (most > HINT_MILLISECONDS && !options.quick).then(|| "hints are too slow".to_owned()),
    );
    Ok(failures)
}

fn each<T: Send>(
    cases: &[&Case<'_>],
    work: impl Fn(&Case<'_>) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let named = |case: &&Case<'_>| work(case).with_context(|| case.row.place.clone());
    cases.par_iter().with_max_len(1).map(named).collect()
}

/// Finds, checks and tells each step, as `explain` does.
fn explain(case: &Case<'_>, is_verbose: bool) -> Result<Walk> {
    let (start, mut position) = (Instant::now(), Position::of(case.puzzle.clone()));
    let (mut hardest, mut steps) = (Technique::FullHouse, 0);
    while let Ok(step) = next_step(&position, Uniqueness::Known, &|| start.elapsed() > PATIENCE) {
        let Some(step) = step else { break };
        take(&step, &mut position, case)?;
        (hardest, steps) = (hardest.max(step.technique), steps + 1);
    }
    let (seconds, is_done) = (start.elapsed().as_secs_f64(), *position.digits() == case.solution);
    ensure!(is_done || start.elapsed() > PATIENCE, "no step in {position}");
    if is_verbose {
        let outcome = if is_done { "explained" } else { "out of time" };
        eprintln!(
            "{}: {outcome}, {steps} steps, {}, {seconds:.2} s",
            case.row.place,
            hardest.name()
        );
    }
    Ok(Walk { hardest: Some(hardest).filter(|_| is_done && start.elapsed() <= PATIENCE), seconds })
}

/// The milliseconds of each new plan, for a player who does all that the coach says.
fn hint_by_hint(case: &Case<'_>, is_verbose: bool) -> Result<Vec<f64>> {
    let (mut position, mut times) = (Position::of(case.puzzle.clone()), Vec::new());
    while *position.digits() != case.solution {
        let start = Instant::now();
        let plan = plan(&position, Goal::AnyDigit, &[], &|| false)?.context("no plan")?;
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;
        if is_verbose && milliseconds > HINT_MILLISECONDS {
            eprintln!(
                "{}: {milliseconds:.0} ms for a {}",
                case.row.place,
                plan.steps[0].technique.name()
            );
        }
        times.push(milliseconds);
        plan.steps.iter().try_for_each(|step| take(step, &mut position, case))?;
    }
    Ok(times)
}

fn take(step: &Step, position: &mut Position, case: &Case<'_>) -> Result<()> {
    let is_true = |it: &Candidate| case.solution[it.cell] == Some(it.digit);
    let agrees = step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true);
    ensure!(agrees, "a {} disagrees with the solution in {position}", step.technique.name());
    let told = Language::English.words().tell(position, step, Symbols::Letters);
    ensure!(
        !told.idea.is_empty() || !told.proof.is_empty(),
        "a {} is not told in {position}",
        step.technique.name()
    );
    position.apply(step);
    Ok(())
}

/// Our mean level, from 1 for Beginner, must not fall from one of Solo's grades to the next.
fn levels_beside_solo(cases: &[Case<'_>]) -> Result<Vec<String>> {
    let (mut lines, mut failures) = (Vec::new(), Vec::new());
    for kind in ["killer", "jigsaw", "x"] {
        let mut by_grade = BTreeMap::<usize, Vec<Level>>::new();
        for case in cases.iter().filter(|case| case.row.place.starts_with(&format!("solo/{kind}.")))
        {
            let letter = case.row.title.split_once('d').and_then(|(_, rest)| rest.chars().next());
            let is_plain =
                case.puzzle.size() == Size::NINE && case.puzzle.rules().families().len() == 1;
            if let Some(grade) =
                letter.map_or(Some(0), |it| SOLO_GRADES.find(it)).filter(|_| is_plain)
            {
                by_grade
                    .entry(grade)
                    .or_default()
                    .push(Difficulty::of(&case.puzzle, &|| false)?.level);
            }
        }
        let mean = |levels: &Vec<Level>| {
            levels.iter().map(|&it| f64::from(it as u8 + 1)).sum::<f64>() / levels.len() as f64
        };
        if !by_grade.values().map(mean).is_sorted() {
            failures
                .push(format!("the levels of Solo's {kind} puzzles do not rise with its grades"));
        }
        let shown =
            |grade| by_grade.get(&grade).map(|it| format!("{:.1} ({})", mean(it), it.len()));
        let shown = (0..SOLO_GRADES.len()).map(|grade| shown(grade).unwrap_or_default());
        lines.push([kind.to_owned()].into_iter().chain(shown).collect());
    }
    let columns =
        ["Solo", "Trivial", "Basic", "Intermediate", "Advanced", "Extreme", "Unreasonable"];
    table::print(
        "Our mean level, from 1 for Beginner, and the number of puzzles",
        &columns,
        &lines,
    );
    Ok(failures)
}

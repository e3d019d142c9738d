//! The contests in solving puzzles and proving them unique.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ninefold_grid::Size;
use ninefold_rules::Puzzle;
use ninefold_solve::{Solver, Turbo, Watch};

use super::contest::{self, Contest, Entrant};
use super::program::Program;
use super::sets::{self, Set};
use super::times::Times;
use super::{Bench, answers};

/// One side in a contest.
enum Runner<'a> {
    Process(&'a Program),
    /// Ours, with no reading or printing.
    InProcess(&'a dyn Fn() -> Result<Duration>),
}

pub(super) fn small_boards(bench: &Bench, sets: &[Set]) -> Result<Vec<Contest>> {
    let mut programs = vec![bench.ninefold.solver()];
    programs.extend_from_slice(&bench.options.peers);
    programs.extend(bench.options.peers.is_empty().then(|| bench.ninefold.solver_named("dlx")));
    let contests = race_on_each(bench, "solve 9x9", sets::of_size(sets, Size::NINE), &programs)?;
    contest::print("Solving 9×9", &contests);
    Ok(contests)
}

pub(super) fn large_boards(bench: &Bench, sets: &[Set]) -> Result<()> {
    let programs = [bench.ninefold.solver(), bench.ninefold.solver_named("sat")];
    let sets = sets::of_size(sets, Size::SIXTEEN);
    contest::print("Solving 16×16", &race_on_each(bench, "solve 16x16", sets, &programs)?);
    Ok(())
}

pub(super) fn two_threads(bench: &Bench, sets: &[Set]) -> Result<()> {
    let programs = [
        bench.ninefold.program("two threads", "solve --threads 2"),
        bench.ninefold.program("one thread", "solve --threads 1"),
    ];
    contest::print("Two threads", &race_on_each(bench, "threads", hard(sets), &programs)?);
    Ok(())
}

/// One puzzle at a time, as the game asks, so that no other puzzle shares the vector.
pub(super) fn alone(bench: &Bench, sets: &[Set]) -> Result<()> {
    let Some(set) = hard(sets).pop().filter(|set| bench.begins(&format!("lone {}", set.name)))
    else {
        return Ok(());
    };
    let (puzzles, watch) = (set.lengthened(), Watch::default());
    let one_by_one = || {
        let start = Instant::now();
        for puzzle in &puzzles {
            black_box(Turbo::default().verdict(&Puzzle::classic(puzzle.clone()), &watch)?);
        }
        Ok(start.elapsed())
    };
    let mut runners = vec![Runner::InProcess(&one_by_one)];
    runners.extend(bench.options.lone.iter().map(Runner::Process));
    contest::print("One hard 9×9 alone", &[race(bench, set, &runners)?]);
    Ok(())
}

/// The hardest comes last.
fn hard(sets: &[Set]) -> Vec<&Set> {
    sets::of_size(sets, Size::NINE).into_iter().filter(|set| set.is_hard()).collect()
}

fn race_on_each(
    bench: &Bench,
    measurement: &str,
    sets: Vec<&Set>,
    programs: &[Program],
) -> Result<Vec<Contest>> {
    let runners: Vec<_> = programs.iter().map(Runner::Process).collect();
    let wanted = |set: &&Set| bench.begins(&format!("{measurement} {}", set.name));
    sets.into_iter().filter(wanted).map(|set| race(bench, set, &runners)).collect()
}

fn race(bench: &Bench, set: &Set, runners: &[Runner]) -> Result<Contest> {
    let input = set.save()?;
    let blame = |name: &str, fault: &str| format!("{name} {fault} on {input}");
    let (_, ours) = bench.ninefold.solver().run(&input).context(blame("ninefold", "failed"))?;
    let mut uncompared = vec![0; runners.len()];
    let times =
        Times::in_turn(bench.options.rounds, runners.len(), |index| match runners[index] {
            Runner::InProcess(time) => time(),
            Runner::Process(program) => {
                let (time, theirs) = program.run(&input).context(blame(&program.name, "failed"))?;
                uncompared[index] =
                    answers::compare(&ours, &theirs).context(blame(&program.name, "disagrees"))?;
                Ok(time)
            }
        })?;
    let entrants =
        runners.iter().zip(times).zip(uncompared).map(|((runner, times), uncompared)| {
            let name = match runner {
                Runner::Process(program) => program.name.clone(),
                Runner::InProcess(_) => "ninefold, in process".into(),
            };
            Entrant { name, times, is_partly_checked: uncompared > 0 }
        });
    Ok(Contest::new(&set.name, ours.lines().count(), entrants.collect()))
}

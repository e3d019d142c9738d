//! How fast variants are solved and made.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold_generate::Kind;

use super::Bench;
use super::contest::{self, Contest, Entrant};
use super::program::Program;
use super::times::Times;
use crate::shell;

const PUZZLES_TO_MAKE: usize = 50;

/// Each set in `DATA/variants/speed` has its answers beside it.
pub(super) fn solving(bench: &Bench) -> Result<()> {
    let folder = bench.options.data.as_ref().map(|data| data.join("variants/speed"));
    let Some(folder) = folder.filter(|folder| folder.is_dir()) else { return Ok(()) };
    let mut sets =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    sets.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    // That one is classic.
    sets.retain(|path| !path.ends_with("25x25.txt"));
    sets.sort();
    let programs = [&[bench.ninefold.solver()], &bench.options.variant_peers[..]].concat();
    let mut contests = Vec::new();
    for set in sets {
        let name = set.file_stem().unwrap_or_default().to_string_lossy();
        if bench.begins(&format!("variants solve {name}")) {
            contests.push(solve(bench, &name, &set, &programs)?);
        }
    }
    contest::print("Solving variants", &contests);
    Ok(())
}

fn solve(bench: &Bench, name: &str, set: &Path, programs: &[Program]) -> Result<Contest> {
    let expected = String::from_utf8(shell::read(set.with_extension("out"))?)?;
    race(bench, name, expected.lines().count(), programs, &set.to_string_lossy(), |output| {
        let differs = |(found, expected): (&str, &str)| !found.contains(expected.trim());
        ensure!(!output.lines().zip(expected.lines()).any(differs), "it gave a wrong answer");
        Ok(())
    })
}

/// A peer is named after the kind that it makes.
pub(super) fn making(bench: &Bench) -> Result<()> {
    let mut contests = [Vec::new(), Vec::new()];
    for kind in Kind::ALL
        .iter()
        .map(|kind| kind.name())
        .filter(|kind| bench.begins(&format!("variants make {kind}")))
    {
        let peers = bench.options.variant_makers.iter().filter(|maker| maker.name == kind);
        let peers = peers.map(|maker| maker.renamed("peer"));
        let programs = Vec::from_iter(
            [bench.ninefold.maker(&format!("--rules {kind} --level hard"))]
                .into_iter()
                .chain(peers),
        );
        let contest = race(
            bench,
            kind,
            PUZZLES_TO_MAKE,
            &programs,
            &PUZZLES_TO_MAKE.to_string(),
            |_| Ok(()),
        )?;
        contests[usize::from(contest.peers.is_empty())].push(contest);
    }
    contests.iter().for_each(|alike| contest::print("Making a hard 9×9 variant", alike));
    Ok(())
}

/// Every program must write a line for each puzzle.
fn race(
    bench: &Bench,
    work: &str,
    puzzles: usize,
    programs: &[Program],
    input: &str,
    check: impl Fn(&str) -> Result<()>,
) -> Result<Contest> {
    let run = |program: &Program| {
        let (time, output) = program.run(input)?;
        ensure!(
            output.lines().count() == puzzles,
            "it wrote {} lines of {puzzles}",
            output.lines().count()
        );
        check(&output).map(|()| time)
    };
    let times = Times::in_turn(bench.options.rounds, programs.len(), |index| {
        run(&programs[index]).with_context(|| format!("{} failed on {work}", programs[index].name))
    })?;
    let entrant = |(program, times): (&Program, Times)| Entrant {
        name: program.name.clone(),
        times,
        is_partly_checked: false,
    };
    Ok(Contest::new(work, puzzles, programs.iter().zip(times).map(entrant).collect()))
}

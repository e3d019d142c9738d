//! Mines the course's positions from puzzles that we make.
//!
//! It starts from those that the course has, so a run with a new seed adds to the choice.
//! Work is counted, never timed, so the same start and seed give the same positions.

mod clues;
mod collection;
mod find;
mod miner;
mod mutation;
mod skeleton;
pub(crate) mod variants;

use std::fs;

use anyhow::{Context, Result};
use ninefold_logic::{Reach, Technique};

use self::miner::Miner;
use crate::shell::in_project;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Decides which puzzles are searched
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many thousand new puzzles to search for every technique
    #[arg(long, value_name = "N", default_value_t = 100)]
    survey: u64,
    /// How hard to work on each technique that is still scarce after that
    #[arg(long, value_name = "N", default_value_t = 100)]
    effort: u64,
    /// Work only on these scarce techniques [default: all]
    #[arg(value_parser = |name: &str| Technique::find(name).ok_or("no technique has this name"))]
    techniques: Vec<Technique>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let path = in_project("crates/course/positions.txt");
    let known =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut miner = Miner::new(options.seed);
    for line in known.lines() {
        miner.recall(line).with_context(|| format!("cannot use the line {line:?}"))?;
    }
    miner.survey(options.survey)?;
    for technique in classic_techniques() {
        let is_wanted = options.techniques.is_empty() || options.techniques.contains(&technique);
        if is_wanted && miner.collection.is_scarce(technique) {
            eprintln!("pursuing {}", technique.name());
            miner.pursue(technique, options.effort)?;
        }
    }
    miner.collection.print_scarce();
    fs::write(&path, with_examples_of(&known, &miner.collection.to_string()))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn classic_techniques() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|it| it.reach() != Reach::Variants)
}

/// Puts each technique's worked example back at its head. Those were chosen for how well they
/// teach, which the miner cannot judge.
fn with_examples_of(known: &str, mined: &str) -> String {
    let mut lines = Vec::new();
    for technique in classic_techniques() {
        let is_of_it = |line: &&str| line.split(' ').next() == Some(technique.name());
        let example = known.lines().find(is_of_it);
        lines.extend(example);
        lines.extend(mined.lines().filter(is_of_it).filter(|&line| Some(line) != example));
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_worked_example_outlasts_a_new_search() {
        let (known, mined) = ("pointing b\npointing a\n", "pointing a\npointing b\nclaiming c\n");
        assert_eq!(super::with_examples_of(known, mined), "pointing b\npointing a\nclaiming c\n");
    }
}

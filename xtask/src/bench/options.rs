//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::program::Program;

const COMMANDS: &str = "\
In a COMMAND, {} stands for the input, and is added at the end if absent. {out} stands for an output \
file, for a program that does not print. No shell is used, but quotes keep words together.

A solver writes a line for each puzzle, which contains the solution, \"no solution\" or \
\"multiple solutions\". A maker writes a puzzle on each line. A rater starts each line with a \
rating.";

#[derive(clap::Args)]
#[command(after_help = COMMANDS)]
pub(crate) struct Options {
    /// A folder of .txt sets, one puzzle a line, or one that has them in speed/. A hard set has
    /// "hard" in its name [default: sets made on the spot]
    pub(super) data: Option<PathBuf>,
    /// A 9×9 solver to compare with [default: our dlx]
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    pub(super) peers: Vec<Program>,
    /// A maker of minimal 9×9 puzzles to compare with. Its input is their number
    #[arg(long = "maker", value_name = "NAME=COMMAND")]
    pub(super) makers: Vec<Program>,
    /// A solver that takes one puzzle at a time, to compare with ours doing the same
    #[arg(long, value_name = "NAME=COMMAND")]
    pub(super) lone: Vec<Program>,
    /// A Sudoku Explainer rater to compare with, on the rated puzzles in DATA/logic/
    #[arg(long = "rater", value_name = "NAME=COMMAND")]
    pub(super) raters: Vec<Program>,
    /// A solver of variants to compare with, on the sets in DATA/variants/speed/
    #[arg(long = "variant-peer", value_name = "NAME=COMMAND")]
    pub(super) variant_peers: Vec<Program>,
    /// A maker of hard 9×9 puzzles of one kind to compare with. Its input is their number
    #[arg(long = "variant-maker", value_name = "KIND=COMMAND")]
    pub(super) variant_makers: Vec<Program>,
    /// How many times each program takes its turn
    #[arg(long, value_name = "N", default_value = "5")]
    pub(super) rounds: NonZeroUsize,
    /// Take only the measurements whose names contain this. They are "levels SIZE",
    /// "levels kind KIND", "levels pair KIND,KIND" (only if asked for),
    /// "solve 9x9 SET", "lone SET", "make 9x9", "solve 16x16 SET", "make 16x16", "count SIZE",
    /// "threads SET", "stream", "pictures", "rate BAND", "variants solve SET" and "variants make KIND"
    #[arg(long, value_name = "TEXT")]
    pub(super) only: Option<String>,
    /// Draw the 9×9 ratios as a bar chart
    #[arg(long, value_name = "FILE.svg")]
    pub(super) chart: Option<PathBuf>,
    /// The ninefold to time [default: a fresh release build]
    #[arg(long, value_name = "PATH")]
    pub(super) binary: Option<PathBuf>,
}

impl Options {
    /// Whether `--only` allows this measurement. If so it is announced, since some take a while.
    pub(super) fn begins(&self, name: &str) -> bool {
        let is_wanted = self.only.as_ref().is_none_or(|text| name.contains(text));
        if is_wanted {
            eprintln!("timing: {name}");
        }
        is_wanted
    }
}

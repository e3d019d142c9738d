//! The commands and their flags. The comments here are the text of `--help`.

mod mistyped;
mod writing;

use std::ffi::OsString;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use jiff::civil::Date;
use ninefold_generate::{Kind, Kinds, Level, Symmetry};
use ninefold_grid::Size;
use ninefold_logic::Technique;
use ninefold_solve::{Solver, Solvers};
use ninefold_text::Language;

pub(crate) use self::mistyped::mistyped_command;
pub(crate) use self::writing::{Convert, Print};
use crate::input::ReadAs;
use crate::solver_choice;
use crate::status::Failure;

/// A Sudoku game. With no command, it opens its window, or with no display plays in the terminal.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    /// A saved game or a puzzle to play
    pub(crate) file: Option<OsString>,
    /// Start as from a menu: if FILE cannot be opened, say so in the game
    #[arg(long)]
    pub(crate) desktop: bool,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print each puzzle's solution, "no solution" or "multiple solutions"
    Solve(Solve),
    /// Print each puzzle's number of solutions
    Count(Count),
    /// Make puzzles with one solution, one a line
    Generate(Generate),
    /// Print each puzzle's rating and level
    Rate(Rate),
    /// Print each puzzle's whole solution, step by step
    Explain(Explain),
    /// Print the steps of one technique in each position
    Steps(Steps),
    /// Check each proof in the output of "explain --json"
    Verify {
        /// A file, or "-" for standard input (the default)
        file: Option<OsString>,
    },
    /// Write the puzzles in another format, or as a picture
    Convert(Convert),
    /// Make a PDF of the puzzles, with their levels and solutions
    Print(Print),
    /// Play in this terminal
    Terminal {
        /// A saved game or a puzzle to play
        file: Option<OsString>,
    },
    /// List the techniques, easiest first
    Techniques,
    /// List the rules of variants
    Rules,
    /// List the formats that can be read
    Formats,
    /// List the solvers
    Solvers {
        /// Test this solver for right answers at every size that it claims
        #[arg(long, value_name = "NAME")]
        check: Option<String>,
    },
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Write the manual pages of these commands
    ManPages {
        /// The folder to write them in
        folder: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct Reading {
    /// A file or a picture, a puzzle typed in place, or "-" for standard input (the default)
    #[arg(allow_hyphen_values = true, value_parser = input())]
    pub(crate) input: Option<OsString>,
    /// Read INPUT as this format, one that "ninefold formats" lists [default: told by the content]
    #[arg(long, value_name = "FORMAT", value_parser = ReadAs::named)]
    pub(crate) from: Option<ReadAs>,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) engine: Engine,
}

#[derive(Args)]
pub(crate) struct Count {
    #[command(flatten)]
    pub(crate) solve: Solve,
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value = "2", value_parser = at_least_one::<NonZeroU64>)]
    pub(crate) limit: NonZeroU64,
}

/// The date and the level decide everything about a daily puzzle.
const NOT_DAILY: [&str; 10] = [
    "count", "size", "rules", "needs", "minimal", "quick", "symmetry", "seed", "solver", "threads",
];

#[derive(Args)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
    /// The number of cells in a row: 4, 6, 8, 9, 10, 12, 16 or 25
    #[arg(long, default_value = "9", value_parser = size)]
    pub(crate) size: Size,
    /// Make variants with one or two of the rules that "ninefold rules" marks as made
    #[arg(long, value_name = "R[,R]", value_parser = kinds, conflicts_with_all = ["needs", "minimal", "quick", "solver"])]
    pub(crate) rules: Option<Kinds>,
    /// beginner, easy, medium, hard, expert or master [default: easy]
    #[arg(long, value_name = "L", group = "method", value_parser = level)]
    pub(crate) level: Option<Level>,
    /// Make puzzles that need this technique, and nothing harder before it
    #[arg(long, value_name = "TECHNIQUE", group = "method", value_parser = technique)]
    pub(crate) needs: Option<Technique>,
    /// Remove every given that is not needed
    #[arg(long, group = "method")]
    pub(crate) minimal: bool,
    /// Use no solver: remove only givens that a hidden single restores
    #[arg(long, group = "method")]
    pub(crate) quick: bool,
    /// Print the 9×9 puzzle of this date, at --level [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with_all = NOT_DAILY)]
    pub(crate) daily: Option<Option<Date>>,
    /// The daily variant of this date [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with_all = NOT_DAILY, conflicts_with_all = ["daily", "level"])]
    pub(crate) daily_variant: Option<Option<Date>>,
    /// The pattern of the givens [default: rotational; none with --minimal]
    #[arg(long)]
    pub(crate) symmetry: Option<SymmetryName>,
    /// Makes the same puzzles each time [default: random]
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) engine: Engine,
}

#[derive(Args)]
pub(crate) struct Rate {
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct Engine {
    /// The solver to use: one that "ninefold solvers" lists, or a plug-in's .wasm file
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(crate) struct Reasoning {
    #[command(flatten)]
    pub(crate) reading: Reading,
    /// The language of the words: en or zh [default: the system's]
    #[arg(long, value_parser = language)]
    lang: Option<Language>,
    /// Print one JSON object a puzzle, with proofs
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    pub(crate) reasoning: Reasoning,
    /// Take as few eliminating steps as can be found, and not the easiest step each time
    #[arg(long)]
    pub(crate) shortest: bool,
}

#[derive(Args)]
pub(crate) struct Steps {
    #[command(flatten)]
    pub(crate) reasoning: Reasoning,
    /// A name that "ninefold techniques" lists, or a code of the HoDoKu library
    #[arg(long, value_name = "T", value_parser = technique)]
    pub(crate) technique: Technique,
}

impl Reasoning {
    pub(crate) fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }
}

impl Engine {
    pub(crate) fn solver(&self) -> Result<Arc<dyn Solver>, Failure> {
        self.solver.as_deref().map_or_else(|| Ok(Solvers::standard()), solver_choice::find)
    }
}

impl Threads {
    pub(crate) fn count(&self) -> NonZeroUsize {
        self.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum SymmetryName {
    None,
    Rotational,
    Mirror,
    Diagonal,
}

impl From<SymmetryName> for Symmetry {
    fn from(name: SymmetryName) -> Self {
        match name {
            SymmetryName::None => Self::None,
            SymmetryName::Rotational => Self::Rotational,
            SymmetryName::Mirror => Self::Mirror,
            SymmetryName::Diagonal => Self::Diagonal,
        }
    }
}

fn at_least_one<T: FromStr>(number: &str) -> Result<T, &'static str> {
    number.parse().map_err(|_| "write a whole number, at least 1")
}

fn date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "write a day of the calendar as YYYY-MM-DD")
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("choose en or zh")
}

fn level(name: &str) -> Result<Level, &'static str> {
    Level::find(name).ok_or("choose from beginner, easy, medium, hard, expert and master")
}

fn kinds(names: &str) -> Result<Kinds, String> {
    let names = Vec::from_iter(names.split(',').map(str::trim));
    Kinds::named(names.iter().copied()).ok_or_else(|| {
        match names.iter().find(|name| Kind::find(name).is_none()) {
            Some(name) => format!(
                "no puzzle is made with {name:?}; choose from {}",
                Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())).join(", ")
            ),
            None if names.len() > 2 => "choose one rule or two".to_owned(),
            None => "no puzzle is made with these two together".to_owned(),
        }
    })
}

fn technique(name: &str) -> Result<Technique, &'static str> {
    Technique::find(name).ok_or("\"ninefold techniques\" lists the names")
}

fn size(side: &str) -> Result<Size, &'static str> {
    side.parse().ok().and_then(Size::with_side).ok_or("choose from 4, 6, 8, 9, 10, 12, 16 and 25")
}

/// A puzzle may open with dashes for its blanks. A short word that does is a mistyped flag.
fn input() -> impl clap::builder::TypedValueParser<Value = OsString> {
    use clap::builder::{OsStringValueParser, TypedValueParser};
    OsStringValueParser::new().try_map(|text| {
        let is_flag = text.to_str().is_some_and(|text| {
            text.starts_with('-') && (2..Size::FOUR.area()).contains(&text.len())
        });
        if is_flag { Err("there is no such option") } else { Ok(text) }
    })
}

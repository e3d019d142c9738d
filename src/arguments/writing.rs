//! The flags of `convert` and `print`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use ninefold_game::export::{Export, Paper, PerPage, PrintLayout};
use ninefold_text::{Language, Symbols, Words};

use super::{Threads, input, language};
use crate::status::Failure;

#[derive(Args)]
pub(crate) struct Convert {
    /// A file, a puzzle typed in place, or "-" for standard input (the default)
    #[arg(allow_hyphen_values = true, value_parser = input())]
    pub(crate) input: Option<OsString>,
    /// line, grid, pencilmarks, sdk, sdm, opensudoku, csv, sudokuwiki, svg or png
    /// [default: the ending of FILE, or else line]
    #[arg(long, value_name = "FORMAT", value_parser = format)]
    to: Option<Export>,
    /// Write this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) look: Look,
}

#[derive(Args)]
pub(crate) struct Print {
    /// A file, a puzzle typed in place, or "-" for standard input (the default)
    #[arg(allow_hyphen_values = true, value_parser = input())]
    pub(crate) input: Option<OsString>,
    /// The PDF to write, or "-" for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    pub(crate) output: PathBuf,
    /// a4 or letter [default: that of the system's region]
    #[arg(long, value_parser = paper)]
    paper: Option<Paper>,
    /// How many puzzles share a page: 1, 2, 4 or 6 [default: 2]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<PerPage>,
    /// Leave out the solutions at the back
    #[arg(long)]
    no_solutions: bool,
    /// A heading for every page of puzzles
    #[arg(long, value_name = "TEXT")]
    pub(crate) title: Option<String>,
    #[command(flatten)]
    pub(crate) look: Look,
    #[command(flatten)]
    pub(crate) threads: Threads,
}

#[derive(Args)]
pub(crate) struct Look {
    /// The language of the words that are drawn: en or zh [default: the system's]
    #[arg(long, value_parser = language)]
    lang: Option<Language>,
    /// How digits are drawn
    #[arg(long, default_value = "letters")]
    symbols: SymbolsName,
}

#[derive(Clone, Copy, ValueEnum)]
enum SymbolsName {
    /// 1 to 9, then A to G
    Letters,
    /// 1 to 16
    Numbers,
    /// Shapes, on boards up to 6×6
    Shapes,
}

impl Convert {
    pub(crate) fn kind(&self) -> Result<Export, Failure> {
        let ending = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        let has_ending = |kind: &Export| ending.eq_ignore_ascii_case(kind.extension());
        match self.to {
            Some(kind) => Ok(kind),
            None if ending.eq_ignore_ascii_case("pdf") => Err(Failure::Said(NO_PDF.to_owned())),
            None => Ok(Export::ALL.into_iter().find(has_ending).unwrap_or(Export::Line)),
        }
    }
}

impl Print {
    pub(crate) fn layout(&self) -> PrintLayout {
        let usual = PrintLayout::default();
        PrintLayout {
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page.unwrap_or(usual.per_page),
            with_solutions: !self.no_solutions,
        }
    }
}

impl Look {
    pub(crate) fn words(&self) -> &'static Words {
        self.lang.unwrap_or_else(Language::of_system).words()
    }

    pub(crate) fn symbols(&self) -> Symbols {
        match self.symbols {
            SymbolsName::Letters => Symbols::Letters,
            SymbolsName::Numbers => Symbols::Numbers,
            SymbolsName::Shapes => Symbols::Shapes,
        }
    }
}

const NO_PDF: &str = "\"ninefold print\" makes a PDF";

fn format(name: &str) -> Result<Export, String> {
    let name = name.replace('-', "").to_lowercase();
    match Export::ALL.into_iter().find(|kind| kind.name() == name) {
        Some(kind) => Ok(kind),
        None if name == "pdf" => Err(NO_PDF.to_owned()),
        None => Err(format!("choose from {}", Export::ALL.map(Export::name).join(", "))),
    }
}

fn paper(name: &str) -> Result<Paper, &'static str> {
    let has_name = |paper: &Paper| paper.name().eq_ignore_ascii_case(name);
    Paper::ALL.into_iter().find(has_name).ok_or("choose a4 or letter")
}

fn per_page(count: &str) -> Result<PerPage, &'static str> {
    let has_count = |choice: &PerPage| count.parse() == Ok(choice.count());
    PerPage::ALL.into_iter().find(has_count).ok_or("choose from 1, 2, 4 and 6")
}

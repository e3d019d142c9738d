//! The flags of `convert` and `print`.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use ninefold_game::export::{Answers, Export, Paper, PerPage, PrintLayout, Section};
use ninefold_generate::Level;
use ninefold_text::{Language, Symbols, Words};

use super::{Reading, Threads, language, level, size};
use crate::status::Failure;

#[derive(Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    pub(crate) reading: Reading,
    /// line, digits, ninefold, grid, pencilmarks, sdk, sdm, opensudoku, csv, sudokuwiki, iss,
    /// fpuzzles, sudokupad, svg or png [default: the ending of FILE, or else line, and iss for a
    /// variant]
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
    #[command(flatten)]
    pub(crate) reading: Reading,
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
    /// Write the solutions to this PDF, and not at the back
    #[arg(long, value_name = "FILE.pdf", conflicts_with = "no_solutions")]
    pub(crate) answers: Option<PathBuf>,
    /// A heading for every page of puzzles
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add a line for a name, a class and a date to each of those pages
    #[arg(long)]
    name_line: bool,
    /// Add the rules in a sentence to each of those pages
    #[arg(long)]
    instructions: bool,
    /// Print new puzzles in place of INPUT, such as 6:easy:4. Give it again for each further section
    #[arg(long = "section", value_name = "SIZE:LEVEL:COUNT", value_parser = section, conflicts_with_all = ["input", "from"])]
    pub(crate) sections: Vec<Section>,
    /// Make the same puzzles every time
    #[arg(long, requires = "sections")]
    pub(crate) seed: Option<u64>,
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
    /// 1 to 9, then letters
    Letters,
    /// 1 to 9, then 10 and up
    Numbers,
    /// Shapes, on boards up to 6×6
    Shapes,
}

impl Convert {
    /// `None` leaves it to each puzzle.
    pub(crate) fn kind(&self) -> Result<Option<Export>, Failure> {
        let ending = self.output.as_deref().and_then(Path::extension).unwrap_or_default();
        let has_ending = |kind: &Export| ending.eq_ignore_ascii_case(kind.extension());
        match self.to {
            Some(kind) => Ok(Some(kind)),
            None if ending.eq_ignore_ascii_case("pdf") => Err(Failure::Said(NO_PDF.to_owned())),
            None => Ok(Export::OFFERED
                .into_iter()
                .find(has_ending)
                .filter(|&kind| kind != Export::Line)),
        }
    }
}

impl Print {
    pub(crate) fn layout(&self) -> PrintLayout {
        let usual = PrintLayout::default();
        PrintLayout {
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page.unwrap_or(usual.per_page),
            answers: match self.answers {
                Some(_) => Answers::Apart,
                None if self.no_solutions => Answers::LeftOut,
                None => Answers::AtBack,
            },
            title: self.title.clone().unwrap_or_default(),
            has_name_line: self.name_line,
            has_rules: self.instructions,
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
    let all = || Export::OFFERED.into_iter().chain([Export::Digits, Export::Ninefold]);
    match all().find(|kind| kind.name() == name) {
        Some(kind) => Ok(kind),
        None if name == "pdf" => Err(NO_PDF.to_owned()),
        None => Err(format!("choose from {}", Vec::from_iter(all().map(Export::name)).join(", "))),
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

fn section(text: &str) -> Result<Section, String> {
    let [side, name, count] = text.split(':').collect::<Vec<_>>()[..] else {
        return Err("give a size, a level and a count, such as 6:easy:4".to_owned());
    };
    let (size, level) = (size(side)?, level(name)?);
    if level > Level::hardest_at(size) {
        return Err(format!("the hardest level at {size} is {}", Level::hardest_at(size).name()));
    }
    let count = count.parse::<NonZeroU16>().map_err(|_| "the count must be from 1 to 10000")?;
    Ok(Section { size, level, count: count.get().into() })
}

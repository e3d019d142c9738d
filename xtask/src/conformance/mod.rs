//! Holds the readers and the logic to outside files, test cases and puzzles.

mod data;
mod formats;
mod library;
mod paths;
mod pictures;
mod plans;
mod rating;
mod soundness;
mod teaching;
mod variants;

use std::path::PathBuf;

use anyhow::{Result, ensure};

/// How many puzzles a full and a quick run take.
type Samples = (usize, usize);
const ALL: usize = usize::MAX;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder of outside cases and puzzles, with `formats/`, `misread/`, `logic/`, `variants/`, `pictures/` and `speed/` in it
    data: PathBuf,
    /// Takes a small sample of the puzzles, and no pictures
    #[arg(long)]
    quick: bool,
    /// Names each puzzle that is missed, even where that is allowed
    #[arg(long)]
    verbose: bool,
    /// Runs only the parts whose name has this text: formats, variants, teaching, pictures, library, plans, shortest, rating, below 7, 7 to 8.9, 9 to 10.9, 11 and up, 16×16
    #[arg(long, default_value = "")]
    only: String,
    /// Takes only the pictures, and teaches only the variants, whose file and line have this text
    #[arg(long, default_value = "")]
    within: String,
}

impl Options {
    fn wants(&self, part: &str) -> bool {
        part.contains(&self.only)
    }

    fn sample_size(&self, (full, quick): Samples) -> usize {
        if self.quick { quick } else { full }
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let sets = paths::wanted(options);
    // For each part that is run, the cases that fail.
    let mut parts: Vec<Vec<String>> = Vec::new();
    if options.wants("formats") {
        parts.push(formats::run(&options.data.join("formats"))?);
        parts.push(formats::run_misread(&options.data.join("misread"))?);
    }
    if options.wants("variants") {
        parts.push(variants::run(options)?);
    }
    if options.wants("teaching") {
        parts.push(teaching::run(options)?);
    }
    if options.wants("pictures") && !options.quick {
        parts.push(pictures::run(options)?);
    }
    if options.wants("library") {
        parts.push(library::run(&data::read(&options.data, "logic/reglib-1.3.txt")?)?);
    }
    if !sets.is_empty() {
        parts.push(paths::run(options, &sets)?);
    }
    if options.wants("plans") {
        parts.push(plans::plans(options)?);
    }
    if options.wants("shortest") {
        parts.push(plans::shortest(options)?);
    }
    if options.wants("rating") {
        parts.push(rating::run(options)?);
    }
    ensure!(!parts.is_empty(), "--only matches no part; see --help for their names");
    let failures = parts.concat();
    failures.iter().for_each(|failure| eprintln!("{failure}"));
    ensure!(failures.is_empty(), "{} cases failed", failures.len());
    Ok(())
}

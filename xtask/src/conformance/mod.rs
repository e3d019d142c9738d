//! Holds the readers and the logic to outside files, test cases and puzzles.

mod formats;
mod library;
mod paths;
mod rating;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The folder of outside cases and puzzles, with `formats/`, `logic/` and `speed/` in it
    data: PathBuf,
    /// Takes a small sample of the puzzles
    #[arg(long)]
    quick: bool,
    /// Runs only the parts whose name has this text: formats, library, rating, below 7, 7 to 8.9, 9 to 10.9, 11 and up, 16×16
    #[arg(long, default_value = "")]
    only: String,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let mut failures = Vec::new();
    if "formats".contains(&options.only) {
        failures.extend(formats::run(&options.data.join("formats"))?);
    }
    if "library".contains(&options.only) {
        failures.extend(library::run(&read(&options.data, "logic/reglib-1.3.txt")?)?);
    }
    failures.extend(paths::run(options)?);
    if "rating".contains(&options.only) {
        failures.extend(rating::run(options)?);
    }
    failures.iter().for_each(|failure| eprintln!("{failure}"));
    ensure!(failures.is_empty(), "{} cases failed", failures.len());
    Ok(())
}

fn read(data: &Path, name: &str) -> Result<String> {
    let path = data.join(name);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

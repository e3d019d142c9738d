//! Times Ninefold beside other programs. Tables go to standard output, as Markdown.

mod answers;
mod chart;
mod contest;
mod counting;
mod homemade;
mod levels;
mod making;
mod ninefold;
mod options;
mod pictures;
mod program;
mod rating;
mod sets;
mod solving;
mod streaming;
mod times;
mod variants;

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::ninefold::Ninefold;
pub(crate) use self::options::Options;
use crate::shell::in_project;

/// What every measurement needs.
struct Bench<'a> {
    options: &'a Options,
    ninefold: Ninefold,
    has_measured: Cell<bool>,
}

impl Bench<'_> {
    fn begins(&self, name: &str) -> bool {
        let is_wanted = self.options.begins(name);
        if is_wanted {
            self.has_measured.set(true);
        }
        is_wanted
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build, so the times taken in process are too long");
    }
    let has_measured = levels::run(options)? | levels::variants(options)?;
    // Those need no build of the program and no sets.
    if has_measured && options.only.as_ref().is_some_and(|text| text.starts_with(levels::NAME)) {
        return Ok(());
    }
    let folder = scratch("");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let given_sets = options.data.as_deref().map(sets::read_folder).transpose()?;
    let ninefold = options.binary.as_deref().map_or_else(Ninefold::build, Ninefold::at)?;
    let sets = given_sets.map_or_else(|| homemade::sets(&ninefold), Ok)?;
    let bench = &Bench { options, ninefold, has_measured: Cell::new(has_measured) };

    let contests = solving::small_boards(bench, &sets)?;
    if let Some(path) = &options.chart {
        write(path, &chart::draw(&contests)?)?;
    }
    solving::alone(bench, &sets)?;
    making::small_boards(bench)?;
    solving::large_boards(bench, &sets)?;
    making::large_boards(bench)?;
    counting::run(bench)?;
    solving::two_threads(bench, &sets)?;
    streaming::run(bench, &sets)?;
    pictures::run(bench)?;
    rating::run(bench)?;
    variants::solving(bench)?;
    variants::making(bench)?;
    ensure!(bench.has_measured.get(), "--only matches no measurement; see --help for their names");
    Ok(())
}

/// A file in the benchmark's own folder.
fn scratch(name: &str) -> PathBuf {
    in_project("target/bench").join(name)
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

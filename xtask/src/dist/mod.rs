//! Builds the packages for players.

mod contents;
mod debian;
mod notices;
mod program;
mod reorder;
mod unix;
mod web;
mod windows;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use clap::{Args, ValueEnum};
use sha2::{Digest, Sha256};

use crate::needs::{self, Need};
use crate::shell::{self, in_project};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Args)]
pub(crate) struct Options {
    /// The packages to build
    #[arg(long, num_args = 1.., value_delimiter = ',', default_values = ["linux", "windows", "web"])]
    only: Vec<Package>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Package {
    /// A .deb and a .tar.gz
    Linux,
    /// A .zip
    Windows,
    /// Static files for a browser, and a .zip of them
    Web,
    /// A .tar.gz, on a Mac
    Macos,
}

impl Package {
    fn needs(self) -> Vec<Need> {
        match self {
            Self::Linux => debian::needs(),
            Self::Windows => windows::needs(),
            Self::Web => web::needs(),
            Self::Macos => vec![Need::System("macos")],
        }
    }

    fn build(self, folder: &Path) -> Result<()> {
        match self {
            Self::Linux => {
                let installed = unix::with_desktop_entry(unix::installed()?)?;
                unix::archive(&installed, folder)?;
                debian::build(&installed, folder)
            }
            Self::Windows => windows::build(folder),
            Self::Web => web::build(folder),
            Self::Macos => unix::archive(&unix::installed()?, folder),
        }
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    needs::check("the packages", options.only.iter().flat_map(|package| package.needs()))?;
    let folder = in_project("target/dist");
    options.only.iter().try_for_each(|package| package.build(&folder))?;
    print!("{}:\n{}", folder.display(), write_checksums(&folder)?);
    Ok(())
}

/// Of every package of this version in the folder, so that they may be built one at a time.
fn write_checksums(folder: &Path) -> Result<String> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut sums = String::new();
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_file() && name.contains(VERSION) {
            writeln!(sums, "{}  {name}", digest(&shell::read(entry.path())?))?;
        }
    }
    shell::write(&folder.join("SHA256SUMS"), &sums)?;
    Ok(sums)
}

fn digest(content: &[u8]) -> String {
    Sha256::digest(content).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A text file of the project.
fn text(path: &str) -> Result<String> {
    Ok(String::from_utf8(shell::read(in_project(path))?)?)
}

//! Our own program, and the ways in which it is run.

use std::env::consts::EXE_SUFFIX;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::program::Program;
use crate::shell::{self, in_project};

pub(super) struct Ninefold {
    pub(super) path: PathBuf,
}

impl Ninefold {
    /// Builds what a player would, window and all, since loading it is part of the time.
    pub(super) fn build() -> Result<Self> {
        let builds = in_project("target");
        let mut cargo = Command::new("cargo");
        cargo.current_dir(in_project("")).args(["build", "--release", "--package", "ninefold"]);
        shell::run(cargo.arg("--target-dir").arg(&builds))?;
        Self::at(&builds.join(format!("release/ninefold{EXE_SUFFIX}")))
    }

    pub(super) fn at(path: &Path) -> Result<Self> {
        ensure!(path.is_file(), "there is no program at {}", path.display());
        // A bare name would be looked for on the search path.
        Ok(Self { path: path::absolute(path)? })
    }

    /// The default solver on one thread.
    pub(super) fn solver(&self) -> Program {
        self.program("ninefold", "solve --threads 1")
    }

    /// Another of our solvers, as a peer.
    pub(super) fn solver_named(&self, id: &str) -> Program {
        self.program(id, &format!("solve --threads 1 --solver {id}"))
    }

    /// Its input is the number of puzzles.
    pub(super) fn maker(&self, options: &str) -> Program {
        self.program("ninefold", &format!("generate --threads 1 --seed 1 {options} -n"))
    }

    pub(super) fn program(&self, name: &str, arguments: &str) -> Program {
        let arguments = arguments.split_whitespace().map(String::from).collect();
        Program::new(name, &self.path.to_string_lossy(), arguments)
    }
}

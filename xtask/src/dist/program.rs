//! Compiles the programs that go in a package.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell;

/// Builds the program of this name for release, and says where it is.
pub(super) fn build(name: &str, flags: &[&str]) -> Result<PathBuf> {
    let mut cargo = shell::cargo();
    cargo.args(["build", "--profile=dist", "--locked", "--bin", name]).args(flags);
    cargo.arg("--message-format=json-render-diagnostics").stderr(std::io::stderr());
    let messages = shell::printed(&mut cargo)?;
    let mut messages = messages.lines().filter_map(|line| line.parse::<Value>().ok());
    messages
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .with_context(|| format!("cargo built no {name}"))
}

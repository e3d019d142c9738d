//! The licences that must travel with a compiled program.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::text;
use crate::shell;

const PREFACE: &str = "\
Ninefold is compiled with the Rust standard library (MIT OR Apache-2.0, copyright
the Rust Project Developers) and with the libraries below, all unchanged. The
source of each is published as a Rust crate under that name and version.

After the list come their licence files, each text once. Where a library has no
file of its own, the standard text of its licence applies.
";

/// Ours, the fonts', and those of the libraries in a package of the workspace, by file name.
pub(super) fn licences(package: &str, target: &str) -> Result<[(&'static str, String); 4]> {
    Ok([
        ("LICENSE-MIT.txt", text("LICENSE-MIT")?),
        ("LICENSE-APACHE.txt", text("LICENSE-APACHE")?),
        ("LICENSE-FONTS.txt", text("crates/text/fonts/OFL.txt")?),
        ("THIRD-PARTY.txt", third_party(package, target)?),
    ])
}

fn third_party(package: &str, target: &str) -> Result<String> {
    let mut notices = format!("{PREFACE}\n");
    // By their words, since copies of one licence differ in spacing.
    let mut texts: BTreeMap<String, (Vec<String>, String)> = BTreeMap::new();
    for library in libraries(package, target)? {
        let (title, field) = (title(&library), |name: &str| library[name].as_str());
        let licence = field("license").with_context(|| format!("{title} states no licence"))?;
        writeln!(notices, "{title}: {licence}")?;
        let authors = library["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        for line in authors.chain(field("repository")) {
            writeln!(notices, "    {line}")?;
        }
        let manifest = Path::new(field("manifest_path").context("a library has no manifest")?);
        for text in licence_files(&manifest.with_file_name(""))? {
            let words = text.split_whitespace().collect();
            texts.entry(words).or_insert((Vec::new(), text)).0.push(title.clone());
        }
    }
    for (mut users, text) in texts.into_values() {
        users.dedup();
        let rule = "=".repeat(79);
        writeln!(notices, "\n{rule}\n{}\n{rule}\n\n{}", users.join("\n"), text.trim_end())?;
    }
    Ok(notices)
}

/// What `cargo metadata` says of each outside library that is linked in.
fn libraries(package: &str, target: &str) -> Result<Vec<Value>> {
    // The metadata alone would also list what only tests and unused features need.
    let mut tree = shell::cargo();
    tree.args(["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]);
    let tree = shell::printed(tree.args(["--package", package, "--target", target]))?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let mut metadata = shell::cargo();
    metadata.args(["metadata", "--locked", "--format-version=1", "--filter-platform", target]);
    let metadata: Value = shell::printed(&mut metadata)?.parse()?;
    let all = metadata["packages"].as_array().into_iter().flatten();
    // The tree shows a path after the project's own crates, so those match no title.
    let libraries: Vec<Value> = all.filter(|one| linked.contains(&*title(one))).cloned().collect();
    ensure!(!libraries.is_empty(), "cargo listed no libraries for {package}");
    Ok(libraries)
}

fn title(library: &Value) -> String {
    let [name, version] = ["name", "version"].map(|field| library[field].as_str().unwrap_or("?"));
    format!("{name} v{version}")
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    const NAMES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.path().is_file() && NAMES.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&shell::read(entry.path())?).replace('\r', ""));
        }
    }
    Ok(texts)
}

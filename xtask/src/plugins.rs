//! Builds the example plug-ins. Needs Rust's WebAssembly target, and Debian's clang and lld.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::needs::{self, Need};
use crate::shell::{self, in_project};

const TARGET: &str = "wasm32-unknown-unknown";

pub(crate) fn run() -> Result<()> {
    check_tools()?;
    let folder = in_project("target/plugins");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let (bitboards, weights) = (folder.join("bitboards.wasm"), folder.join("weights.wasm"));
    build_bitboards(&bitboards)?;
    build_weights(&weights)?;
    println!("{}\n{}", bitboards.display(), weights.display());
    Ok(())
}

fn check_tools() -> Result<()> {
    // Debian keeps the linker beside clang, and not always on the path.
    let linker = shell::printed(Command::new("clang").arg("-print-prog-name=wasm-ld"));
    let linker = Need::program(linker.as_deref().map_or("wasm-ld", str::trim), "lld");
    needs::check("the plug-ins", [Need::Target(TARGET), Need::program("clang", "clang"), linker])
}

fn build_bitboards(output: &Path) -> Result<()> {
    let builds = in_project("target");
    let mut cargo = Command::new("cargo");
    cargo.current_dir(in_project("plugins/bitboards"));
    cargo.args(["rustc", "--release", "--crate-type=cdylib", "--target", TARGET]);
    // LTO gains little here, and fails with a standard library that was built from source.
    cargo.args(["--config=profile.release.lto=false", "--config=profile.release.codegen-units=1"]);
    cargo.arg("--target-dir").arg(&builds);
    // Every puzzle gets fresh memory, so a quarter of the usual stack starts sooner.
    shell::run(cargo.args(["--", "-Cstrip=symbols", "-Clink-arg=-zstack-size=262144"]))?;
    let built = builds.join(TARGET).join("release/ninefold_bitboards.wasm");
    fs::copy(&built, output).with_context(|| format!("cannot copy {}", built.display()))?;
    Ok(())
}

fn build_weights(output: &Path) -> Result<()> {
    let mut clang = Command::new("clang");
    clang.args(["--target=wasm32", "-O2", "-ffreestanding", "-nostdlib", "-Wl,--no-entry"]);
    clang.args(["-std=c11", "-Wall", "-Wextra", "-Werror"]);
    shell::run(clang.arg(in_project("plugins/weights/weights.c")).arg("-o").arg(output))
}

//! The `.zip` for Windows: built there with Microsoft's tools, and anywhere else with MinGW.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::contents::Contents;
use super::{VERSION, notices, program, text};
use crate::needs::Need;
use crate::shell;

const TARGET: &str = if cfg!(windows) { "x86_64-pc-windows-msvc" } else { "x86_64-pc-windows-gnu" };
/// So that players need not install Microsoft's C runtime.
const STATIC_RUNTIME: &str =
    "--config=target.x86_64-pc-windows-msvc.rustflags=['-Ctarget-feature=+crt-static']";
/// MinGW's start-up code is linked in, and its licence asks for a notice. This is Debian's copy.
const MINGW_NOTICE: &str = "/usr/share/doc/mingw-w64-common/copyright";

pub(super) fn needs() -> Vec<Need> {
    let mut needs = vec![Need::Target(TARGET)];
    if !cfg!(windows) {
        needs.push(Need::program("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"));
        needs.push(Need::program("x86_64-w64-mingw32-windres", "binutils-mingw-w64-x86-64"));
    }
    needs
}

pub(super) fn build(folder: &Path) -> Result<()> {
    // Nothing that was compiled for xtask serves another target, so this may name its package.
    let flags = ["--package=ninefold", "--features=launcher", "--target", TARGET, STATIC_RUNTIME];
    let mut contents = Contents::default();
    for name in ["ninefold", "ninefold-game"] {
        let program = shell::read(program::build(name, &flags)?)?;
        // A plain build only warns of this.
        ensure!(has_resources(&program), "{name}.exe has no icon or manifest; see cargo's warning");
        contents.add(format!("{name}.exe"), program);
    }
    contents.add("README.txt", for_notepad(&text("packaging/windows/README.txt")?));
    for (name, licence) in notices::licences("ninefold", TARGET)? {
        contents.add(format!("licences/{name}"), for_notepad(&licence));
    }
    if !cfg!(windows) {
        match fs::read_to_string(MINGW_NOTICE) {
            Ok(notice) => contents.add("licences/MINGW.txt", for_notepad(&notice)),
            Err(error) => {
                eprintln!("warning: the zip lacks MinGW's notice: {MINGW_NOTICE}: {error}")
            }
        }
    }
    shell::write(&folder.join(format!("ninefold-{VERSION}-windows-x86_64.zip")), contents.zip()?)
}

fn has_resources(program: &[u8]) -> bool {
    let of_manifest = b"<longPathAware";
    program.windows(of_manifest.len()).any(|bytes| bytes == of_manifest)
}

/// Without the mark, an older Notepad may take UTF-8 for the local code page.
fn for_notepad(text: &str) -> String {
    format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
}

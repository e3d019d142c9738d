//! What Linux and macOS install under a prefix such as `/usr`, and that as a `.tar.gz`.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use ninefold_icon::Shape;

use super::contents::{Contents, gzip};
use super::{VERSION, notices, program, text};
use crate::shell;

pub(super) const PROGRAM: &str = "bin/ninefold";
pub(super) const DOCUMENTS: &str = "share/doc/ninefold";
pub(super) const ZSH_COMPLETIONS: &str = "share/zsh/site-functions/_ninefold";

/// The program for this machine, with its manual, completions and licences.
pub(super) fn installed() -> Result<Contents> {
    let program = program::build("ninefold", &[])?;
    let mut contents = Contents::default();
    contents.add(PROGRAM, shell::read(&program)?);
    for (shell, path) in [
        ("bash", "share/bash-completion/completions/ninefold"),
        ("fish", "share/fish/vendor_completions.d/ninefold.fish"),
        ("zsh", ZSH_COMPLETIONS),
    ] {
        contents.add(path, shell::printed(Command::new(&program).args(["completions", shell]))?);
    }
    let pages = tempfile::tempdir()?;
    shell::run(Command::new(&program).arg("man-pages").arg(pages.path()))?;
    for page in fs::read_dir(&pages)? {
        let page = page?;
        let path = format!("share/man/man1/{}.gz", page.file_name().display());
        contents.add(path, gzip(&shell::read(page.path())?)?);
    }
    let host = shell::printed(Command::new("rustc").arg("--print=host-tuple"))?;
    for (name, licence) in notices::licences("ninefold", host.trim())? {
        contents.add(format!("{DOCUMENTS}/{name}"), licence);
    }
    Ok(contents)
}

/// Adds what puts the game in a Linux desktop's menu, and gives it its files to open.
pub(super) fn with_desktop_entry(mut contents: Contents) -> Result<Contents> {
    contents.add("share/applications/ninefold.desktop", text("packaging/linux/ninefold.desktop")?);
    contents.add("share/mime/packages/ninefold.xml", text("packaging/linux/ninefold.xml")?);
    let icon =
        |size: &str, ending: &str| format!("share/icons/hicolor/{size}/apps/ninefold.{ending}");
    contents.add(icon("scalable", "svg"), ninefold_icon::svg(Shape::Rounded));
    for side in [16, 24, 32, 48, 64, 128, 256] {
        contents
            .add(icon(&format!("{side}x{side}"), "png"), ninefold_icon::png(side, Shape::Rounded));
    }
    Ok(contents)
}

pub(super) fn archive(installed: &Contents, folder: &Path) -> Result<()> {
    let mut contents = installed.clone();
    contents.add("README.txt", text("packaging/README.txt")?);
    let name = format!("ninefold-{VERSION}-{OS}-{ARCH}");
    shell::write(&folder.join(format!("{name}.tar.gz")), gzip(&contents.tar(&name)?)?)
}

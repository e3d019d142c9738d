//! The `.deb`.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::contents::{Contents, gzip};
use super::unix::{DOCUMENTS, PROGRAM, ZSH_COMPLETIONS};
use super::{VERSION, text};
use crate::needs::Need;
use crate::shell;

pub(super) fn needs() -> Vec<Need> {
    vec![
        Need::System("linux"),
        Need::program("dpkg-deb", "dpkg"),
        Need::program("dpkg-shlibdeps", "dpkg-dev"),
    ]
}

pub(super) fn build(installed: &Contents, folder: &Path) -> Result<()> {
    let contents = as_policy_asks(installed)?;
    let scratch = tempfile::tempdir()?;
    // dpkg-shlibdeps works only in what looks like a source package.
    shell::write(&scratch.path().join("debian/control"), "")?;
    let root = scratch.path().join("debian/ninefold");
    let control = root.join("DEBIAN/control");
    shell::write(&control, "")?;
    tar::Archive::new(contents.tar("usr")?.as_slice()).unpack(&root)?;

    let architecture = shell::printed(Command::new("dpkg").arg("--print-architecture"))?;
    let linked = linked_libraries(scratch.path(), &root.join("usr").join(PROGRAM))?;
    let kibibytes: usize = contents.files().map(|(_, bytes)| bytes.len().div_ceil(1024)).sum();
    let fields = text("packaging/debian/control")?
        .replace("@VERSION@", VERSION)
        .replace("@ARCHITECTURE@", architecture.trim())
        .replace("@MAINTAINER@", &maintainer())
        .replace("@KIBIBYTES@", &kibibytes.to_string())
        .replace("@LINKED@", &linked);
    shell::write(&control, fields)?;
    let mut md5sum = Command::new("md5sum");
    md5sum.current_dir(&root).args(contents.files().map(|(path, _)| format!("usr/{path}")));
    shell::write(&root.join("DEBIAN/md5sums"), shell::printed(&mut md5sum)?)?;
    // Whatever the builder's umask.
    shell::run(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&root))?;

    // Ubuntu would choose zstd, which older systems cannot unpack.
    let mut dpkg = Command::new("dpkg-deb");
    shell::run(dpkg.args(["--root-owner-group", "-Zxz", "--build"]).arg(&root).arg(folder))
}

/// Debian has its own places and forms for some files.
fn as_policy_asks(installed: &Contents) -> Result<Contents> {
    let mut contents = Contents::default();
    for (path, bytes) in installed.files() {
        match path.strip_prefix(DOCUMENTS) {
            Some("/THIRD-PARTY.txt") => contents.add(format!("{path}.gz"), gzip(bytes)?),
            // The other licences are in `copyright`.
            Some(_) => {}
            None if path == ZSH_COMPLETIONS => {
                contents.add("share/zsh/vendor-completions/_ninefold", bytes);
            }
            None => contents.add(path, bytes),
        }
    }
    let parts = ["packaging/debian/copyright", "LICENSE-MIT", "crates/text/fonts/OFL.txt"];
    let parts = parts.into_iter().map(text).collect::<Result<Vec<_>>>()?;
    contents.add(format!("{DOCUMENTS}/copyright"), parts.join("\n\n"));
    contents.add(format!("{DOCUMENTS}/changelog.gz"), gzip(changelog()?.as_bytes())?);
    contents.add("share/lintian/overrides/ninefold", text("packaging/debian/lintian-overrides")?);
    Ok(contents)
}

/// The packages that the program is linked to. Those that it loads later are in `control`.
fn linked_libraries(source: &Path, program: &Path) -> Result<String> {
    let mut shlibdeps = Command::new("dpkg-shlibdeps");
    let printed = shell::printed(shlibdeps.current_dir(source).arg("-O").arg(program))?;
    let packages = printed.trim().strip_prefix("shlibs:Depends=");
    Ok(packages.context("dpkg-shlibdeps named no packages")?.to_owned())
}

fn changelog() -> Result<String> {
    let (maintainer, date) = (maintainer(), shell::printed(Command::new("date").arg("-Ru"))?);
    Ok(format!(
        "ninefold ({VERSION}) unstable; urgency=medium\n\n  * Ninefold {VERSION}.\n\n -- {maintainer}  {date}"
    ))
}

/// From Debian's usual variables. The field must hold an address, and `.invalid` is nobody's.
fn maintainer() -> String {
    let name = env::var("DEBFULLNAME").unwrap_or_else(|_| "The Ninefold developers".to_owned());
    let address = env::var("DEBEMAIL").unwrap_or_else(|_| "nobody@ninefold.invalid".to_owned());
    format!("{name} <{address}>")
}

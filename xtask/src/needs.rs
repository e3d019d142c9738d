//! What a task must find on the machine.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell;

pub(crate) enum Need {
    /// A Rust target, by its triple.
    Target(&'static str),
    /// A program, and the Debian package that has it.
    Program { name: String, package: &'static str },
    /// A system to run on, as `std::env::consts::OS` names it.
    System(&'static str),
}

impl Need {
    pub(crate) fn program(name: &str, package: &'static str) -> Self {
        Self::Program { name: name.to_owned(), package }
    }

    /// What to tell the user, if it is not met.
    fn complaint(&self) -> Option<String> {
        match self {
            Self::Target(target) => {
                let mut rustc = Command::new("rustc");
                let folder =
                    shell::printed(rustc.args(["--print=target-libdir", "--target", target]));
                (!folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())).then(|| {
                    format!("the Rust target {target} is missing: rustup target add {target}")
                })
            }
            Self::Program { name, package } => shell::printed(Command::new(name).arg("--version"))
                .is_err()
                .then(|| format!("{name} is missing: on Debian, apt install {package}")),
            Self::System(system) => (std::env::consts::OS != *system)
                .then(|| format!("the {system} package can be built only on {system}")),
        }
    }
}

/// Names all that is missing at once, before any slow work.
pub(crate) fn check(product: &str, needs: impl IntoIterator<Item = Need>) -> Result<()> {
    let missing: Vec<String> = needs.into_iter().filter_map(|need| need.complaint()).collect();
    ensure!(missing.is_empty(), "cannot build {product}\n  {}", missing.join("\n  "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_missing_is_named_and_nothing_else() {
        let needs = [
            Need::Target("no-such-target"),
            Need::program("rustc", "rustc"),
            Need::program("no-such-program", "its-package"),
            Need::System(std::env::consts::OS),
        ];
        assert_eq!(
            check("it", needs).unwrap_err().to_string(),
            "cannot build it\n  \
             the Rust target no-such-target is missing: rustup target add no-such-target\n  \
             no-such-program is missing: on Debian, apt install its-package"
        );
    }
}

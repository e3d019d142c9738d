//! `completions` and `man-pages`, both drawn from the definitions of the arguments.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::arguments::Arguments;
use crate::input::failure;
use crate::status::{Failure, Status};

const NAME: &str = "ninefold";
/// The sections of the main page that clap knows nothing of.
const FURTHER_SECTIONS: &str = include_str!("reference.roff");

pub(crate) fn completions(shell: Shell) -> Result<Status, Failure> {
    // Straight to a closed pipe, clap would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), NAME, &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

pub(crate) fn man_pages(folder: &Path) -> Result<Status, Failure> {
    write_pages(folder).map_err(|error| failure(&folder.to_string_lossy(), &error.into()))?;
    Ok(Status::Done)
}

fn write_pages(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let write = |command: &Command, ending: &str| {
        // The synopsis that clap_mangen would write leaves out the values of flags.
        let usage = command.clone().render_usage().to_string().replace("Usage: ", "");
        let man = Man::new(command.clone().override_usage(usage))
            .source(concat!("Ninefold ", env!("CARGO_PKG_VERSION")));
        let mut page = Vec::new();
        man.render(&mut page)?;
        page.extend(ending.bytes());
        fs::write(folder.join(man.get_filename()), page)
    };
    let mut root = Arguments::command().disable_help_subcommand(true);
    root.build();
    write(&root, FURTHER_SECTIONS)?;
    root.get_subcommands()
        .try_for_each(|command| write(command, ".SH \"SEE ALSO\"\n.BR ninefold (1)\n"))
}

//! The `ninefold` command: the game, and its engine for scripts.

mod arguments;
mod commands;
mod destination;
mod input;
mod output;
mod pace;
mod picture;
mod pipe;
mod pipeline;
mod progress;
mod solver_choice;
mod status;

use std::process::ExitCode;

use clap::Parser;

use crate::arguments::{Arguments, Command, mistyped_command};

fn main() -> ExitCode {
    if let Some(error) = std::env::args_os().nth(1).and_then(|word| mistyped_command(&word)) {
        error.exit();
    }
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // An error quotes the arguments as they are.
        let shown = std::env::args_os().map(|word| status::printable(&word.to_string_lossy()));
        Arguments::try_parse_from(shown).err().unwrap_or(error).exit()
    });
    status::exit_code(match arguments.command {
        None => commands::play::anywhere(arguments.file, arguments.desktop),
        Some(Command::Terminal { file }) => commands::play::in_terminal(file),
        Some(Command::Solve(arguments)) => commands::solve::run(&arguments),
        Some(Command::Count(arguments)) => commands::count::run(&arguments),
        Some(Command::Generate(arguments)) => commands::generate::run(&arguments),
        Some(Command::Rate(arguments)) => commands::rate::run(&arguments),
        Some(Command::Explain(arguments)) => commands::explain::run(&arguments),
        Some(Command::Steps(arguments)) => commands::steps::run(&arguments),
        Some(Command::Verify { file }) => commands::verify::run(file.as_deref()),
        Some(Command::Convert(arguments)) => commands::convert::run(&arguments),
        Some(Command::Print(arguments)) => commands::print::run(&arguments),
        Some(Command::Formats) => commands::formats::run(),
        Some(Command::Rules) => commands::rules::run(),
        Some(Command::Techniques) => commands::techniques::run(),
        Some(Command::Solvers { check }) => commands::solvers::run(check.as_deref()),
        Some(Command::Completions { shell }) => commands::reference::completions(shell),
        Some(Command::ManPages { folder }) => commands::reference::man_pages(&folder),
    })
}

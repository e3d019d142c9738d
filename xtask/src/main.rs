//! Commands for people who work on Ninefold. Run them as `cargo xtask COMMAND`.

mod bench;
mod fonts;
mod plugins;
mod shell;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Times the solver and the generator, beside any other programs, and prints tables.
    Bench(bench::Options),
    /// Cuts the embedded fonts down to the characters that the game uses.
    Fonts,
    /// Builds the example solver plug-ins into target/plugins/.
    Plugins,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Fonts => fonts::run(),
        Task::Plugins => plugins::run(),
    }
}

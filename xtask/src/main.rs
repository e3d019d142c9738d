//! Commands for people who work on Ninefold. Run them as `cargo xtask COMMAND`.

#![cfg_attr(not(feature = "dist"), allow(dead_code, reason = "some helpers serve dist alone"))]

mod bench;
mod conformance;
mod daily_variants;
#[cfg(feature = "dist")]
mod dist;
mod fonts;
mod needs;
mod plugins;
mod practice;
mod screenshots;
mod shell;
mod table;
mod train;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Times the solver and the generator, beside any other programs, and prints tables.
    Bench(bench::Options),
    /// Holds the logic to outside test cases and rated puzzles.
    Conformance(conformance::Options),
    /// Prints a bank of daily variants, made as the one in the game was.
    DailyVariants,
    /// Builds the packages for players into target/dist/.
    #[cfg(feature = "dist")]
    Dist(dist::Options),
    /// Cuts the embedded fonts down to the characters that the game uses.
    Fonts,
    /// Builds the example solver plug-ins into target/plugins/.
    Plugins,
    /// Searches puzzles of our own for practice positions, and keeps the best with the course.
    Practice(practice::Options),
    /// Makes the puzzles of the lessons on variants, and of the tutorials on their rules.
    PracticeVariants,
    /// Remakes the pictures in the docs, from the real window.
    Screenshots(screenshots::Options),
    /// Trains the network that reads pictures, and keeps its weights with the reader.
    Train(train::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Conformance(options) => conformance::run(&options),
        #[cfg(feature = "dist")]
        Task::Dist(options) => dist::run(&options),
        Task::DailyVariants => daily_variants::run(),
        Task::Fonts => fonts::run(),
        Task::Plugins => plugins::run(),
        Task::Practice(options) => practice::run(&options),
        Task::PracticeVariants => practice::variants::run(),
        Task::Screenshots(options) => screenshots::run(&options),
        Task::Train(options) => train::run(&options),
    }
}

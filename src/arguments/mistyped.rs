//! Tells a mistyped command from the name of a file to play, which stands in the same place.

use std::ffi::OsStr;
use std::path::Path;

use clap::Subcommand;
use clap::error::{ContextKind, ErrorKind};

use super::Command;

/// The error that suggests a command, if this word is much like one and is no file.
pub(crate) fn mistyped_command(word: &OsStr) -> Option<clap::Error> {
    let is_word = |text: &&str| text.chars().all(|it| it.is_ascii_alphabetic() || it == '-');
    let word = word.to_str().filter(is_word).filter(|word| !Path::new(word).exists())?;
    let commands_alone = Command::augment_subcommands(clap::Command::new("ninefold"));
    let error = commands_alone.try_get_matches_from(["ninefold", word]).err()?;
    (error.kind() == ErrorKind::InvalidSubcommand
        && error.get(ContextKind::SuggestedSubcommand).is_some())
    .then_some(error)
}

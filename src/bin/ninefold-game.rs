//! Opens the game on Windows with no console. A program there either has one or has not, so this
//! small one has none, starts `ninefold.exe` with its console hidden, and shows any failure in a box.
#![windows_subsystem = "windows"]

use std::env;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};

use ninefold_text::{Language, Words};
use rfd::{MessageDialog, MessageLevel};

fn main() -> ExitCode {
    let words = Language::of_system().words();
    let Err(message) = play(words) else { return ExitCode::SUCCESS };
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title(words.game_title());
    dialog.set_description(message).show();
    ExitCode::from(2)
}

fn play(words: &Words) -> Result<(), String> {
    let name = Path::new("ninefold").with_extension(env::consts::EXE_EXTENSION);
    let program = env::current_exe().map_err(|error| error.to_string())?.with_file_name(name);
    // As when it is opened from within the ZIP file.
    if !program.is_file() {
        return Err(words.no_program().to_owned());
    }
    let mut game = Command::new(&program);
    game.args(["--desktop", "--"]).args(env::args_os().nth(1)).stdin(Stdio::null());
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut game,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    let (status, messages) = run_to_end(game)
        .map_err(|error| words.cannot_open(program.to_string_lossy(), error.to_string()))?;
    match status.code() {
        // Task Manager ends a process with 1.
        Some(0 | 1) => Ok(()),
        Some(2) => Err(messages.rsplit("ninefold: ").next().unwrap_or_default().trim().to_owned()),
        _ => Err(format!("{}\n\n{status}\n{}", words.game_crashed(), messages.trim())),
    }
}

/// Its messages go to a file, since a pipe stays open as long as anything that the game started.
fn run_to_end(mut game: Command) -> io::Result<(ExitStatus, String)> {
    let Ok(mut log) = tempfile::tempfile() else { return Ok((game.status()?, String::new())) };
    let status = game.stderr(log.try_clone()?).status()?;
    let mut messages = Vec::new();
    log.rewind()?;
    log.read_to_end(&mut messages)?;
    Ok((status, String::from_utf8_lossy(&messages).into_owned()))
}

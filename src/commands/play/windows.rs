//! The two cases in which Windows needs the game to go on in another process.

use std::convert::Infallible;
use std::env;
use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

use ninefold_window::RENDERER_VARIABLE;
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

/// Opened by a double click or from the task bar, this program gets a console that nobody asked
/// for. Starts the launcher instead, if it is there, so that this process and its console may end.
pub(super) fn has_handed_over_to_launcher(file: Option<&OsStr>) -> bool {
    let is_interactive = io::stdin().is_terminal() && io::stderr().is_terminal();
    let launch = || {
        let launcher = env::current_exe()?.with_file_name("ninefold-game.exe");
        let mut command = Command::new(launcher);
        // The console stays for as long as any process has a part of it.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.creation_flags(DETACHED_PROCESS).args(file).spawn()
    };
    is_interactive && is_alone_in_console() && launch().is_ok()
}

fn is_alone_in_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the pointer and the length describe one live array.
    #[allow(unsafe_code, reason = "the standard library cannot ask")]
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    count == 1
}

/// Runs this same command with another renderer, and ends as it does. `input` is what this process
/// has already read of standard input.
pub(super) fn restart(renderer: &str, input: &[u8]) -> io::Result<Infallible> {
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).env(RENDERER_VARIABLE, renderer).stdin(Stdio::piped());
    let mut game = command.spawn()?;
    game.stdin.take().map_or(Ok(()), |mut pipe| pipe.write_all(input))?;
    std::process::exit(game.wait()?.code().unwrap_or(2))
}

//! Tries the Windows package under Wine. Build it with `cargo xtask dist --only windows`, then run
//! `xvfb-run -s "-screen 0 1400x950x24 -noreset" cargo test --test wine -- --ignored`.
#![cfg(target_os = "linux")]

mod installation;
#[path = "../desktop/running.rs"]
mod running;
#[path = "../desktop/whole_game.rs"]
mod whole_game;

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use crate::installation::Installation;
use crate::running::Running;

#[test]
#[ignore = "needs the Windows package, Wine, MinGW, unzip, an X display and xdotool"]
fn a_game_is_played_saved_killed_resumed_and_won() {
    whole_game::play_save_kill_resume_and_win(&Installation::unpack());
}

#[test]
#[ignore = "needs the same, and Mesa's Vulkan drivers"]
fn with_no_opengl_the_second_renderer_takes_over() {
    let mut windows = Installation::unpack();
    windows.has_opengl = false;
    let mut forced = windows.run("ninefold.exe");
    let refusal = forced.env("NINEFOLD_RENDERER", "opengl").output().unwrap();
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("could not start its graphics"));
    whole_game::play_save_kill_resume_and_win(&windows);
}

#[test]
#[ignore = "needs the Windows package, Wine, MinGW, unzip and an X display"]
fn the_commands_print_what_they_do_on_linux() {
    let windows = Installation::unpack();
    for line in [
        "generate -n 20 --seed 1",
        "generate -n 3 --level expert --seed 2",
        "generate -n 50 --minimal --seed 3",
        "generate --size 16 --quick --seed 4",
        "generate --daily 2026-02-27",
        "explain 1...3..22..3...1 --lang zh",
        "solve 11..............",
    ] {
        let answer = |mut command: Command| {
            let ending = command.args(line.split(' ')).output().unwrap();
            (ending.status.code(), String::from_utf8(ending.stdout).unwrap())
        };
        let on_linux = answer(Command::new(env!("CARGO_BIN_EXE_ninefold")));
        assert!(!on_linux.1.is_empty(), "{line}");
        assert_eq!(answer(windows.run("ninefold.exe")), on_linux, "{line}");
    }
}

#[test]
#[ignore = "needs the Windows package, Wine, MinGW, unzip and an X display"]
fn folders_devices_and_closed_pipes_are_known_for_what_they_are() {
    let windows = Installation::unpack();
    let command = |line: &str| {
        let mut command = windows.run("ninefold.exe");
        command.current_dir(windows.file("")).args(line.split(' '));
        command
    };
    for line in ["solve licences", "convert 1...3..22..3...1 -o licences"] {
        let messages = String::from_utf8(command(line).output().unwrap().stderr).unwrap();
        assert!(messages.contains("is a folder"), "{line}: {messages}");
    }
    assert!(command("convert 1...3..22..3...1 -o NUL").status().unwrap().success());
    let mut endless = command("generate -n 1000000000").stdout(Stdio::piped()).spawn().unwrap();
    endless.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    assert!(endless.wait().unwrap().success());
}

#[test]
#[ignore = "needs the Windows package, Wine, MinGW, unzip, an X display and xdotool"]
fn the_launcher_alone_waits_with_a_message_and_then_fails() {
    let (windows, home) = (Installation::unpack(), tempfile::tempdir().unwrap());
    fs::remove_file(windows.file("ninefold.exe")).unwrap();
    assert_eq!(Running::start(&windows, home.path(), None).quit().code(), Some(2));
}

#[test]
#[ignore = "needs the Windows package, Wine, MinGW, unzip, an X display and xdotool"]
fn a_game_that_cannot_start_says_so_in_a_box() {
    let (mut windows, home) = (Installation::unpack(), tempfile::tempdir().unwrap());
    (windows.has_opengl, windows.has_vulkan) = (false, false);
    assert_eq!(Running::start(&windows, home.path(), None).quit().code(), Some(2));
}

#[test]
#[ignore = "needs the Windows package, Wine, MinGW and unzip"]
fn only_the_command_asks_for_a_console() {
    const WINDOWED: u8 = 2;
    const CONSOLE: u8 = 3;
    let windows = Installation::unpack();
    let subsystem = |name: &str| {
        let program = fs::read(windows.file(name)).unwrap();
        let header = u32::from_le_bytes(program[0x3C..0x40].try_into().unwrap());
        program[header as usize + 92]
    };
    assert_eq!(["ninefold.exe", "ninefold-game.exe"].map(subsystem), [CONSOLE, WINDOWED]);
}

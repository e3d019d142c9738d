//! Plays the real program in a real window. Run it with
//! `xvfb-run -s "-screen 0 1400x950x24 -noreset" cargo test --test desktop -- --ignored`.
//! To play an installed copy instead, set `NINEFOLD_PROGRAM` to its path.
#![cfg(all(target_os = "linux", feature = "window"))]

mod running;
mod whole_game;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::running::Program;

struct Native;

impl Program for Native {
    fn command(&self) -> Command {
        let installed = std::env::var_os("NINEFOLD_PROGRAM");
        let mut command = Command::new(installed.unwrap_or(env!("CARGO_BIN_EXE_ninefold").into()));
        // With no portal and no zenity, Save uses the dialog in the window.
        let nowhere = concat!(env!("CARGO_TARGET_TMPDIR"), "/nowhere");
        command
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={nowhere}"))
            .env("PATH", nowhere);
        command
    }

    fn spell(&self, path: &Path) -> OsString {
        path.into()
    }
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn a_game_is_played_saved_killed_resumed_and_won() {
    whole_game::play_save_kill_resume_and_win(&Native);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_leaves_room_for_bars_on_a_laptops_screen() {
    let home = tempfile::tempdir().expect("a folder");
    let script = r#""$0" & timeout 60 xdotool search --sync --onlyvisible --name ^Ninefold \
        getwindowgeometry --shell; kill $!"#;
    let output = Command::new("xvfb-run")
        .args(["--auto-servernum", "--server-args=-screen 0 1366x768x24 -noreset"])
        .args(["sh", "-c", script])
        .arg(Native.command().get_program())
        .env("NINEFOLD_HOME", home.path())
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .expect("xvfb-run is installed");
    let geometry = String::from_utf8_lossy(&output.stdout);
    assert!(geometry.contains("WIDTH=1280\nHEIGHT=648\n"), "{output:?}");
}

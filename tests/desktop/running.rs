//! The program as another process, seen through its window and its data folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use ninefold_game::{Game, save};

/// Dropping it kills the process.
pub(crate) struct Running {
    process: Child,
    home: PathBuf,
}

impl Running {
    pub(crate) fn start(home: &Path) -> Self {
        let process = Command::new(env!("CARGO_BIN_EXE_ninefold"))
            .env("NINEFOLD_HOME", home)
            .env_remove("WAYLAND_DISPLAY")
            // With no portal and no zenity, Save uses the dialog in the window.
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", home.join("no bus").display()))
            .env("PATH", home)
            .spawn()
            .expect("the program starts");
        let pid = process.id().to_string();
        let running = Self { process, home: home.to_owned() };
        let find = ["search", "--all", "--onlyvisible", "--pid", &pid, "--name", "Ninefold"];
        wait_for("the window", || {
            xdotool(&[&find[..], &["windowfocus", "--sync"]].concat()).then_some(())
        });
        running
    }

    pub(crate) fn press(&self, keys: &[impl AsRef<str>]) {
        let keys = keys.iter().map(AsRef::as_ref);
        assert!(xdotool(&["key", "--delay", "20"].into_iter().chain(keys).collect::<Vec<_>>()));
    }

    /// The game in hand, as last saved, once it is as expected.
    pub(crate) fn wait_for_game(&self, what: &str, is_expected: impl Fn(&Game) -> bool) -> Game {
        wait_for(what, || {
            let name = fs::read_to_string(self.home.join("last-game.txt")).ok()?;
            save::decode(&fs::read(self.home.join(name.trim())).ok()?).ok().filter(&is_expected)
        })
    }

    pub(crate) fn save_as(&self, path: &Path) {
        // Nothing outside shows when the dialog is up, and a path typed early would play on the
        // board. Two saves of the clock mean seconds of frames since the key.
        self.press(&["ctrl+s"]);
        let mut seen = self.wait_for_game("the game", |_| true);
        for _ in 0..2 {
            seen = self.wait_for_game("the clock to be saved", |game| *game != seen);
        }
        assert!(xdotool(&[OsStr::new("type"), path.as_os_str()]));
        self.press(&["Return"]);
        wait_for("the saved copy", || path.exists().then_some(()));
    }

    pub(crate) fn quit(&mut self) -> ExitStatus {
        wait_for("the program to end", || {
            self.process.try_wait().expect("it is our child").or_else(|| {
                xdotool(&["key", "--delay", "100", "Escape", "ctrl+q"]);
                None
            })
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn xdotool(arguments: &[impl AsRef<OsStr>]) -> bool {
    Command::new("xdotool").args(arguments).output().expect("xdotool is installed").status.success()
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

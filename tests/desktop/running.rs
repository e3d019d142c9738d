//! The program as another process, seen through its window and its data folder.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use ninefold_game::{Game, save};

/// The game as one system has it.
pub(crate) trait Program {
    /// What opens its window.
    fn command(&self) -> Command;

    /// A path as that system spells it.
    fn spell(&self, path: &Path) -> OsString;

    /// Kills whatever the command's own process leaves behind.
    fn kill_the_rest(&self) {}
}

/// Dropping it kills the process.
pub(crate) struct Running<'a> {
    program: &'a dyn Program,
    process: Child,
    home: PathBuf,
}

impl<'a> Running<'a> {
    pub(crate) fn start(program: &'a dyn Program, home: &Path, file: Option<&Path>) -> Self {
        let process = program
            .command()
            .args(file.map(|file| program.spell(file)))
            .current_dir(home)
            .env("NINEFOLD_HOME", program.spell(home))
            .env_remove("WAYLAND_DISPLAY")
            .spawn()
            .expect("the program starts");
        let running = Self { program, process, home: home.to_owned() };
        running.focus();
        running
    }

    fn focus(&self) {
        let focus = ["search", "--onlyvisible", "--name", "^Ninefold", "windowfocus", "--sync"];
        wait_for("the window", || xdotool(&focus).then_some(()));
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
        // A path typed before the dialog is up would play on the board. All that shows outside is
        // that the clock, which is saved every three seconds while it runs, stands still.
        self.press(&["ctrl+s"]);
        wait_for("the clock to stand still", || {
            let before = self.wait_for_game("the game", |_| true);
            std::thread::sleep(Duration::from_secs(5));
            (self.wait_for_game("the game", |_| true) == before).then_some(())
        });
        // Under Wine it is a window, which nothing focuses, and its suggested name is not selected.
        xdotool(&["search", "--onlyvisible", "--name", "^Save", "windowfocus", "--sync"]);
        self.press(&["Home", "shift+End"]);
        assert!(xdotool(&[OsStr::new("type"), &self.program.spell(path)]));
        self.press(&["Return"]);
        wait_for("the saved copy", || path.exists().then_some(()));
        self.focus();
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

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        self.program.kill_the_rest();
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

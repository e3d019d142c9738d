//! A display that nobody sees, and a window on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::shell;

/// Nothing outside a window tells when it has drawn, and software OpenGL takes its time.
const TIME_TO_DRAW: Duration = Duration::from_millis(1500);

/// A process that ends when this is dropped.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(super) struct Display {
    name: String,
    _server: Owned,
}

pub(super) struct Window<'a> {
    display: &'a Display,
    id: String,
    _game: Owned,
}

impl Display {
    pub(super) fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"]);
        let mut server = Owned(
            xvfb.stdout(Stdio::piped()).spawn().context("cannot start Xvfb; is it installed?")?,
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("it was piped")?).read_line(&mut number)?;
        Ok(Self { name: format!(":{}", number.trim()), _server: server })
    }

    pub(super) fn open(
        &self,
        game: &mut Command,
        (width, height): (u16, u16),
    ) -> Result<Window<'_>> {
        let game = Owned(game.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").spawn()?);
        let search = ["60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Ninefold"];
        let found = self.command("timeout").args(search).output()?;
        ensure!(found.status.success(), "the window did not open, or xdotool is missing");
        let id = String::from_utf8(found.stdout)?.trim().to_owned();
        let mut xdotool = self.command("xdotool");
        xdotool.args(["windowsize", &id, &width.to_string(), &height.to_string()]);
        // The pointer goes where it lights nothing up.
        shell::run(xdotool.args(["windowfocus", "--sync", &id, "mousemove", "1399", "999"]))?;
        sleep(TIME_TO_DRAW);
        Ok(Window { display: self, id, _game: game })
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name);
        command
    }
}

impl Window<'_> {
    pub(super) fn press(&self, key: &str) -> Result<()> {
        shell::run(self.display.command("xdotool").args(["key", key]))?;
        sleep(TIME_TO_DRAW);
        Ok(())
    }

    pub(super) fn photograph(&self, path: &Path) -> Result<()> {
        shell::run(self.display.command("import").args(["-window", &self.id, "-strip"]).arg(path))
    }
}

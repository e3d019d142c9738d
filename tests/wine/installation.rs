//! The Windows package, unpacked for Wine.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::running::Program;

const PACKAGE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/target/dist/ninefold-",
    env!("CARGO_PKG_VERSION"),
    "-windows-x86_64.zip"
);
/// Wine's Windows folder. It is kept, since it is slow to make.
const PREFIX: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/wine");

/// One at a time, since all share the prefix and the keyboard.
pub(crate) struct Installation {
    folder: TempDir,
    pub(crate) has_opengl: bool,
    pub(crate) has_vulkan: bool,
    _turn: MutexGuard<'static, ()>,
}

impl Installation {
    pub(crate) fn unpack() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let shim = Path::new(PREFIX).join("drive_c/windows/system32/bcryptprimitives.dll");
        if !shim.exists() {
            succeed(in_prefix("wineboot").arg("--init"));
        }
        if !shim.exists() {
            let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/wine/bcryptprimitives.c");
            succeed(
                Command::new("x86_64-w64-mingw32-gcc").args(["-shared", source, "-o"]).arg(shim),
            );
        }
        let folder = TempDir::with_prefix("my games ").expect("a folder");
        succeed(Command::new("unzip").args(["-q", PACKAGE, "-d"]).arg(folder.path()));
        Self { folder, has_opengl: true, has_vulkan: true, _turn: turn }
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn run(&self, program: &str) -> Command {
        let mut wine = in_prefix("wine");
        // Wine 8 cannot compile the shaders for Direct3D 12.
        wine.arg(self.file(program)).env("WGPU_BACKEND", "vulkan");
        if !self.has_opengl {
            // Windows with no graphics driver offers no more than this.
            wine.env("MESA_GL_VERSION_OVERRIDE", "1.1");
        }
        if !self.has_vulkan {
            wine.env("VK_ICD_FILENAMES", self.file("no driver.json"));
        }
        wine
    }
}

impl Program for Installation {
    fn command(&self) -> Command {
        self.run("ninefold-game.exe")
    }

    fn spell(&self, path: &Path) -> OsString {
        format!("Z:{}", path.display()).replace('/', "\\").into()
    }

    fn kill_the_rest(&self) {
        for flag in ["--kill", "--wait"] {
            let _ = in_prefix("wineserver").arg(flag).status();
        }
    }
}

impl Drop for Installation {
    fn drop(&mut self) {
        self.kill_the_rest();
    }
}

fn in_prefix(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("WINEPREFIX", PREFIX).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    // Or Wine offers to download .NET and a browser.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    command
}

fn succeed(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

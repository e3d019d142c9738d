//! The program at a real pseudo-terminal, and the screen that a person there would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const HOME: &str = "\x1b[H";
const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it kills the process.
struct Process(Box<dyn Child>);

pub(crate) struct Pty {
    child: Process,
    master: Box<dyn MasterPty>,
    keys: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

fn extent(characters: u16) -> NonZeroU16 {
    NonZeroU16::new(characters).expect("a screen has room")
}

impl Pty {
    pub(crate) fn start(home: &Path, arguments: &[&str]) -> Self {
        Self::run(home, env!("CARGO_BIN_EXE_ninefold"), arguments)
    }

    /// With no display, on 80 columns by 24 lines.
    pub(crate) fn run(home: &Path, program: &str, arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).expect("a pseudo-terminal");
        let modes_before = modes(pair.master.as_ref());
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_clear();
        command.env("NINEFOLD_HOME", home);
        command.env("TERM", "xterm");
        let child = Process(pair.slave.spawn_command(command).expect("the program starts"));
        let mut reader = pair.master.try_clone_reader().expect("its output");
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..length].to_vec()).is_ok()
            {}
        });
        let keys = pair.master.take_writer().expect("its input");
        let mut pty = Self {
            master: pair.master,
            child,
            keys,
            output,
            parser: vt100::Parser::new(extent(24), extent(80), 0),
            modes_before,
        };
        pty.see("Ninefold");
        pty
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).expect("it is listening");
    }

    /// Goes down the open list to the row that starts with these words, and chooses it.
    #[track_caller]
    pub(crate) fn choose(&mut self, row: &str) {
        let marked = |screen: &vt100::Screen| {
            let contents = screen.contents();
            Some(contents.split_once("│ > ")?.1.split_once('│')?.0.trim_end().to_owned())
        };
        self.wait_until("a list", |screen| marked(screen).is_some());
        for _ in 0..20 {
            let here = marked(self.screen());
            if here.as_ref().is_some_and(|label| label.starts_with(row)) {
                return self.press("\r");
            }
            self.press(DOWN);
            self.wait_until("the next row", |screen| {
                screen.contents().matches("│ > ").count() == 1
                    && marked(screen).is_some()
                    && marked(screen) != here
            });
        }
        panic!("no row is {row:?} in:\n{}", self.screen().contents());
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.set_size(extent(rows), extent(columns));
        self.master.resize(size(columns, rows)).expect("a new size");
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits for these words. The timeout only ends a test that has failed.
    #[track_caller]
    pub(crate) fn see(&mut self, words: &str) {
        self.wait_until(words, |screen| screen.contents().contains(words));
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) if Instant::now() < deadline => self.parser.process(&bytes),
                _ => panic!("never saw {what:?} in:\n{}", self.screen().contents()),
            }
        }
    }

    pub(crate) fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.0.process_id().expect("it is running"));
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .expect("a shell")
                .success()
        );
    }

    pub(crate) fn is_borrowed(&self) -> bool {
        self.screen().alternate_screen() && modes(self.master.as_ref()) != self.modes_before
    }

    /// Waits for a clean end, with the terminal as it was found.
    #[track_caller]
    pub(crate) fn assert_ends_and_restores(mut self) {
        self.wait_until("the terminal given back", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        });
        assert!(self.child.0.wait().expect("it is our child").success());
        assert_eq!(modes(self.master.as_ref()), self.modes_before);
    }

    /// Closes the terminal under the program, and waits for that to end.
    #[track_caller]
    pub(crate) fn assert_ends_once_closed(self) {
        let Self { mut child, master, keys, output, .. } = self;
        drop((master, keys, output));
        let deadline = Instant::now() + PATIENCE;
        while child.is_running() {
            assert!(Instant::now() < deadline, "it outlived its terminal");
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Process {
    fn is_running(&mut self) -> bool {
        self.0.try_wait().is_ok_and(|status| status.is_none())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.is_running() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().expect("its modes");
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}

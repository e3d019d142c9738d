//! Work on one puzzle shows on a terminal before it ends.

use std::io::Read;
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::support::BINARY;

#[test]
fn work_that_has_no_answer_yet_shows_progress() {
    let (empty, endless) = (".".repeat(81), u64::MAX.to_string());
    for threads in ["1", "2"] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(["count", &empty, "--limit", &endless, "--threads", threads]);
        command.env("TERM", "xterm");
        let mut child = pair.slave.spawn_command(command).unwrap();
        let (mut screen, (sender, seen)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let (mut shown, mut bytes) = (Vec::new(), [0; 256]);
            while !String::from_utf8_lossy(&shown).contains("working")
                && let Ok(length @ 1..) = screen.read(&mut bytes)
            {
                shown.extend(&bytes[..length]);
            }
            sender.send(String::from_utf8_lossy(&shown).into_owned())
        });
        let shown = seen.recv_timeout(Duration::from_secs(30));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(shown.unwrap().contains("working"));
    }
}

//! Borrows the terminal, and gives it back as it was however the game ends.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ninefold_game::{Moment, Session};
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::execute;
use signal_hook::consts::TERM_SIGNALS;

use crate::app::App;
use crate::burst;

/// The clock is drawn this often, and a signal waits no longer.
const CALM_TICK: Duration = Duration::from_millis(200);
const BUSY_TICK: Duration = Duration::from_millis(30);

/// Whether a person is at a terminal that can be drawn on. Standard input may be a piped puzzle,
/// since keys are then read from the terminal itself.
pub fn is_available() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Plays until the player quits, the terminal goes away, or the system asks us to end.
pub fn run(session: Session) -> io::Result<()> {
    let must_end = watch_signals()?;
    let mut app = App::new(session);
    // Dropped before the game, so that the terminal is back while the last save is written.
    let _loan = Loan;
    let mut terminal = ratatui::try_init()?;
    // An old Windows console refuses this.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    while !app.has_quit() && !must_end.load(Ordering::Relaxed) {
        app.tick(Moment::now());
        terminal.draw(|frame| app.draw(frame))?;
        if event::poll(if app.is_waiting() { BUSY_TICK } else { CALM_TICK })? {
            app.tick(Moment::now());
            burst::read()?.into_iter().for_each(|event| app.handle(event));
        }
    }
    Ok(())
}

struct Loan;

impl Drop for Loan {
    fn drop(&mut self) {
        // If these fail, the terminal has gone, and there is nobody to tell.
        let _ = execute!(io::stdout(), DisableBracketedPaste, Show);
        let _ = ratatui::try_restore();
    }
}

fn watch_signals() -> io::Result<Arc<AtomicBool>> {
    let must_end = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&must_end))?;
    }
    #[cfg(windows)]
    signal_hook::flag::register(signal_hook::consts::SIGBREAK, Arc::clone(&must_end))?;
    // A hang-up is left to end the process: there is no terminal to restore, and every move is saved.
    Ok(must_end)
}

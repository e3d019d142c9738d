//! Shows on a terminal that work is going on, however long one puzzle takes.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows no progress, which would only flash.
const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

/// A line on standard error. It does nothing unless that is a terminal.
#[derive(Clone)]
pub(crate) struct Progress(Option<Arc<Mutex<State>>>);

struct State {
    bar: Option<ProgressBar>,
    started: Instant,
    /// When the line was last cleared.
    hidden_since: Instant,
    done: u64,
    total: Option<u64>,
    /// The threads at work. With none, the command may be waiting for someone to type.
    working: usize,
    /// Whether a puzzle was done since the last tick.
    has_advanced: bool,
    has_ended: bool,
}

impl Progress {
    /// `total` is the number of puzzles, if that is known.
    pub(crate) fn start(total: Option<u64>) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let started = Instant::now();
        let state = State {
            bar: None,
            started,
            hidden_since: started,
            done: 0,
            total,
            working: 0,
            has_advanced: false,
            has_ended: false,
        };
        let progress = Self(Some(Arc::new(Mutex::new(state))));
        let ticking = progress.clone();
        // The work can do without it.
        let _ = thread::Builder::new().spawn::<_, ()>(move || {
            loop {
                thread::sleep(TICK);
                ticking.update(State::tick);
            }
        });
        progress
    }

    /// Shows that one piece of work is going on, with nothing to count.
    pub(crate) fn of<T>(work: impl FnOnce() -> T) -> T {
        let progress = Self::start(None);
        let result = progress.during(work);
        progress.end();
        result
    }

    pub(crate) fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.update(|state| state.working += 1);
        let result = work();
        self.update(|state| state.working -= 1);
        result
    }

    pub(crate) fn add(&self, puzzles: u64) {
        self.update(|state| (state.done, state.has_advanced) = (state.done + puzzles, true));
    }

    /// Clears the line while something else is written to the terminal.
    pub(crate) fn hidden_for<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut state = self.state();
        if let Some(state) = &mut state {
            state.hide();
        }
        write()
    }

    pub(crate) fn end(&self) {
        self.update(|state| {
            state.hide();
            state.has_ended = true;
        });
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        if let Some(mut state) = self.state() {
            change(&mut state);
        }
    }

    fn state(&self) -> Option<MutexGuard<'_, State>> {
        self.0.as_ref().map(|state| state.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl State {
    fn tick(&mut self) {
        let has_advanced = std::mem::take(&mut self.has_advanced);
        if self.has_ended || self.working == 0 && !has_advanced {
            self.bar.take().inspect(ProgressBar::finish_and_clear);
        } else if self.hidden_since.elapsed() >= PATIENCE {
            self.draw();
        }
    }

    fn draw(&mut self) {
        let elapsed = self.started.elapsed();
        let template = match (self.total, self.done) {
            (_, 0) => "{spinner} working, {elapsed}".to_owned(),
            (None, _) => "{spinner} {human_pos} done, {elapsed}".to_owned(),
            (Some(total), done) => {
                let seconds =
                    elapsed.as_secs_f64() * total.saturating_sub(done) as f64 / done as f64;
                let left = HumanDuration(Duration::from_secs(seconds.min(u32::MAX.into()) as u64));
                format!("{{spinner}} {{wide_bar}} {{human_pos}} of {{human_len}}, {left:#} left")
            }
        };
        let bar = self.bar.get_or_insert_with(|| {
            self.total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_elapsed(elapsed)
        });
        bar.set_style(ProgressStyle::with_template(&template).expect("the templates are valid"));
        bar.update(|state| state.set_pos(self.done));
    }

    fn hide(&mut self) {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
        self.hidden_since = Instant::now();
    }
}

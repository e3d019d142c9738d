use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use ninefold_game::{
    Claim, DataFolder, Input, Moment, Notice, Platform, Prompt, Runner, Session, Settings, Stamp,
    Storage, Work, save,
};
use ninefold_grid::{Cell, Digit, Grid};
use ninefold_solve::{Solvers, Verdict, Watch};
use ninefold_text::Language;
use tempfile::TempDir;

pub(crate) const PUZZLE: &str = "......2443......";
pub(crate) const SOLUTION: &str = "2431312443121243";
pub(crate) const SAVE_V1: &str = include_str!("../samples/v1.ninefold");
pub(crate) const SETTINGS_V1: &str = include_str!("../samples/settings-v1.json");

pub(crate) fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub(crate) fn at(second: u64) -> Moment {
    Moment::ORIGIN + seconds(second)
}

pub(crate) fn digit(value: u8) -> Digit {
    Digit::new(value).expect("a digit")
}

pub(crate) fn only_solution(puzzle: &Grid) -> Grid {
    match Solvers::standard().verdict(puzzle, &Watch::default()) {
        Ok(Verdict::Unique(solution)) => solution,
        _ => panic!("{puzzle} should have one solution"),
    }
}

/// Holds work until the test runs it.
#[derive(Clone, Default)]
pub(crate) struct HeldWork(Rc<RefCell<Vec<Work>>>);

impl HeldWork {
    pub(crate) fn take(&self) -> Vec<Work> {
        self.0.take()
    }
}

impl Runner for HeldWork {
    fn start(&self, work: Work) {
        self.0.borrow_mut().push(work);
    }
}

/// A real data folder, not yet made, on a disk that can be told to fail.
pub(crate) struct Disk {
    folder: DataFolder,
    root: TempDir,
    state: Mutex<DiskState>,
    was_written: Condvar,
}

#[derive(Default)]
struct DiskState {
    fault: Option<ErrorKind>,
    written: HashMap<String, Vec<u8>>,
}

impl Disk {
    pub(crate) fn new() -> Arc<Self> {
        let root = TempDir::new().expect("a temporary folder");
        let folder = DataFolder::at(root.path().join("not/yet/数独 data"));
        Arc::new(Self { folder, root, state: Mutex::default(), was_written: Condvar::new() })
    }

    pub(crate) fn with(name: &str, content: impl AsRef<[u8]>) -> Arc<Self> {
        let disk = Self::new();
        disk.write(name, content.as_ref()).expect("a working disk");
        disk
    }

    pub(crate) fn set_fault(&self, fault: Option<ErrorKind>) {
        self.state.lock().expect("no panic").fault = fault;
    }

    /// A place outside the data folder.
    pub(crate) fn outside(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// Waits for the thread that writes. The timeout only ends a test that has failed.
    fn comes_to_hold(&self, content: &str) -> bool {
        let is_missing =
            |state: &mut DiskState| !state.written.values().any(|item| item == content.as_bytes());
        let state = self.state.lock().expect("no panic");
        let waited = self.was_written.wait_timeout_while(state, seconds(30), is_missing);
        !waited.expect("no panic").1.timed_out()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.folder.read(name)
    }

    fn write(&self, name: &str, content: &[u8]) -> io::Result<()> {
        let mut state = self.state.lock().expect("no panic");
        state.fault.map_or_else(|| self.folder.write(name, content), |kind| Err(kind.into()))?;
        state.written.insert(name.to_owned(), content.to_vec());
        self.was_written.notify_all();
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.folder.remove(name)
    }

    fn stamp(&self, name: &str) -> Option<Stamp> {
        self.folder.stamp(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.folder.list(folder)
    }

    fn claim(&self, name: &str) -> Option<Claim> {
        self.folder.claim(name)
    }

    fn locate(&self, name: &str) -> PathBuf {
        self.folder.locate(name)
    }
}

/// Someone at one running copy of the game. Rows and columns count from 1.
pub(crate) struct Player {
    pub(crate) session: Session,
    pub(crate) work: HeldWork,
    pub(crate) disk: Arc<Disk>,
}

impl Player {
    /// Every copy has the same seed, which is the worst case for the names of their files.
    pub(crate) fn on(disk: &Arc<Disk>) -> Self {
        let work = HeldWork::default();
        let platform = Platform {
            storage: disk.clone(),
            runner: Box::new(work.clone()),
            seed: 9,
            language: Language::English,
        };
        Self { session: Session::start(platform, Moment::ORIGIN), work, disk: disk.clone() }
    }

    /// Playing [`PUZZLE`], untimed.
    pub(crate) fn new() -> Self {
        let mut player = Self::on(&Disk::new());
        player.open("puzzle.txt", PUZZLE);
        player.finish_work();
        assert_eq!(player.digits(), PUZZLE);
        player
    }

    pub(crate) fn restart(self) -> Self {
        let disk = self.disk.clone();
        drop(self);
        Self::on(&disk)
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.session.send(input, self.session.now());
    }

    /// Lets time pass in one step.
    pub(crate) fn skip(&mut self, time: Duration) {
        self.session.tick(self.session.now() + time);
    }

    /// Lets time pass as a front end does.
    pub(crate) fn think(&mut self, second_count: u64) {
        (0..second_count).for_each(|_| self.skip(seconds(1)));
    }

    pub(crate) fn finish_work(&mut self) {
        let held = self.work.take();
        assert!(!held.is_empty(), "no work was started");
        held.into_iter().for_each(|work| work());
        self.skip(Duration::ZERO);
    }

    pub(crate) fn new_game(&mut self) {
        self.send(Input::NewGame);
        self.finish_work();
    }

    pub(crate) fn choose(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session.settings().clone();
        change(&mut settings);
        self.send(Input::Set(settings));
    }

    pub(crate) fn open(&mut self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.disk.outside(name);
        std::fs::write(&path, content).expect("a working disk");
        self.send(Input::Open(path.clone()));
        path
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> Cell {
        self.session.game().board().size().cell(row - 1, column - 1).expect("on the board")
    }

    pub(crate) fn select(&mut self, row: usize, column: usize) {
        self.send(Input::Select(Some(self.cell(row, column))));
    }

    pub(crate) fn write(&mut self, row: usize, column: usize, value: u8) {
        self.select(row, column);
        self.send(Input::Write(digit(value)));
    }

    pub(crate) fn note(&mut self, row: usize, column: usize, value: u8) {
        self.select(row, column);
        self.send(Input::Note(digit(value)));
    }

    /// Writes a digit in the first empty cell of any puzzle.
    pub(crate) fn make_a_move(&mut self, value: u8) {
        let cell = self.session.game().board().digits().blanks().next();
        self.send(Input::Select(cell));
        self.send(Input::Write(digit(value)));
    }

    pub(crate) fn win(&mut self) {
        let solution = only_solution(self.session.game().board().givens());
        for (cell, digit) in solution.filled() {
            if self.session.game().board().digits()[cell] != Some(digit) {
                self.send(Input::Select(Some(cell)));
                self.send(Input::Write(digit));
            }
        }
    }

    pub(crate) fn digits(&self) -> String {
        self.session.game().board().digits().to_string()
    }

    pub(crate) fn notes(&self, row: usize, column: usize) -> String {
        self.session.game().board().notes(self.cell(row, column)).to_string()
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.session.game().elapsed(self.session.now())
    }

    /// The whole game: board, log and clock.
    pub(crate) fn snapshot(&self) -> String {
        save::encode(self.session.game(), self.session.now())
    }

    #[track_caller]
    pub(crate) fn assert_saves_by_itself(&self) {
        assert!(self.disk.comes_to_hold(&self.snapshot()), "the game was not saved");
    }

    /// Waits for the disk, and for any news of it.
    pub(crate) fn flush(&mut self) {
        self.session.save_and_wait();
        self.skip(Duration::ZERO);
    }

    /// Reads and closes the notice that must be showing.
    #[track_caller]
    pub(crate) fn notice(&mut self) -> Notice {
        let Some(Prompt::Notice(notice)) = self.session.prompt() else {
            panic!("expected a notice, found {:?}", self.session.prompt());
        };
        self.send(Input::Dismiss);
        notice
    }
}

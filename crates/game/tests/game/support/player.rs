use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use ninefold_game::{
    Candidate, Date, Gesture, Input, LeaveInput, Marks, Moment, Notice, PenInput, Platform, Prompt,
    QueuedTask, Runner, SceneInput, Session, Settings, Summary, Talk, save, serve,
};
use ninefold_grid::Cell;
use ninefold_text::Language;

use super::{Disk, PUZZLE, TODAY, digit, only_solution, seconds};

/// Holds work until the test runs it.
#[derive(Clone, Default)]
pub(crate) struct HeldWork(Rc<RefCell<Vec<QueuedTask>>>);

impl HeldWork {
    pub(crate) fn take(&self) -> Vec<QueuedTask> {
        self.0.take()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }
}

impl Runner for HeldWork {
    fn start(&self, work: QueuedTask) {
        self.0.borrow_mut().push(work);
    }
}

/// Does work as a browser would, so that every test also shows that its tasks survive the journey.
pub(crate) fn in_a_worker(work: QueuedTask) {
    match work.request() {
        Some(request) => {
            let reply = serve(&request, work.watch());
            assert!(!reply.is_empty(), "the worker could not read the request");
            work.finish(&reply);
        }
        None => work.run(),
    }
}

/// Someone at one running copy of the game. Rows and columns count from 1.
pub(crate) struct Player {
    pub(crate) session: Session,
    pub(crate) work: HeldWork,
    pub(crate) disk: Arc<Disk>,
    pub(crate) today: Rc<RefCell<Date>>,
}

impl Player {
    /// At a copy that has done none of its background work. Every copy has the same seed, which is
    /// the worst case for the names of their files.
    pub(crate) fn just_started(disk: &Arc<Disk>) -> Self {
        let (work, today) = (HeldWork::default(), Rc::new(RefCell::new(TODAY)));
        let calendar = Rc::clone(&today);
        let platform = Platform {
            storage: disk.clone(),
            files: Arc::new(ninefold_game::FileSystem),
            runner: Box::new(work.clone()),
            seed: 9,
            language: Language::English,
            calendar: Box::new(move || *calendar.borrow()),
        };
        Self { session: Session::start(platform, Moment::ORIGIN), work, disk: disk.clone(), today }
    }

    pub(crate) fn on(disk: &Arc<Disk>) -> Self {
        let mut player = Self::just_started(disk);
        player.settle();
        player
    }

    /// Playing [`PUZZLE`], untimed.
    pub(crate) fn new() -> Self {
        Self::playing(PUZZLE)
    }

    pub(crate) fn with_notes() -> Self {
        let mut player = Self::new();
        player.send(ninefold_game::SceneInput::FillNotes);
        player
    }

    pub(crate) fn playing(puzzle: impl ToString) -> Self {
        let puzzle = puzzle.to_string();
        let mut player = Self::on(&Disk::new());
        player.open("puzzle.txt", &puzzle);
        player.finish_work();
        assert_eq!(player.session.board().puzzle().to_string(), puzzle);
        player
    }

    pub(crate) fn restart(self) -> Self {
        let (disk, today) = (self.disk.clone(), self.session.today());
        drop(self);
        let player = Self::on(&disk);
        player.today.replace(today);
        player
    }

    pub(crate) fn send(&mut self, input: impl Into<Input>) {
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

    /// Runs the held work, and any that it leads to.
    pub(crate) fn settle(&mut self) {
        while !self.work.is_empty() {
            self.work.take().into_iter().for_each(in_a_worker);
            self.skip(Duration::ZERO);
        }
    }

    #[track_caller]
    pub(crate) fn finish_work(&mut self) {
        assert!(!self.work.is_empty(), "no work was started");
        self.settle();
    }

    /// Sends an input, and waits for all that comes of it.
    pub(crate) fn ask(&mut self, input: impl Into<Input>) {
        self.send(input);
        self.settle();
    }

    pub(crate) fn new_game(&mut self) {
        self.send(LeaveInput::NewGame);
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
        self.send(LeaveInput::Open(path.clone()));
        path
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> Cell {
        self.session.board().size().cell(row - 1, column - 1).expect("on the board")
    }

    pub(crate) fn select(&mut self, row: usize, column: usize) {
        self.send(PenInput::Select(Some(self.cell(row, column))));
    }

    pub(crate) fn write(&mut self, row: usize, column: usize, value: u8) {
        self.select(row, column);
        self.send(PenInput::WriteAs(self.session.pen().mode, digit(value)));
    }

    /// Chooses these cells and no others.
    pub(crate) fn select_all(&mut self, places: &[(usize, usize)]) {
        self.send(PenInput::Select(None));
        for &(row, column) in places {
            self.send(PenInput::Gesture(self.cell(row, column), Gesture::Toggle));
        }
    }

    pub(crate) fn enter(&mut self, Candidate { cell, digit }: Candidate) {
        self.send(PenInput::Select(Some(cell)));
        self.send(PenInput::WriteAs(self.session.pen().mode, digit));
    }

    /// Asks for a hint, and for all that there is of it.
    pub(crate) fn see_whole_hint(&mut self) {
        (0..3).for_each(|_| self.ask(SceneInput::Hint));
    }

    #[track_caller]
    pub(crate) fn talk(&self) -> Talk {
        self.session.talk().expect("the coach is talking")
    }

    /// All that the coach is saying, as one text.
    #[track_caller]
    pub(crate) fn hears(&self) -> String {
        self.talk().lines().join("\n")
    }

    /// Takes the answer that the coach offers first.
    #[track_caller]
    pub(crate) fn agree(&mut self) {
        self.ask(self.talk().choices[0].1.clone());
    }

    pub(crate) fn note(&mut self, row: usize, column: usize, value: u8) {
        self.select(row, column);
        self.send(PenInput::Note(digit(value)));
    }

    /// Writes a digit in the first empty cell of any puzzle.
    pub(crate) fn make_a_move(&mut self, value: u8) {
        let cell = self.session.game().board().digits().blanks().next();
        self.send(PenInput::Select(cell));
        self.send(PenInput::WriteAs(self.session.pen().mode, digit(value)));
    }

    pub(crate) fn win(&mut self) {
        let solution = only_solution(self.session.game().board().givens());
        for (cell, digit) in solution.filled() {
            if self.session.game().board().digits()[cell] != Some(digit) {
                self.enter(Candidate::new(cell, digit));
            }
        }
    }

    /// What the dialog of a win says, line by line.
    pub(crate) fn win_report(&self) -> Vec<String> {
        Prompt::Won.message(&self.session).text.lines().map(str::to_owned).collect()
    }

    pub(crate) fn digits(&self) -> String {
        self.session.game().board().digits().to_string()
    }

    pub(crate) fn marks(&self, row: usize, column: usize) -> Marks {
        self.session.game().board().marks(self.cell(row, column))
    }

    /// The centre marks.
    pub(crate) fn notes(&self, row: usize, column: usize) -> String {
        self.marks(row, column).centre.to_string()
    }

    /// The unfinished games that My games lists.
    pub(crate) fn unfinished(&mut self) -> Vec<Summary> {
        self.ask(Input::RefreshHistory);
        self.session.history().unfinished().cloned().collect()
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

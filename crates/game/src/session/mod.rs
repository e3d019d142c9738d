//! One run of the program: the game in hand, and all that goes on around it.

mod comparison;
mod first_game;
mod input;
mod notice;
mod pen;
mod race;
mod respond;
mod solvers;
mod task;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ninefold_generate::Seed;
use ninefold_grid::Cell;
use ninefold_solve::Solvers;
use ninefold_text::{Language, Words};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub use self::comparison::Comparison;
use self::first_game::first_game;
pub use self::input::Input;
pub use self::notice::Notice;
use self::pen::Pen;
pub use self::pen::{Advice, Direction, Mode};
pub use self::race::{Race, RaceState};
pub use self::task::TaskKind;
use self::task::{Product, Task};
use crate::store::Shelf;
use crate::{
    Action, Cause, DataFolder, EarlierGame, Event, Game, Moment, Phase, PluginFolder, Runner,
    Settings, Storage, Threads,
};

/// A running game is ticked every second, so a gap this long means that the machine slept.
const SLEEP_GAP: Duration = Duration::from_secs(5);
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(3);

/// What a session needs from the world outside.
pub struct Platform {
    /// Keeps games and settings.
    pub storage: Arc<dyn Storage>,
    /// Runs slow work.
    pub runner: Box<dyn Runner>,
    /// The source of all chance.
    pub seed: u64,
    /// The system's language.
    pub language: Language,
}

impl Platform {
    /// The user's data folder, threads, and a fresh seed.
    pub fn desktop() -> Self {
        let storage = Arc::new(DataFolder::of_user());
        Self {
            storage,
            runner: Box::new(Threads),
            seed: rand::random(),
            language: Language::of_system(),
        }
    }
}

/// What the session is asking or telling. Answer with [`Input::Confirm`] or [`Input::Dismiss`].
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    /// Something went wrong.
    Notice(Notice),
    /// Leave a game that could not be saved?
    LeaveUnsaved,
    /// Show the solution?
    ShowSolution,
    /// Delete the plug-in of this name? The cause is why it does not work, if it does not.
    RemoveSolver(String, Option<Cause>),
    /// Slow work, and its progress from 0 to 1.
    Waiting(TaskKind, f32),
    /// The player has just won.
    Won,
    /// The limit is reached. Only a new game or going on untimed ends this one.
    TimeUp,
}

enum Question {
    LeaveUnsaved(Input),
    ShowSolution,
    RemoveSolver(String),
    Won,
}

/// The state that a front end draws.
pub struct Session {
    game: Game,
    pen: Pen,
    settings: Settings,
    solvers: Solvers,
    plugins: PluginFolder,
    race: Option<Race>,
    comparison: Option<Comparison>,
    task: Option<Task>,
    question: Option<Question>,
    notices: VecDeque<Notice>,
    events: Vec<Event>,
    last_copy: Option<SavedCopy>,
    has_quit: bool,
    shelf: Shelf,
    runner: Box<dyn Runner>,
    random: Pcg64Mcg,
    system_language: Language,
    now: Moment,
    last_saved: Moment,
    last_folder_look: Moment,
}

/// A copy of the game in hand that the player saved, and how many records it had then.
struct SavedCopy {
    path: PathBuf,
    at: Moment,
    records: usize,
}

impl Session {
    /// Comes back to the game last in hand, or else starts an easy one.
    pub fn start(platform: Platform, now: Moment) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(platform.seed);
        let plugins = PluginFolder::open(Arc::clone(&platform.storage));
        let mut shelf = Shelf::new(platform.storage);
        let settings = shelf.read_settings();
        let mut game = shelf.take_last().unwrap_or_else(|| {
            let game = first_game(&settings, Seed::new(random.random()), now);
            shelf.take_new(&game, now, &mut random);
            game
        });
        game.apply(Action::Resume, now);
        Self {
            game,
            pen: Pen::default(),
            settings,
            solvers: plugins.catalogue().solvers(),
            plugins,
            race: None,
            comparison: None,
            task: None,
            question: None,
            notices: shelf.take_notices().into(),
            events: Vec::new(),
            last_copy: None,
            has_quit: false,
            shelf,
            runner: platform.runner,
            random,
            system_language: platform.language,
            now,
            last_saved: now,
            last_folder_look: now,
        }
    }

    /// Lets time pass and collects finished work. While the game runs, call it at least once a second.
    pub fn tick(&mut self, now: Moment) {
        if now.since(self.now) > SLEEP_GAP {
            self.act(Action::Pause);
        }
        self.now = now;
        let was_playing = self.game.phase() == Phase::Playing;
        self.game.tick(now);
        if was_playing
            && (self.game.phase() != Phase::Playing
                || now.since(self.last_saved) >= CLOCK_SAVE_INTERVAL)
        {
            self.save();
        }
        self.watch_plugin_folder();
        self.collect_work();
    }

    fn collect_work(&mut self) {
        if let Some(product) = self.task.as_ref().and_then(Task::poll) {
            self.task = None;
            match product {
                Product::Puzzle(puzzle, difficulty) => {
                    let limit = self.settings.time_limit.duration(puzzle.size());
                    self.play_new(Game::new(puzzle, limit, self.now).rated(difficulty));
                }
                Product::Solution(solution) => self.act(Action::Reveal(solution)),
                Product::Refusal(notice) => self.notices.push_back(notice),
            }
        }
        if let Some(race) = &mut self.race
            && let Some(cause) = race.poll()
        {
            self.notices.push_back(Notice::SolverFailed(race.solver().to_owned(), cause));
        }
        if let Some(comparison) = &mut self.comparison {
            comparison.poll(self.runner.as_ref());
        }
        self.notices.extend(self.shelf.take_notices());
    }

    /// Applies an action, and saves the game if that changed it.
    fn act(&mut self, action: Action) {
        let state = |game: &Game| (game.phase(), game.records().len());
        let before = state(&self.game);
        self.events.extend(self.game.apply(action, self.now));
        if state(&self.game) != before {
            self.save();
            if self.game.phase() == Phase::Won {
                self.question = Some(Question::Won);
            }
            if self.game.phase().is_over() {
                self.pen.cell = None;
            }
        }
    }

    fn save(&mut self) {
        self.shelf.write_game(&self.game, self.now);
        self.last_saved = self.now;
    }

    fn play_new(&mut self, game: Game) {
        self.save();
        self.shelf.take_new(&game, self.now, &mut self.random);
        self.put_on_board(game);
    }

    /// Everything that belonged to the old game goes with it.
    fn put_on_board(&mut self, game: Game) {
        self.game = game;
        self.game.apply(Action::Resume, self.now);
        self.pen = Pen::default();
        (self.race, self.comparison, self.task) = (None, None, None);
        (self.question, self.last_copy) = (None, None);
        self.events.clear();
    }

    /// Saves, and waits until the game is on the disk or the write has failed.
    pub fn save_and_wait(&mut self) {
        self.save();
        self.shelf.finish_writing();
    }

    /// The moment of the last tick.
    pub fn now(&self) -> Moment {
        self.now
    }

    /// The game in hand.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The chosen cell.
    pub fn selection(&self) -> Option<Cell> {
        self.pen.cell
    }

    /// What a digit writes.
    pub fn mode(&self) -> Mode {
        self.pen.mode
    }

    /// What is most worth saying now.
    pub fn advice(&self) -> Advice {
        self.pen.advice(&self.game)
    }

    /// What the player has chosen.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The sentences of the player's language.
    pub fn words(&self) -> &'static Words {
        self.settings.language.unwrap_or(self.system_language).words()
    }

    /// The comparison of the solvers, until it is put away.
    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    /// The race on this game, if one was started.
    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// What the player must see or answer before playing on.
    pub fn prompt(&self) -> Option<Prompt> {
        if let Some(notice) = self.notices.front() {
            return Some(Prompt::Notice(notice.clone()));
        }
        match (&self.question, &self.task) {
            (Some(Question::LeaveUnsaved(_)), _) => Some(Prompt::LeaveUnsaved),
            (Some(Question::ShowSolution), _) => Some(Prompt::ShowSolution),
            (Some(Question::RemoveSolver(file)), _) => Some(self.removal_prompt(file)),
            (Some(Question::Won), _) => Some(Prompt::Won),
            (None, Some(task)) => {
                task.overdue(self.now).map(|(kind, progress)| Prompt::Waiting(kind, progress))
            }
            (None, None) => (self.game.phase() == Phase::TimeUp).then_some(Prompt::TimeUp),
        }
    }

    /// Whether the player is waiting for slow work, which calls for frequent ticks.
    pub fn is_waiting(&self) -> bool {
        self.task.is_some() || self.comparison.as_ref().is_some_and(Comparison::is_running)
    }

    /// Whether the last attempt to save the game in hand failed.
    pub fn is_unsaved(&self) -> bool {
        self.shelf.is_failing()
    }

    /// Where and when the player last saved a copy of this game.
    pub fn last_copy(&self) -> Option<(&PathBuf, Moment)> {
        self.last_copy.as_ref().map(|copy| (&copy.path, copy.at))
    }

    /// Whether the front end should close.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The games that can be taken up again. This reads them, so do not ask every frame.
    pub fn earlier_games(&self) -> Vec<EarlierGame> {
        self.shelf.earlier_games()
    }

    /// What has happened on the board since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.save();
        self.shelf.mark_as_last();
    }
}

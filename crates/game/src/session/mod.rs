//! One run of the program: the game in hand, and all that goes on around it.

mod advice;
mod arriving;
mod background;
mod coaching;
mod collections;
mod comparison;
mod editing;
mod input;
mod message;
mod notice;
mod opening;
mod pen;
mod platform;
mod prompt;
mod race;
mod respond;
mod sharing;
mod sight;
mod solvers;
mod starting;
mod task;
mod writing;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ninefold_generate::Seed;
use ninefold_grid::Grid;
use ninefold_solve::Solvers;
use ninefold_text::Language;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub use self::advice::Advice;
use self::coaching::Study;
pub use self::comparison::Comparison;
pub use self::input::Input;
pub use self::message::Message;
pub use self::notice::{Notice, Stored};
pub use self::pen::{Direction, Pen};
pub use self::platform::Platform;
pub use self::prompt::Prompt;
use self::prompt::Question;
pub(crate) use self::race::Run;
pub use self::race::{Race, RaceState};
pub use self::sharing::{ExportOrder, PrintOrder};
pub use self::sight::{Reading, Scene};
use self::starting::{Ahead, Solving, solving};
pub use self::task::TaskKind;
use self::task::{Product, Task};
pub use self::writing::Gesture;
use crate::coach::Hint;
use crate::export::Export;
use crate::making::first_game;
use crate::store::{Bookmark, Shelf};
use crate::{
    Action, Collection, Event, Files, Game, History, Learning, Moment, Outcome, Phase,
    PluginFolder, Runner, Settings,
};

/// A running game is ticked every second, so a gap this long means that the machine slept.
const SLEEP_GAP: Duration = Duration::from_secs(5);
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(3);

/// The state that a front end draws.
pub struct Session {
    game: Game,
    solution: Solving,
    pen: Pen,
    hint: Option<Hint>,
    /// The last is on the board.
    studies: Vec<Study>,
    /// Whether a dialog of the front end's own is open.
    has_dialog: bool,
    race: Option<Race>,
    comparison: Option<Comparison>,
    /// How many records the game had when the player last saved a copy of it, and where.
    last_copy: Option<(usize, PathBuf)>,
    events: Vec<Event>,

    settings: Settings,
    history: History,
    learning: Learning,
    solvers: Solvers,
    plugins: PluginFolder,
    ahead: Option<Ahead>,
    /// The collection last opened, once it has been read in this run.
    collection: Option<Collection>,
    bookmark: Option<Bookmark>,
    /// What was left in the editor.
    draft: Option<Grid>,
    last_written: Option<(PathBuf, Moment)>,
    copied: Option<(Export, Vec<u8>)>,

    task: Option<Task>,
    /// The input that started the task, for when its work is lost.
    last_request: Option<Input>,
    question: Option<Question>,
    notices: VecDeque<Notice>,
    has_quit: bool,

    shelf: Shelf,
    files: Arc<dyn Files>,
    runner: Box<dyn Runner>,
    random: Pcg64Mcg,
    calendar: Box<dyn Fn() -> Date>,
    system_language: Language,
    now: Moment,
    last_saved: Moment,
    last_folder_look: Moment,
}

impl Session {
    /// Comes back to the game last in hand, or else starts an easy one.
    pub fn start(platform: Platform, now: Moment) -> Self {
        let Platform { storage, files, runner, seed, language, calendar } = platform;
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let plugins = PluginFolder::open(Arc::clone(&storage));
        let mut shelf = Shelf::new(storage, seed);
        let (mut settings, learning) = (shelf.read_settings(), shelf.read_learning());
        let game = shelf.take_last().unwrap_or_else(|| {
            let game = first_game(&settings, Seed::new(random.random()), now);
            shelf.take_new(&game, now);
            game
        });
        settings.keeps_rival |= game.rival().is_some();
        let mut history = History::default();
        history.refresh(runner.as_ref(), shelf.storage());
        let mut session = Self {
            solution: solving(runner.as_ref(), &game),
            game,
            pen: Pen::default(),
            hint: None,
            studies: Vec::new(),
            has_dialog: false,
            race: None,
            comparison: None,
            last_copy: None,
            events: Vec::new(),
            settings,
            history,
            learning,
            solvers: plugins.catalogue().solvers(),
            plugins,
            ahead: None,
            collection: None,
            bookmark: shelf.read_bookmark(),
            draft: shelf.read_draft(),
            last_written: None,
            copied: None,
            task: None,
            last_request: None,
            question: None,
            notices: shelf.take_notices().into(),
            has_quit: false,
            shelf,
            files,
            runner,
            random,
            calendar,
            system_language: language,
            now,
            last_saved: now,
            last_folder_look: now,
        };
        if session.bookmark.as_ref().is_some_and(|it| it.open) {
            session.show_collection();
        }
        session.update_clock();
        session
    }

    /// Lets time pass and collects finished work. While the game runs, call it at least once a second.
    pub fn tick(&mut self, now: Moment) {
        if now.since(self.now) > SLEEP_GAP && self.game.is_running() {
            self.settle_leading_one();
            self.act(Action::Pause);
        }
        self.now = now;
        let was_running = self.game.is_running();
        self.game.tick(now);
        if was_running
            && (!self.game.is_running() || now.since(self.last_saved) >= CLOCK_SAVE_INTERVAL)
        {
            self.save();
        }
        self.stop_waiting_for_figure();
        self.watch_plugin_folder();
        self.collect_work();
    }

    /// Says whether a dialog of the front end's own covers the board, which stops the clock.
    pub fn set_dialog_open(&mut self, is_open: bool) {
        self.has_dialog = is_open;
        self.update_clock();
    }

    /// Whether a prompt, a list or a dialog stands between the player and the board.
    pub fn is_covered(&self) -> bool {
        self.has_dialog
            || self.prompt().is_some()
            || self.comparison.is_some()
            || self.open_collection().is_some()
    }

    /// The clock runs only while the player can play.
    fn update_clock(&mut self) {
        let was_running = self.game.is_running();
        self.game.cover(self.is_covered() || !self.studies.is_empty(), self.now);
        if was_running && !self.game.is_running() {
            self.save();
        }
    }

    /// Applies an action, and saves the game if that changed it. Behind a study the game stays as it is.
    fn act(&mut self, action: Action) {
        if !self.studies.is_empty() {
            return;
        }
        let (phase, records) = (self.game.phase(), self.game.records().len());
        self.events.extend(self.game.apply(action, self.now));
        if self.game.records().len() != records {
            self.game.particulars.last_played = Some(self.today());
            self.hint.take_if(|hint| !hint.still_holds(self.game.board()));
        } else if self.game.phase() == phase {
            return;
        }
        if self.game.phase() == Phase::Won {
            for earlier in self.history.finished_on(&self.game.board().givens().clone()) {
                self.game.particulars.is_repeat = true;
                self.game.particulars.is_spoiled |= earlier.outcome == Outcome::Revealed;
            }
            self.question = Some(Question::Won);
        }
        self.save();
        if self.game.phase().is_over() {
            self.pen = Pen::default();
            self.note_game_in_hand();
        }
    }

    fn save(&mut self) {
        self.shelf.write_game(&self.game, self.now);
        self.last_saved = self.now;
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

    /// The date where the player is.
    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    /// The game in hand.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the player has chosen.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The stored games. [`Input::RefreshHistory`] brings them up to date.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// How far the player has come in Learn.
    pub fn learning(&self) -> &Learning {
        &self.learning
    }

    /// The comparison of the solvers, until it is put away.
    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    /// The race against a solver on this game, if one was started.
    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// Whether the last attempt to save the game in hand failed.
    pub fn is_unsaved(&self) -> bool {
        self.shelf.is_failing()
    }

    /// Where the player last saved a copy of this game.
    pub fn last_copy(&self) -> Option<&PathBuf> {
        self.last_copy.as_ref().map(|(_, path)| path)
    }

    /// The last file that was written at the player's wish, and when.
    pub fn last_written(&self) -> Option<&(PathBuf, Moment)> {
        self.last_written.as_ref()
    }

    /// Whether the front end should close.
    pub fn has_quit(&self) -> bool {
        self.has_quit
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

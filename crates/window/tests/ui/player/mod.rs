//! The driver: a player at a window, with [`hands`] to act and [`eyes`] to look.

mod clipboard;
mod eyes;
mod fingers;
mod hands;
mod machine;
mod paint;

use std::time::{Duration, Instant};

use egui::{Id, IdSalt, Vec2, ViewportEvent, ViewportId, ViewportInfo, vec2};
use egui_kittest::Harness;
use ninefold_game::{Board, Input, LeaveInput, Moment, Opened, Session, Settings};
use ninefold_grid::{Cell, Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{Sat, Solver, Verdict, Watch};
use ninefold_text::Language;
use ninefold_window::{Window, install, zoom_for};

pub(crate) use self::eyes::{Ink, name_of};
pub(crate) use self::hands::{key_events, keystroke};
pub(crate) use self::machine::Machine;

/// A row and a column, counted from 1 as a player does.
pub(crate) type Place = (usize, usize);

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Holds a 5.
pub(crate) const GIVEN: Place = (1, 1);
/// Takes 1, 2 or 4 without a conflict.
pub(crate) const BLANK: Place = (1, 3);

pub(crate) const DESKTOP: Vec2 = vec2(1280.0, 860.0);
pub(crate) const PHONE: Vec2 = vec2(360.0, 640.0);
pub(crate) const SIDEWAYS: Vec2 = vec2(640.0, 360.0);

struct Running {
    window: Window,
    now: Moment,
}

pub(crate) struct Player {
    harness: Harness<'static, Running>,
    /// After the harness, so that the folder outlasts the last save.
    pub(crate) machine: Machine,
}

impl Player {
    /// At the very first start.
    pub(crate) fn newcomer(language: Language) -> Self {
        Self::start(Machine::speaking(language), DESKTOP, [])
    }

    /// At the start of [`PUZZLE`].
    pub(crate) fn new() -> Self {
        Self::with(DESKTOP, Settings::default())
    }

    /// The same, on this screen and with these settings.
    pub(crate) fn with(screen: Vec2, settings: Settings) -> Self {
        let puzzle = Opened::from(PUZZLE.parse::<Puzzle>().expect("a puzzle"));
        let inputs = [Input::Set(settings), LeaveInput::Play("puzzle".into(), puzzle).into()];
        Self::start(Machine::speaking(Language::English), screen, inputs)
    }

    /// At a board whose first row is all that is blank. Each digit belongs in its own column there.
    pub(crate) fn at_size(size: Size, screen: Vec2, settings: Settings) -> Self {
        let mut puzzle = Grid::empty(size);
        for cell in size.cells().skip(size.side()) {
            let (row, column) = size.row_and_column(cell);
            let shift = row * size.box_columns() + row / size.box_rows();
            puzzle[cell] = size.digits().iter().nth((column + shift) % size.side());
        }
        let inputs = [
            Input::Set(settings),
            LeaveInput::Play("puzzle".into(), Opened::from(Puzzle::classic(puzzle))).into(),
        ];
        Self::start(Machine::speaking(Language::English), screen, inputs)
    }

    /// With a lesson, or its practice, on the board.
    pub(crate) fn studying(input: impl Into<Input>) -> Self {
        Self::start(Machine::speaking(Language::English), DESKTOP, [input.into()])
    }

    /// Starts the game, with these inputs behind it.
    pub(crate) fn start(
        machine: Machine,
        screen: Vec2,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Self {
        let now = Moment::ORIGIN;
        let mut session = Session::start(machine.platform(), now);
        inputs.into_iter().for_each(|input| session.send(input, now));
        session.save_and_wait();
        let zoom = zoom_for(screen);
        let harness = Harness::builder()
            .with_size(screen / zoom)
            .with_pixels_per_point(zoom)
            .with_max_steps(12)
            .with_context_setup(install)
            .build_ui_state(
                |ui, Running { window, now }| {
                    window.update(ui.ctx(), *now);
                    window.show(ui);
                },
                Running { window: Window::new(session), now },
            );
        Self { harness, machine }
    }

    /// Ends the program, and gives back the machine to start it on again.
    pub(crate) fn switch_off(self) -> Machine {
        drop(self.harness);
        self.machine
    }

    pub(crate) fn restart(self) -> Self {
        Self::start(self.switch_off(), DESKTOP, [])
    }

    pub(crate) fn window(&self) -> &Window {
        &self.harness.state().window
    }

    pub(crate) fn session(&self) -> &Session {
        self.window().session()
    }

    pub(crate) fn board(&self) -> &Board {
        self.session().game().board()
    }

    /// Where a cell of the board on show is.
    pub(crate) fn place_of(&self, cell: Cell) -> Place {
        let (row, column) = self.session().board().size().row_and_column(cell);
        (row + 1, column + 1)
    }

    /// Panics unless the puzzle has exactly one.
    pub(crate) fn solution(&self) -> Grid {
        match Sat.verdict(&Puzzle::classic(self.board().givens().clone()), &Watch::default()) {
            Ok(Verdict::Unique(solution)) => solution,
            other => panic!("the puzzle has no single solution: {other:?}"),
        }
    }

    /// Draws until the picture is still.
    pub(crate) fn settle(&mut self) {
        self.harness.run();
    }

    /// Lets time pass on a machine that is awake.
    pub(crate) fn wait(&mut self, time: Duration) {
        let ctx = self.harness.ctx.clone();
        let Running { window, now } = self.harness.state_mut();
        let end = *now + time;
        while *now < end {
            *now = end.min(*now + Duration::from_secs(1));
            window.update(&ctx, *now);
        }
        self.settle();
    }

    /// Lets time pass without the program running.
    pub(crate) fn suspend(&mut self, time: Duration) {
        let now = &mut self.harness.state_mut().now;
        *now = *now + time;
        self.settle();
    }

    /// Draws until these words show. Saves are written on a thread, which no test can step.
    pub(crate) fn watch_for(&mut self, words: &str) {
        let start = Instant::now();
        while !self.sees_part(words) {
            assert!(start.elapsed() < Duration::from_secs(20), "{words:?} never showed");
            self.settle();
        }
        self.settle();
    }

    /// Gives the game an input without the window's controls.
    pub(crate) fn tell(&mut self, input: impl Into<Input>) {
        self.harness.state_mut().window.send(input);
        self.settle();
    }

    pub(crate) fn delete_stored_games(&mut self) {
        assert!(self.harness.state_mut().window.is_safe_to_leave());
        std::fs::remove_dir_all(self.machine.path(".data/games")).expect("a working disk");
        self.tell(Input::RefreshHistory);
    }

    /// egui empties its cache of glyphs when the limit on a texture changes.
    pub(crate) fn forget_glyphs(&mut self) {
        for side in [4096, 2048] {
            self.harness.input_mut().max_texture_side = Some(side);
            self.settle();
        }
    }

    /// A debug build of egui keeps the name of every id, and drops the stale ones at ten thousand.
    pub(crate) fn forget_id_names(&mut self) {
        for number in 0..=10_000 {
            let _ = (Id::unique(number), IdSalt::new(number));
        }
        self.harness.run_steps(3);
    }

    pub(crate) fn set_minimised(&mut self, is_minimised: bool) {
        self.viewport().minimized = Some(is_minimised);
        self.settle();
    }

    pub(crate) fn set_focused(&mut self, is_focused: bool) {
        self.harness.input_mut().focused = is_focused;
        self.settle();
    }

    pub(crate) fn set_system_theme(&mut self, theme: egui::Theme) {
        self.harness.input_mut().system_theme = Some(theme);
        self.settle();
    }

    pub(crate) fn set_system_reduces_motion(&mut self, is_reduced: bool) {
        self.harness.state_mut().window.set_system_reduces_motion(is_reduced);
        self.settle();
    }

    /// Presses the browser's Back. Whether the game had a use for it.
    pub(crate) fn go_back(&mut self) -> bool {
        let ctx = self.ctx().clone();
        let window = &mut self.harness.state_mut().window;
        let is_taken = window.can_go_back(&ctx);
        window.go_back(&ctx);
        self.settle();
        is_taken
    }

    /// Clicks the system's close button. Whether the window goes.
    pub(crate) fn close_window(&mut self) -> bool {
        self.viewport().events.push(ViewportEvent::Close);
        self.harness.step();
        let is_kept = self.commands().contains(&egui::ViewportCommand::CancelClose);
        if is_kept {
            self.settle();
        }
        !is_kept
    }

    fn viewport(&mut self) -> &mut ViewportInfo {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default()
    }
}

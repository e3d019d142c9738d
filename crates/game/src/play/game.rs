use std::time::Duration;

use ninefold_grid::{Cell, Digit, DigitSet, Grid, House};

use super::{Board, Clock, Edit, Layer, Log, Record, RecordKind};
use crate::{Difficulty, Moment};

/// One puzzle being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    difficulty: Option<Difficulty>,
    log: Log,
    clock: Clock,
    phase: Phase,
}

/// Where a game stands. The clock runs, and the board takes edits, only while `Playing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Under way.
    Playing,
    /// Stopped, with the board hidden.
    Paused,
    /// Stopped at its limit.
    TimeUp,
    /// Solved by the player.
    Won,
    /// Ended by showing the solution.
    Revealed,
}

impl Phase {
    /// Whether the game can never go on.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Revealed)
    }
}

/// Something done to a game. One that the rules do not allow does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Writes the digit, or erases it if it is there already.
    Enter(Cell, Digit),
    /// Adds or removes a pencil mark in a cell with no digit.
    Note(Cell, Digit),
    /// Clears the digit, or else the pencil marks.
    Erase(Cell),
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Stops the clock.
    Pause,
    /// Starts it again.
    Resume,
    /// Drops the limit once time is up.
    GoOnUntimed,
    /// Fills the board with this solution and ends the game.
    Reveal(Grid),
}

/// Something that a front end may want to celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A digit was written here.
    Entered(Cell),
    /// The digit written here completed this house.
    Completed(Cell, &'static House),
    /// The digit written here won the game.
    Won(Cell),
}

impl Game {
    /// Starts a game, with its clock running.
    pub fn new(puzzle: Grid, limit: Option<Duration>, now: Moment) -> Self {
        let mut game = Self::unplayed(puzzle, Clock::stopped(Duration::ZERO, limit));
        game.apply(Action::Resume, now);
        game
    }

    /// The same game, known to be this hard.
    #[must_use]
    pub fn rated(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    fn unplayed(puzzle: Grid, clock: Clock) -> Self {
        Self {
            board: Board::new(puzzle),
            difficulty: None,
            log: Log::default(),
            clock,
            phase: Phase::Paused,
        }
    }

    /// Rebuilds a stopped game from its records, unless they could not have happened.
    pub(crate) fn replay(puzzle: Grid, records: Vec<Record>, clock: Clock) -> Option<Self> {
        let mut game = Self::unplayed(puzzle, clock);
        for record in records {
            if game.phase.is_over() || !game.log.accepts(&record) {
                return None;
            }
            for edit in &record.edits {
                game.board.accepts(edit).then(|| game.board.apply(edit))?;
            }
            game.finish(record, Moment::ORIGIN);
        }
        if !game.phase.is_over() && game.clock.has_run_out(Moment::ORIGIN) {
            game.phase = Phase::TimeUp;
        }
        Some(game)
    }

    /// What is on the board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How hard the puzzle is, unless it came from a save that does not say.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The time played.
    pub fn elapsed(&self, now: Moment) -> Duration {
        self.clock.elapsed(now)
    }

    /// The time allowed, if the game is timed.
    pub fn limit(&self) -> Option<Duration> {
        self.clock.limit
    }

    /// The time left, if the game is timed.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        self.clock.left(now)
    }

    /// Whether [`Action::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.phase == Phase::Playing && self.log.can_undo()
    }

    /// Whether [`Action::Redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.phase == Phase::Playing && self.log.can_redo()
    }

    /// Whether the player has put work into it that could still be finished.
    pub fn is_under_way(&self) -> bool {
        !self.phase.is_over() && !self.records().is_empty()
    }

    pub(crate) fn records(&self) -> &[Record] {
        self.log.records()
    }

    /// Lets time pass, which may use up the limit.
    pub fn tick(&mut self, now: Moment) {
        if self.phase == Phase::Playing && self.clock.has_run_out(now) {
            self.enter_phase(Phase::TimeUp, now);
        }
    }

    /// Carries out an action.
    pub fn apply(&mut self, action: Action, now: Moment) -> Vec<Event> {
        self.tick(now);
        match (self.phase, action) {
            (Phase::Playing, Action::Pause) => self.enter_phase(Phase::Paused, now),
            (Phase::Paused, Action::Resume) => self.enter_phase(Phase::Playing, now),
            (Phase::TimeUp, Action::GoOnUntimed) => {
                self.clock.limit = None;
                self.enter_phase(Phase::Playing, now);
            }
            (phase, Action::Reveal(solution))
                if !phase.is_over() && solution.solves(self.board.givens()) =>
            {
                let edits = solution.filled().filter_map(|(cell, digit)| {
                    self.board.edit_to(cell, Layer::Digit, digit.into())
                });
                self.record(RecordKind::Reveal, edits.collect(), now);
            }
            (Phase::Playing, Action::Undo) => {
                return self.record(RecordKind::Undo, self.log.undo_edits(), now);
            }
            (Phase::Playing, Action::Redo) => {
                return self.record(RecordKind::Redo, self.log.redo_edits(), now);
            }
            (Phase::Playing, action) => {
                return self.record(
                    RecordKind::Move,
                    self.edit_for(&action).into_iter().collect(),
                    now,
                );
            }
            _ => {}
        }
        Vec::new()
    }

    fn edit_for(&self, action: &Action) -> Option<Edit> {
        let board = &self.board;
        match *action {
            Action::Enter(cell, digit) => board.edit_to(
                cell,
                Layer::Digit,
                DigitSet::from(digit) - board.content(cell, Layer::Digit),
            ),
            Action::Note(cell, digit) if board.digits()[cell].is_none() => {
                board.edit_to(cell, Layer::Centre, board.notes(cell) ^ digit)
            }
            Action::Erase(cell) => [Layer::Digit, Layer::Centre]
                .into_iter()
                .find_map(|layer| board.edit_to(cell, layer, DigitSet::EMPTY)),
            _ => None,
        }
    }

    fn record(&mut self, kind: RecordKind, edits: Vec<Edit>, now: Moment) -> Vec<Event> {
        if edits.is_empty() {
            return Vec::new();
        }
        edits.iter().for_each(|edit| self.board.apply(edit));
        let written =
            edits.iter().find(|edit| edit.layer == Layer::Digit && !edit.after.is_empty());
        let written = written.map(|edit| edit.cell);
        // Whole milliseconds are what a save keeps.
        let at =
            Duration::from_millis(self.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX));
        self.finish(Record { at, kind, edits }, now);
        written.map_or_else(Vec::new, |cell| self.events_of_entry(cell))
    }

    /// Logs a record whose edits are on the board, and ends the game if they fill it.
    fn finish(&mut self, record: Record, now: Moment) {
        if self.board.digits().is_solved() {
            self.enter_phase(
                if record.kind == RecordKind::Reveal { Phase::Revealed } else { Phase::Won },
                now,
            );
        }
        self.log.push(record);
    }

    fn events_of_entry(&self, cell: Cell) -> Vec<Event> {
        if self.phase == Phase::Won {
            return vec![Event::Entered(cell), Event::Won(cell)];
        }
        let is_sound =
            |house: &House| house.cells().iter().all(|&cell| !self.board.is_in_conflict(cell));
        let houses = self.board.size().layout().houses_of(cell);
        let completed =
            houses.filter(|house| self.board.digits().completes(house) && is_sound(house));
        [Event::Entered(cell)]
            .into_iter()
            .chain(completed.map(|house| Event::Completed(cell, house)))
            .collect()
    }

    fn enter_phase(&mut self, phase: Phase, now: Moment) {
        self.phase = phase;
        if phase == Phase::Playing { self.clock.start(now) } else { self.clock.stop(now) }
    }
}

use std::time::Duration;

use ninefold_formats::Progress;
use ninefold_grid::{Cell, CellSet};
use ninefold_rules::Puzzle;

use super::changes::Changes;
use super::{Action, Board, Clock, Edit, Filter, Log, Particulars, Record, RecordKind};
use crate::{Difficulty, Moment, Rival};

/// One puzzle being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) title: Option<String>,
    pub(crate) particulars: Particulars,
    pub(crate) rival: Option<Rival>,
    pub(crate) filter: Option<Filter>,
    board: Board,
    log: Log,
    clock: Clock,
    phase: Phase,
}

/// Where a game stands. The clock may run, and the board takes edits, only while `Playing`.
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

/// Something that a front end may want to celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A digit was written here.
    Entered(Cell),
    /// The digit written here completed the house of these cells.
    Completed(Cell, CellSet),
    /// The digit written here won the game.
    Won(Cell),
}

impl Game {
    /// Starts a game, with its clock running.
    pub fn new(puzzle: Puzzle, limit: Option<Duration>, now: Moment) -> Self {
        let mut game = Self::unplayed(puzzle, Clock::stopped(Duration::ZERO, limit));
        game.cover(false, now);
        game
    }

    /// The same game, known to be this hard.
    #[must_use]
    pub fn rated(mut self, difficulty: Difficulty) -> Self {
        self.particulars.difficulty = Some(difficulty);
        self
    }

    /// An unplayed game, taken to where another program left it. One that was finished there is
    /// played afresh. Its time cannot be a best time, since we did not see it played.
    pub(crate) fn carried_on(mut self, progress: &Progress, now: Moment) -> Self {
        let edits = Changes::edits(&self.board, &self.log, |changes| changes.import(progress));
        if !edits.is_empty() && !self.board.rules().is_solved(&progress.digits) {
            // A year is longer than anyone has played, and keeps all sums of times far from overflow.
            let elapsed = progress.elapsed.unwrap_or_default().as_secs().min(365 * 24 * 3600);
            self.clock = Clock::stopped(Duration::from_secs(elapsed), self.limit());
            self.clock.lift_limit();
            self.clock.start(now);
            self.record(RecordKind::Import, edits, now);
            self.particulars.is_repeat = true;
        }
        self
    }

    /// A position to draw on, with no clock.
    pub(crate) fn at(board: Board) -> Self {
        let puzzle = board.puzzle().clone();
        Self { board, ..Self::unplayed(puzzle, Clock::stopped(Duration::ZERO, None)) }
    }

    fn unplayed(puzzle: Puzzle, clock: Clock) -> Self {
        Self {
            title: None,
            particulars: Particulars::default(),
            rival: None,
            filter: None,
            board: Board::new(puzzle),
            log: Log::default(),
            clock,
            phase: Phase::Playing,
        }
    }

    /// Rebuilds a game, with its clock stopped, from its records, unless they could not have happened.
    pub(crate) fn replay(puzzle: Puzzle, records: Vec<Record>, clock: Clock) -> Option<Self> {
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

    /// Its level, its day, and the help that the player had.
    pub fn particulars(&self) -> &Particulars {
        &self.particulars
    }

    /// The name that its file gave the puzzle.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The paced opponent, if the player is racing one.
    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// The cells written in since the bookmark, while a line is being tried.
    pub fn on_trial(&self) -> Option<CellSet> {
        let written = self.log.line().filter(|_| !self.phase.is_over())?.filter_map(Edit::entry);
        Some(
            written
                .map(|entry| entry.cell)
                .filter(|&cell| self.board.digits()[cell].is_some())
                .collect(),
        )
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

    /// The limit that it began with, though the player may have gone on untimed.
    pub(crate) fn first_limit(&self) -> Option<Duration> {
        self.clock.limit.or(self.clock.lifted_limit)
    }

    /// Whether its clock is going.
    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    /// The player's entries that are in no conflict, and the blanks of the puzzle. A solution that
    /// was shown is not the player's work.
    pub fn progress(&self) -> (usize, usize) {
        match self.records().last().filter(|_| self.phase == Phase::Revealed) {
            None => self.board.progress(),
            Some(reveal) => {
                let mut own = self.board.clone();
                reveal.edits.iter().rev().for_each(|edit| own.apply(&edit.reversed()));
                own.progress()
            }
        }
    }

    /// The same, from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        let (done, blanks) = self.progress();
        done as f32 / blanks.max(1) as f32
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
    pub(crate) fn is_under_way(&self) -> bool {
        !self.phase.is_over() && !self.records().is_empty()
    }

    pub(crate) fn records(&self) -> &[Record] {
        self.log.records()
    }

    /// Whether it is that game, as it was or played further.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.board.puzzle() == earlier.board.puzzle()
            && self.records().starts_with(earlier.records())
    }

    /// How many of the moves in force came before the one that wrote this cell's entry.
    pub(crate) fn moves_before_entry(&self, cell: Cell) -> Option<usize> {
        let writes_it = |edit: &Edit| edit.cell == cell && edit.entry().is_some();
        self.log.in_force().iter().rposition(|record| record.edits.iter().any(writes_it))
    }

    /// Lets time pass, which may use up the limit.
    pub fn tick(&mut self, now: Moment) {
        if self.phase == Phase::Playing && self.clock.has_run_out(now) {
            self.enter_phase(Phase::TimeUp, now);
        }
    }

    /// Stops the clock while something covers the board, or lets it go on. This is no pause: the
    /// player need not end it, and a save does not keep it.
    pub fn cover(&mut self, is_covered: bool, now: Moment) {
        self.tick(now);
        match self.phase {
            Phase::Playing if !is_covered => self.clock.start(now),
            _ => self.clock.stop(now),
        }
    }

    /// Carries out an action.
    pub fn apply(&mut self, action: Action, now: Moment) -> Vec<Event> {
        self.tick(now);
        match (self.phase, action) {
            (Phase::Playing, Action::Pause) => self.enter_phase(Phase::Paused, now),
            (Phase::Paused, Action::Resume) => self.enter_phase(Phase::Playing, now),
            (Phase::TimeUp, Action::GoOnUntimed) => {
                self.clock.lift_limit();
                self.enter_phase(Phase::Playing, now);
            }
            (phase, Action::Reveal(solution))
                if !phase.is_over() && self.board.puzzle().is_solved_by(&solution) =>
            {
                self.make(RecordKind::Reveal, |changes| changes.reveal(&solution), now);
            }
            (Phase::Playing, action) => return self.play(action, now),
            _ => {}
        }
        Vec::new()
    }

    fn play(&mut self, action: Action, now: Moment) -> Vec<Event> {
        use RecordKind::{Back, Bookmark, Fill, Hint, Keep, Move, Redo, Undo};
        match action {
            Action::Write(mode, cells, digit, upkeep) => {
                self.make(Move, |changes| changes.write(mode, cells, digit, upkeep), now)
            }
            Action::Erase(mode, cells) => {
                self.make(Move, |changes| changes.erase(mode, cells), now)
            }
            Action::FillNotes => {
                self.record(Fill, Changes::edits(&self.board, &self.log, Changes::fill_notes), now)
            }
            Action::Refill(cell) => self.make(Fill, |changes| changes.refill(cell), now),
            Action::Follow(step, upkeep) => {
                self.make(Hint, |changes| changes.follow(&step, upkeep), now)
            }
            Action::Draw(candidates, sketch) => {
                self.make(Move, |changes| changes.draw(&candidates, sketch), now)
            }
            Action::RubOut(cells, digits) => {
                self.make(Move, |changes| changes.rub_out(cells, digits), now)
            }
            Action::Highlight(filter) => {
                self.filter = filter;
                Vec::new()
            }
            Action::Bookmark => self.record(Bookmark, Vec::new(), now),
            Action::KeepLine => self.record(Keep, Vec::new(), now),
            Action::BackToBookmark => self.record(Back, self.log.back_edits(), now),
            Action::Undo => self.record(Undo, self.log.undo_edits(), now),
            Action::Redo => self.record(Redo, self.log.redo_edits(), now),
            Action::Rewind(solution) if self.board.puzzle().is_solved_by(&solution) => {
                while self.can_undo() && !self.board.mistakes(&solution).is_empty() {
                    self.record(Undo, self.log.undo_edits(), now);
                }
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn make(
        &mut self,
        kind: RecordKind,
        work: impl FnOnce(&mut Changes<'_>),
        now: Moment,
    ) -> Vec<Event> {
        let edits = Changes::edits(&self.board, &self.log, work);
        self.record(kind, edits, now)
    }

    fn record(&mut self, kind: RecordKind, edits: Vec<Edit>, now: Moment) -> Vec<Event> {
        // Whole milliseconds are what a save keeps.
        let at =
            Duration::from_millis(self.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX));
        let record = Record { at, kind, edits };
        if !self.log.accepts(&record) {
            return Vec::new();
        }
        record.edits.iter().for_each(|edit| self.board.apply(edit));
        let written =
            record.edits.iter().find_map(Edit::entry).filter(|_| kind != RecordKind::Back);
        self.finish(record, now);
        written.map_or_else(Vec::new, |entry| self.events_of_entry(entry.cell))
    }

    /// Logs a record whose edits are on the board, and ends the game if they fill it.
    fn finish(&mut self, record: Record, now: Moment) {
        if self.board.rules().is_solved(self.board.digits()) {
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
            |&cell: &Cell| self.board.digits()[cell].is_some() && !self.board.is_in_conflict(cell);
        let houses = self.board.rules().houses().filter(|house| house.contains(&cell));
        let completed = houses.filter(|house| house.iter().all(is_sound));
        [Event::Entered(cell)]
            .into_iter()
            .chain(completed.map(|house| Event::Completed(cell, house.iter().copied().collect())))
            .collect()
    }

    fn enter_phase(&mut self, phase: Phase, now: Moment) {
        self.phase = phase;
        if phase == Phase::Playing { self.clock.start(now) } else { self.clock.stop(now) }
    }
}

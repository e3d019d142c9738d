//! What each input does.

use std::path::PathBuf;

use ninefold_generate::Seed;
use ninefold_grid::Cell;
use rand::RngExt;

use super::{Comparison, Input, Mode, Notice, Question, Race, SavedCopy, Session, Task};
use crate::store::save_as;
use crate::{Action, Moment, Opened, Phase};

impl Session {
    /// Does what the player asks.
    pub fn send(&mut self, input: Input, now: Moment) {
        self.tick(now);
        if input.leaves_game() && !self.is_safe_to_leave() {
            self.question = Some(Question::LeaveUnsaved(input));
        } else {
            self.respond(input);
        }
        self.collect_work();
    }

    fn respond(&mut self, input: Input) {
        match input {
            Input::Select(cell) => self.select(cell),
            Input::Move(direction) => {
                self.select(self.pen.neighbour(self.game.board().size(), direction))
            }
            Input::SetMode(mode) => self.pen.mode = mode,
            Input::Write(digit) => self.act_on_selection(self.pen.write(digit, self.pen.mode)),
            Input::Note(digit) => self.act_on_selection(self.pen.write(digit, Mode::Note)),
            Input::Erase => self.act_on_selection(self.pen.cell.map(Action::Erase)),
            Input::Undo => self.retrace(Action::Undo),
            Input::Redo => self.retrace(Action::Redo),
            Input::Pause => self.act(Action::Pause),
            Input::Resume => self.act(Action::Resume),
            Input::GoOnUntimed => self.act(Action::GoOnUntimed),
            Input::NewGame => self.make_puzzle(),
            Input::Open(path) => match Opened::from_file(&path) {
                Ok(opened) => self.play(path, opened),
                Err(cause) => self.notices.push_back(Notice::CannotOpen(path, cause)),
            },
            Input::Play(source, opened) => self.play(source, opened),
            Input::TakeUp(name) => match self.shelf.take(&name) {
                Ok(game) => self.put_on_board(game),
                Err(cause) => {
                    self.notices.push_back(Notice::CannotOpen(self.shelf.locate(&name), cause))
                }
            },
            Input::SaveAs(path) => self.save_copy(path),
            Input::Quit => self.has_quit = true,
            Input::StartRace => {
                let puzzle = self.game.board().givens().clone();
                self.race = Some(Race::start(self.runner.as_ref(), self.solver(), puzzle));
            }
            Input::StopRace => self.race = None,
            Input::Compare => {
                self.comparison =
                    Some(Comparison::new(&self.solvers, self.game.board().givens().clone()))
            }
            Input::StopComparing => self.comparison = None,
            Input::AddSolver(path) => self.add_solver(path),
            Input::RemoveSolver(file) => self.question = Some(Question::RemoveSolver(file)),
            Input::ShowSolution if self.game.phase().is_over() => {}
            Input::ShowSolution => self.question = Some(Question::ShowSolution),
            Input::Set(settings) => {
                self.shelf.write_settings(&settings);
                self.settings = settings;
            }
            Input::Confirm => self.answer(true),
            Input::Dismiss => self.answer(false),
        }
    }

    fn select(&mut self, cell: Option<Cell>) {
        if self.game.phase() != Phase::Paused {
            self.pen.cell = cell.filter(|cell| cell.index() < self.game.board().size().area());
        }
    }

    fn act_on_selection(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.act(action);
        }
    }

    /// Undoes or redoes, and goes to the cell that changed so that the player sees which it was.
    fn retrace(&mut self, action: Action) {
        let known = self.game.records().len();
        self.act(action);
        if let Some(edit) = self.game.records().get(known).and_then(|record| record.edits.first()) {
            self.pen.cell = Some(edit.cell);
        }
    }

    fn make_puzzle(&mut self) {
        let seed = Seed::new(self.random.random());
        self.question = None;
        self.task =
            Some(Task::make(self.runner.as_ref(), &self.settings, self.solver(), seed, self.now));
    }

    fn play(&mut self, source: PathBuf, opened: Opened) {
        match opened {
            Opened::Saved(game) => self.play_new(*game),
            Opened::Puzzle(puzzle) => {
                self.task = Some(Task::check(self.runner.as_ref(), source, puzzle, self.now))
            }
        }
    }

    fn save_copy(&mut self, path: PathBuf) {
        match save_as(&path, &self.game, self.now) {
            Ok(()) => {
                self.last_copy =
                    Some(SavedCopy { path, at: self.now, records: self.game.records().len() })
            }
            Err(cause) => self.notices.push_back(Notice::CannotSave(path, cause)),
        }
    }

    fn is_safe_to_leave(&mut self) -> bool {
        self.save_and_wait();
        let has_copy =
            self.last_copy.as_ref().is_some_and(|copy| copy.records == self.game.records().len());
        !self.is_unsaved() || has_copy || !self.game.is_under_way()
    }

    /// Answers the prompt, in the order of precedence that [`Session::prompt`] has.
    fn answer(&mut self, is_yes: bool) {
        if self.notices.pop_front().is_some() {
            return;
        }
        match (self.question.take(), is_yes) {
            (Some(Question::LeaveUnsaved(input)), true) => self.respond(input),
            (Some(Question::ShowSolution), true) => {
                let puzzle = self.game.board().givens().clone();
                self.task =
                    Some(Task::solve(self.runner.as_ref(), self.solver(), puzzle, self.now));
            }
            (Some(Question::RemoveSolver(file)), true) => self.remove_solver(&file),
            (None, false) => self.task = None,
            _ => {}
        }
    }
}

//! What each input does.

use std::path::PathBuf;

use super::opening::Source;
use super::sharing::Destination;
use super::{Comparison, Input, Notice, Question, Race, Scene, Session, Task, TaskKind};
use crate::proper::FindSolution;
use crate::store::save_as;
use crate::{Action, Moment, Settings};

impl Session {
    /// Does what the player asks.
    pub fn send(&mut self, input: Input, now: Moment) {
        self.tick(now);
        if !matches!(input, Input::Figure(..)) {
            self.settle_leading_one();
        }
        let Some(input) =
            (if input == Input::Proceed { self.meaning_of_proceed() } else { Some(input) })
        else {
            return;
        };
        if input.leaves_game() && !self.is_safe_to_leave() {
            self.question = Some(Question::LeaveUnsaved(input));
        } else {
            self.respond(input);
        }
        self.retry_solving();
        self.collect_work();
    }

    pub(super) fn respond(&mut self, input: Input) {
        if input.starts_task() {
            self.last_request = Some(input.clone());
        }
        let puzzle = || self.game.board().givens().clone();
        match input {
            Input::Select(cell) => self.select(cell),
            Input::Move(direction) => {
                self.select(self.pen.neighbour(self.board().size(), direction))
            }
            Input::Gesture(gesture) => self.gesture(gesture),
            Input::SetMode(mode) => self.pen.mode = mode,
            Input::WriteAs(mode, digit) => self.type_digit(mode, digit),
            Input::Figure(mode, figure) => self.type_figure(mode, figure),
            Input::Pick(digit) => self.pick(digit),
            Input::Note(digit) => self.write(self.pen.note_mode(), digit),
            Input::Erase => self.erase_or_pick_eraser(),
            Input::PickEraser => self.pick_eraser(),
            Input::Backspace => self.backspace(),
            Input::Blank => _ = self.type_on(None),
            Input::FillNotes => self.act(Action::FillNotes),
            Input::Undo => self.retrace(Action::Undo),
            Input::Redo => self.retrace(Action::Redo),
            Input::Pause => self.act(Action::Pause),
            // Behind a study the game must neither end nor take the board back.
            Input::ShowSolution
            | Input::LookBack
            | Input::Rewind
            | Input::ApplyHint
            | Input::Restart
                if !self.studies.is_empty() => {}
            Input::LookBack if self.game.phase().is_over() => self.start_review(None),
            Input::LookBack | Input::Rewind => self.rewind(),
            Input::Resume => self.act(Action::Resume),
            Input::GoOnUntimed => self.act(Action::GoOnUntimed),

            Input::Hint => self.ask_hint(),
            Input::ApplyHint => self.apply_hint(),
            Input::NextLink => self.follow_link(true),
            Input::PreviousLink => self.follow_link(false),
            Input::Retry => self.retry(),
            Input::CloseTalk => self.close_talk(),
            Input::Tutorial => self.start_tutorial(),
            Input::Learn(technique) => self.learn(technique),
            Input::Practise(technique) => self.practise(technique),
            Input::Review(name) => self.start_review(name),
            Input::Replay(replay) => self.replay(replay),

            Input::NewGame => self.new_game(),
            Input::Daily => self.play_daily(),
            Input::Restart if self.game.is_under_way() => self.question = Some(Question::Restart),
            Input::Restart => self.restart(),
            Input::Open(path) => self.open(path),
            Input::Play(source, opened) => self.take_in(Source::File(source), Ok(opened)),
            Input::PlayUnnamed(opened) => {
                self.take_in(Source::Text(self.words().given_text()), Ok(opened))
            }
            Input::Paste(text) => self.paste(text),
            Input::OpenLink(link) => self.open_link(&link),
            Input::AskForPaste | Input::Proceed => {}
            Input::ShowCollection => self.show_collection(),
            Input::CloseCollection => self.close_collection(),
            Input::Choose(place) => self.choose_from_collection(place),
            Input::Edit(None) => self.edit(),
            Input::Edit(Some(puzzle)) => self.offer_to_editor(puzzle),
            Input::ClearEditor(size) => self.clear_editor(size),
            Input::AddGiven => self.add_given(),
            Input::PlayEdited => self.play_edited(),
            Input::TakeUp(name) => self.take_up(&name),
            Input::RefreshHistory => self.refresh_history(),
            Input::SaveAs(path) => match self.save_format() {
                Some(order) => self.export(order, Destination::File(path)),
                None => self.save_copy(path),
            },
            Input::Export(order, path) => self.export(order, Destination::File(path)),
            Input::Copy(order) => self.export(order, Destination::Clipboard(order.kind)),
            Input::Print(order, path) => self.print(order, path),
            Input::Quit => self.has_quit = true,

            Input::Challenge(strength) => {
                self.change_settings(Settings { rival: strength, ..self.settings.clone() });
                self.challenge(strength);
            }
            Input::DismissRival => {
                self.task.take_if(|task| task.kind == TaskKind::Pacing);
                self.keep_rival(false);
                self.game.rival = None;
                self.save();
            }
            Input::StartRace => {
                self.race = Some(Race::start(self.runner.as_ref(), self.solver(), puzzle()));
            }
            Input::StopRace => self.race = None,
            Input::Compare => self.comparison = Some(Comparison::new(&self.solvers, puzzle())),
            Input::StopComparing => self.comparison = None,
            Input::AddSolver(path) => self.add_solver(path),
            Input::RemoveSolver(file) => self.question = Some(Question::RemoveSolver(file)),
            Input::ShowSolution if self.game.phase().is_over() => {}
            Input::ShowSolution => self.question = Some(Question::ShowSolution),

            Input::Set(settings) => self.change_settings(settings),
            Input::Confirm => self.answer(true),
            Input::Dismiss => self.answer(false),
        }
    }

    fn meaning_of_proceed(&self) -> Option<Input> {
        match self.editor() {
            Some(editor) => self.meaning_of_enter(editor),
            None => self.talk()?.choices.into_iter().next().map(|(_, input)| input),
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        self.shelf.write_settings(&settings);
        self.pen.holds_eraser &= settings.digit_first;
        self.settings = settings;
    }

    pub(super) fn show_solution(&mut self) {
        let (puzzle, solver) = (self.game.board().givens().clone(), self.solver());
        self.task =
            Some(Task::solve(self.runner.as_ref(), FindSolution { puzzle, solver }, self.now));
    }

    fn refresh_history(&mut self) {
        self.history.refresh(self.runner.as_ref(), self.shelf.storage());
        self.note_game_in_hand();
    }

    fn save_copy(&mut self, path: PathBuf) {
        match save_as(self.files.as_ref(), &path, self.game_on_show(), self.now) {
            Ok(()) => {
                if !matches!(self.scene(), Scene::Review(_)) {
                    self.last_copy = Some((self.game.records().len(), path.clone()));
                }
                self.last_written = Some((path, self.now));
            }
            Err(cause) => self.notices.push_back(Notice::CannotSave(path, cause)),
        }
    }

    /// Saves the game, and says whether leaving it now would lose no move.
    pub fn is_safe_to_leave(&mut self) -> bool {
        self.save_and_wait();
        let has_copy = self
            .last_copy
            .as_ref()
            .is_some_and(|&(records, _)| records == self.game.records().len());
        !self.is_unsaved() || has_copy || !self.game.is_under_way()
    }
}

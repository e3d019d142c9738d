//! The game in hand, with its hint and its solution.

use std::time::Duration;

use ninefold_grid::{CellSet, Digit, Grid};
use ninefold_plan::Goal;
use ninefold_text::Words;

use super::{Scene, SceneKind};
use crate::coach::{Hint, Planned, Question, Remark};
use crate::context::Context;
use crate::job::Pending;
use crate::proper::{FindSolution, Unplayable};
use crate::{
    Action, Board, Game, Mode, Moment, Phase, Picture, Rival, SceneInput, Status, Summary, Talk,
    Upkeep, wording,
};

const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(3);

pub(crate) struct Play {
    game: Game,
    /// For the coach and for checking.
    solution: Pending<Result<Grid, Unplayable>>,
    hint: Option<Hint>,
    /// The plan of the last hint, which the next goes on with.
    plan: Option<Box<Planned>>,
    last_saved: Moment,
    has_just_ended: bool,
}

impl Play {
    pub(crate) fn new(game: Game, context: &Context) -> Self {
        let solution = Pending::start(context.runner(), FindSolution::of(game.board().puzzle()));
        Self {
            game,
            solution,
            hint: None,
            plan: None,
            last_saved: context.now,
            has_just_ended: false,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Lets time pass, with the clock stopped if the player cannot see the board.
    pub(crate) fn run_clock(&mut self, is_covered: bool, context: &mut Context) {
        let was_running = self.game.is_running();
        self.game.cover(is_covered, context.now);
        let is_due = context.now.since(self.last_saved) >= CLOCK_SAVE_INTERVAL;
        if was_running && (is_due || !self.game.is_running()) {
            self.save(context);
        }
    }

    /// Applies an action, and saves the game if that changed it.
    pub(crate) fn act(&mut self, action: Action, context: &mut Context) {
        let (phase, records, filter) =
            (self.game.phase(), self.game.records().len(), self.game.filter);
        context.events.extend(self.game.apply(action, context.now));
        if self.game.records().len() != records {
            self.game.particulars.last_played = Some(context.today());
            self.hint.take_if(|hint| !hint.still_holds(self.game.board()));
        } else if (self.game.phase(), self.game.filter) == (phase, filter) {
            return;
        }
        if self.game.phase() == Phase::Won {
            for earlier in context.history.finished_on(&self.game.board().puzzle().clone()) {
                self.game.particulars.is_repeat = true;
                self.game.particulars.is_spoiled |= earlier.status == Status::Revealed;
            }
        }
        self.save(context);
        if self.game.phase().is_over() {
            self.has_just_ended = true;
            self.note_in_history(context);
        }
    }

    /// Whether the game has ended since the last call.
    pub(super) fn take_ending(&mut self) -> bool {
        std::mem::take(&mut self.has_just_ended)
    }

    pub(crate) fn set_rival(&mut self, rival: Option<Rival>, context: &mut Context) {
        let keeps_rival = rival.is_some();
        if context.settings().keeps_rival != keeps_rival {
            context.store.change_settings(|settings| settings.keeps_rival = keeps_rival);
        }
        self.game.rival = rival;
        self.save(context);
    }

    pub(crate) fn save(&mut self, context: &mut Context) {
        context.store.write_game(&self.game, context.now);
        self.last_saved = context.now;
    }

    pub(crate) fn note_in_history(&self, context: &mut Context) {
        if let Some(name) = context.store.held() {
            context.history.note(Summary::of(name.to_owned(), &self.game, context.now));
        }
    }

    /// Called for each input and not each tick, since the work may well be lost again.
    pub(crate) fn retry_solving(&mut self, context: &Context) {
        if self.solution.is_lost() {
            self.solution =
                Pending::start(context.runner(), FindSolution::of(self.board().puzzle()));
        }
    }

    pub(super) fn close_hint(&mut self) {
        self.hint = None;
    }

    fn is_playing(&self) -> bool {
        self.game.phase() == Phase::Playing
    }

    fn solution(&self) -> Option<&Grid> {
        self.solution.result()?.as_ref().ok()
    }

    fn hint_on_show(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|_| self.is_playing())
    }

    fn ask_hint(&mut self, context: &mut Context) {
        if self.hint.as_ref().is_some_and(Hint::is_lost) {
            self.ask_again(context);
        } else if !self.hint.as_mut().is_some_and(Hint::advance) {
            self.ask(Question::Next(self.plan.clone()), context);
        }
    }

    /// The player who wants another plan wants to hear as much of it as of the last.
    fn ask_another(&mut self, context: &mut Context) -> Option<()> {
        let last = self.hint.as_ref()?;
        let stage = last.stage;
        self.ask(last.another()?, context);
        self.hint.as_mut().map(|hint| hint.stage = stage)
    }

    fn ask(&mut self, question: Question, context: &mut Context) {
        self.count_help(context);
        self.hint =
            Some(Hint::ask(context.runner(), &self.game, self.solution().cloned(), question));
    }

    /// A hint that was lost was counted when it was first asked for.
    fn ask_again(&mut self, context: &Context) {
        if let Some(lost) = self.hint.take_if(|hint| hint.is_lost()) {
            self.hint = Some(Hint::ask(
                context.runner(),
                &self.game,
                self.solution().cloned(),
                lost.question,
            ));
        }
    }

    fn rewind(&mut self, context: &mut Context) -> Option<CellSet> {
        let known = self.game.records().len();
        let (remark, changed) = match self.solution.result() {
            None if self.solution.is_lost() => (Remark::RewindLost, None),
            None => return None,
            Some(Err(_)) => (Remark::Improper, None),
            Some(Ok(solution)) => {
                let changed = self.retrace(Action::Rewind(solution.clone()), context);
                self.count_help(context);
                match self.game.records().len() - known {
                    0 => (Remark::NoMistake, changed),
                    moves => (Remark::Rewound(moves), changed),
                }
            }
        };
        self.hint = Some(Hint::remarking(remark, self.board()));
        changed
    }

    fn count_help(&mut self, context: &mut Context) {
        self.game.particulars.hints = self.game.particulars.hints.saturating_add(1);
        self.save(context);
    }

    /// Undoes or redoes. Gives the cells that changed, so that the player sees which they were.
    fn retrace(&mut self, action: Action, context: &mut Context) -> Option<CellSet> {
        let known = self.game.records().len();
        self.act(action, context);
        let edits = &self.game.records()[known..].last()?.edits;
        let of_entries = edits.iter().filter(|edit| edit.layer == Mode::Digit.layer());
        let mut cells: CellSet = of_entries.map(|edit| edit.cell).collect();
        if cells.is_empty() {
            cells = edits.iter().map(|edit| edit.cell).collect();
        }
        // Filling the notes touches the whole board, and choosing all of it would help nobody.
        (cells.len() <= self.board().size().side()).then_some(cells)
    }
}

impl Scene for Play {
    fn kind(&self) -> SceneKind<'_> {
        SceneKind::Play
    }

    fn title(&self, words: &Words) -> String {
        wording::game_title(&self.game, words)
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn picture(&self, context: &Context) -> Picture {
        self.hint_on_show()
            .map(|hint| hint.picture(context.voice(self.board().rules())))
            .unwrap_or_default()
    }

    fn talk(&self, context: &Context, chosen: CellSet) -> Option<Talk> {
        let empty_cell = self.board().lone_blank(chosen);
        self.hint_on_show().map(|hint| hint.talk(context.voice(self.board().rules()), empty_cell))
    }

    fn game(&self, context: &Context) -> Option<(&Game, Duration)> {
        Some((&self.game, self.game.elapsed(context.now)))
    }

    fn mistakes(&self, context: &Context) -> CellSet {
        let solution = self.solution().filter(|_| context.settings().check_against_solution);
        solution.map_or(CellSet::EMPTY, |solution| self.board().mistakes(solution))
    }

    fn is_hidden(&self) -> bool {
        self.game.phase() == Phase::Paused
    }

    fn takes_digits(&self) -> bool {
        self.is_playing()
    }

    fn can_undo_and_redo(&self) -> (bool, bool) {
        (self.game.can_undo(), self.game.can_redo())
    }

    fn worked_on(&self) -> Option<&Game> {
        self.is_playing().then_some(&self.game)
    }

    fn work(&mut self, action: Action, context: &mut Context) {
        self.act(action, context);
    }

    fn write(&mut self, mode: Mode, cells: CellSet, digit: Digit, context: &mut Context) {
        let upkeep = if mode == Mode::Digit { context.settings().upkeep() } else { Upkeep::ByHand };
        self.act(Action::Write(mode, cells, digit, upkeep), context);
    }

    fn erase(&mut self, mode: Mode, cells: CellSet, context: &mut Context) {
        self.act(Action::Erase(mode, cells), context);
    }

    fn respond(&mut self, input: SceneInput, context: &mut Context) -> Option<CellSet> {
        match input {
            SceneInput::Resume => self.act(Action::Resume, context),
            SceneInput::GoOnUntimed => self.act(Action::GoOnUntimed, context),
            _ if !self.is_playing() => {}
            SceneInput::Undo => return self.retrace(Action::Undo, context),
            SceneInput::Redo => return self.retrace(Action::Redo, context),
            SceneInput::Rewind => return self.rewind(context),
            SceneInput::FillNotes => self.act(Action::FillNotes, context),
            SceneInput::Bookmark => self.act(Action::Bookmark, context),
            SceneInput::KeepLine => self.act(Action::KeepLine, context),
            SceneInput::BackToBookmark => self.act(Action::BackToBookmark, context),
            SceneInput::RubOutAll => self.act(Action::rub_out_all(self.board().size()), context),
            SceneInput::Pause => self.act(Action::Pause, context),
            SceneInput::Hint => self.ask_hint(context),
            SceneInput::AnotherHint => self.ask_another(context)?,
            SceneInput::AllSteps => self.ask(Question::AllSteps, context),
            SceneInput::WhyThisCell(cell)
                if self.board().digits().blanks().any(|it| it == cell) =>
            {
                self.ask(Question::Plan(Goal::Cell(cell), Vec::new()), context);
            }
            SceneInput::Retry => self.ask_again(context),
            SceneInput::ApplyHint => {
                let action = self.hint.as_ref()?.action(context.settings().upkeep())?;
                self.hint = None;
                self.act(action, context);
            }
            input => {
                self.hint.as_mut()?.respond(&input, context.voice(self.game.board().rules()))?
            }
        }
        None
    }

    fn poll(&mut self, context: &mut Context) {
        self.solution.poll();
        let voice = context.voice(self.game.board().rules());
        if let Some((plan, technique)) = self.hint.as_mut().and_then(|hint| hint.poll(voice)) {
            self.plan = Some(Box::new(plan.clone()));
            context.note_need(technique);
        }
    }

    fn is_waiting(&self) -> bool {
        self.hint.as_ref().is_some_and(Hint::is_thinking)
    }
}

//! One run of the program. It hands each input to the part that takes it, and carries out the
//! effects that come back. The other files of this folder only read it.

mod advice;
mod describing;
mod message;
mod reading;

use std::time::Duration;

use ninefold_picture::Image;

pub use self::advice::Advice;
pub use self::message::Message;
pub use self::reading::ClockReading;
use crate::context::Context;
use crate::daily::Daily;
use crate::deleting::{self, Deleted};
use crate::effect::{Effect, Source};
use crate::export::Export;
use crate::last_collection::LastCollection;
use crate::making::first_game;
use crate::merging::{self, Merged};
use crate::prompt_queue::PromptQueue;
use crate::scene::{Play, Scenes};
use crate::sharing::Sharing;
use crate::solver_panel::{SolverPanel, challenge};
use crate::starting::{self, NextPuzzle};
use crate::{
    Action, Cause, Draft, Editor, Event, Game, Input, LeaveInput, Level, Moment, Notice, Opened,
    PenInput, Platform, Prompt, SceneInput, ShareInput, SolverInput, Stored, StudyInput, WaitKind,
    first_steps, opening, scanning,
};

/// A running game is ticked every second, so a gap this long means that the machine slept.
const SLEEP_GAP: Duration = Duration::from_secs(5);

/// The state that a front end draws.
pub struct Session {
    context: Context,
    scenes: Scenes,
    prompts: PromptQueue,
    solver_panel: SolverPanel,
    next_puzzle: NextPuzzle,
    collection: LastCollection,
    sharing: Sharing,
    /// The last input that may have started slow work, for when that work is lost.
    last_request: Option<Input>,
    /// Whether a dialog of the front end's own is open.
    has_dialog: bool,
    is_greeting: bool,
    /// The last deleted last.
    deleted: Vec<Deleted>,
    has_quit: bool,
}

impl Session {
    /// Comes back to the game last in hand, or else starts an easy one.
    pub fn start(platform: Platform, now: Moment) -> Self {
        let mut context = Context::new(platform, now);
        let game = context.store.take_last().unwrap_or_else(|| first_game(&mut context));
        if game.rival().is_some() && !context.settings().keeps_rival {
            context.store.change_settings(|settings| settings.keeps_rival = true);
        }
        context.refresh_history();
        let mut session = Self {
            scenes: Scenes::new(Play::new(game, &context)),
            prompts: PromptQueue::default(),
            solver_panel: SolverPanel::new(&context),
            next_puzzle: NextPuzzle::default(),
            collection: LastCollection { list: None, bookmark: context.store.read_bookmark() },
            sharing: Sharing::default(),
            last_request: None,
            has_dialog: false,
            is_greeting: false,
            deleted: Vec::new(),
            has_quit: false,
            context,
        };
        session.prompts.notices.extend(session.context.store.take_notices());
        if session.collection.bookmark.as_ref().is_some_and(|it| it.open) {
            session.respond(Input::ShowCollection);
        }
        session.run_clock();
        session
    }

    /// Asks how much the player has played, if this is their first start and nothing else is asked of
    /// them. The clock waits for the answer, or for any move.
    pub fn greet(&mut self) {
        let is_busy =
            self.prompts.wait.is_some() || self.is_covered() || !self.scenes.is_play_on_show();
        self.is_greeting = !is_busy && first_steps::is_first_start(self.game(), &self.context);
        self.run_clock();
    }

    /// Lets time pass and collects finished work. While the game runs, call it at least once a second.
    pub fn tick(&mut self, now: Moment) {
        if now.since(self.context.now) > SLEEP_GAP && self.game().is_running() {
            self.scenes.writing(&mut self.context).settle_leading_figure();
            self.scenes.play.act(Action::Pause, &mut self.context);
        }
        self.context.now = now;
        self.run_clock();
        self.collect_work();
    }

    /// Does what the player asks.
    pub fn send(&mut self, input: impl Into<Input>, now: Moment) {
        let input = input.into();
        self.tick(now);
        if !matches!(input, Input::Pen(PenInput::Figure(..))) {
            self.scenes.writing(&mut self.context).settle_leading_figure();
        }
        self.respond(input);
        self.scenes.play.retry_solving(&self.context);
        self.collect_work();
    }

    /// Says whether a dialog of the front end's own covers the board, which stops the clock.
    pub fn set_dialog_open(&mut self, is_open: bool) {
        self.has_dialog = is_open;
        self.run_clock();
    }

    /// Saves, and waits until the game is on the disk or the write has failed.
    pub fn save_and_wait(&mut self) {
        self.scenes.play.save(&mut self.context);
        self.context.store.finish_writing();
    }

    /// Saves the game, and says whether leaving it now would lose no move.
    pub fn is_safe_to_leave(&mut self) -> bool {
        self.save_and_wait();
        !self.is_unsaved() || self.sharing.has_copy_of(self.game()) || !self.game().is_under_way()
    }

    /// What has happened on the board since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.context.events)
    }

    /// What has been made for the clipboard since the last call.
    pub fn take_copied(&mut self) -> Option<(Export, Vec<u8>)> {
        self.sharing.copied.take()
    }

    /// The clock runs only while the player can play.
    fn run_clock(&mut self) {
        let is_covered = self.is_covered() || self.is_greeting || !self.scenes.is_play_on_show();
        self.scenes.play.run_clock(is_covered, &mut self.context);
    }

    fn collect_work(&mut self) {
        self.context.history.poll();
        // A puzzle from outside waits for the history, which tells whether it was begun before.
        while (self.context.history.is_known() || !self.prompts.waits_for(WaitKind::Checking))
            && let Some((effect, began)) = self.prompts.poll()
        {
            self.carry_out(effect);
            // Work that follows from it is the same wait to the player, so its dialog stays.
            self.prompts.wait.iter_mut().for_each(|(_, start)| *start = began);
        }
        // While the player waits for something else, the next puzzle would only slow it down.
        if self.prompts.wait.is_none() {
            self.next_puzzle.prepare(&self.solver(), &mut self.context);
        }
        if self.scenes.poll(&mut self.context) {
            self.prompts.question = Some((Prompt::Won, Effect::None));
        }
        self.sharing.poll();
        self.collection.poll(&mut self.context);
        self.prompts.notices.extend(self.solver_panel.poll(&self.context));
        self.prompts.notices.extend(self.context.store.take_notices());
        self.run_clock();
    }

    fn respond(&mut self, input: Input) {
        if matches!(input, Input::Leave(_) | Input::Share(_) | Input::Solver(_)) {
            self.last_request = Some(input.clone());
        }
        // A window that is hidden pauses by itself, and a newcomer may well change the language first.
        self.is_greeting &=
            matches!(input, Input::Set(_) | Input::Dismiss | Input::Scene(SceneInput::Pause));
        if self.is_greeting && matches!(input, Input::Scene(_)) {
            return;
        }
        let effect = self.route(input);
        self.carry_out(effect);
    }

    fn route(&mut self, input: Input) -> Effect {
        let (solver, is_play_on_show) = (self.solver(), self.scenes.is_play_on_show());
        let Self { context, scenes, prompts, .. } = self;
        match input {
            Input::Pen(input) => scenes.writing(context).respond(input),
            Input::Scene(input) => scenes.respond(input, context),
            Input::Study(input) => return self.study(input),
            // Behind another scene the game must neither end nor take the board back.
            Input::Leave(LeaveInput::Restart) | Input::Solver(SolverInput::ShowSolution)
                if !is_play_on_show => {}
            Input::Leave(input) => {
                let (is_safe, leave) = (self.is_safe_to_leave(), Effect::Leave(input));
                return if is_safe { leave } else { leave.if_confirmed(Prompt::LeaveUnsaved) };
            }
            Input::Share(input) => {
                if matches!(input, ShareInput::BackUp(_)) {
                    scenes.play.save(context);
                    context.store.finish_writing();
                }
                return self.sharing.respond(input, scenes.on_show(), solver, context);
            }
            Input::Solver(input) => {
                return self.solver_panel.respond(input, scenes.play.game(), context);
            }
            Input::Proceed => {
                scenes.first_answer(context).into_iter().for_each(|it| self.respond(it))
            }
            Input::Answer(experience) => {
                experience.take(context).into_iter().for_each(|it| self.respond(it))
            }
            Input::Delete(name) => return self.delete(&name),
            Input::Undelete => match self.deleted.last().map(|game| game.restore(context)) {
                Some(Err(cause)) => {
                    return Effect::Tell(Notice::CannotStore(Stored::Game, None, cause));
                }
                _ => drop(self.deleted.pop()),
            },
            Input::CloseTalk => scenes.close(context),
            Input::AskForPaste | Input::AskForPicture => {}
            Input::AdjustCorners => {
                let framing = scenes.editor().and_then(Editor::scan).map(|it| it.framing.clone());
                return framing.map_or(Effect::None, scanning::ask_for_corners);
            }
            Input::ReadWithin(corners) => {
                let question = prompts.question.take_if(|it| matches!(it.0, Prompt::Corners(_)));
                if let Some((Prompt::Corners(framing), _)) = question {
                    return Effect::Scan(framing.image, Some(corners));
                }
            }
            Input::ShowCollection => {
                prompts.question = None;
                return self.collection.show(context);
            }
            Input::CloseCollection => self.collection.close(),
            Input::RefreshHistory => {
                context.refresh_history();
                scenes.play.note_in_history(context);
            }
            Input::Set(settings) => context.store.change_settings(|old| *old = settings),
            Input::Confirm if prompts.notices.front() == Some(&Notice::WorkLost) => {
                prompts.notices.pop_front();
                self.last_request.take().into_iter().for_each(|input| self.respond(input));
            }
            Input::Confirm => return prompts.answer(true),
            Input::Dismiss => return prompts.answer(false),
        }
        Effect::None
    }

    fn carry_out(&mut self, mut effect: Effect) {
        while let Some(next) = self.step(effect) {
            effect = next;
        }
    }

    /// Carries out one effect, and gives any that follows from it.
    fn step(&mut self, effect: Effect) -> Option<Effect> {
        let Self { context, scenes: Scenes { play, .. }, prompts, .. } = self;
        match effect {
            Effect::None => {}
            Effect::Tell(notice) => prompts.notices.push_back(notice),
            Effect::Ask(question, then) => prompts.question = Some((question, *then)),
            Effect::Wait(wait) => prompts.wait = Some((wait, context.now)),
            Effect::Leave(input) => return self.leave(input),
            Effect::Edit(draft) => self.put_in_editor(draft),
            Effect::Offer(draft) => return Some(self.scenes.offer_to_editor(*draft, context)),
            Effect::Scan(image, within) => return Some(scanning::read(image, within, context)),
            Effect::Read(source, opened) => return self.take_in(source, opened),
            Effect::Checked(source, entry, puzzle, difficulty) => {
                return Some(opening::checked(&source, &entry, puzzle, difficulty, context));
            }
            Effect::Arrive(game) => {
                play.note_in_history(context);
                return Some(opening::arrive(game, play.game(), context));
            }
            Effect::Made(puzzle, difficulty) => {
                return Some(Effect::Start(
                    starting::fresh_game(puzzle, difficulty, context).into(),
                ));
            }
            Effect::Start(game) => return self.start_game(*game),
            Effect::TakeUp(name, further) => return self.take_up(&name, further),
            Effect::Deliver(to, content) => {
                return Some(self.sharing.deliver(to, content, context));
            }
            Effect::Printed(path, printed) => {
                return Some(self.sharing.deliver_printed(path, printed, context));
            }
            Effect::Merged(merged) => self.finish_merge(*merged),
            Effect::FindSolution => {
                return Some(self.solver_panel.find_solution(play.game(), context));
            }
            Effect::Reveal(solution) => play.act(Action::Reveal(solution), context),
            Effect::SetRival(Some(_)) if play.game().phase().is_over() => {}
            Effect::SetRival(rival) => {
                prompts.wait.take_if(|(wait, _)| wait.kind == WaitKind::Pacing);
                play.set_rival(rival, context);
            }
            Effect::RemoveSolver(file) => return Some(self.solver_panel.remove(&file, context)),
        }
        None
    }

    fn study(&mut self, input: StudyInput) -> Effect {
        if matches!(input, StudyInput::Edit(Some(_))) {
            self.prompts.notices.pop_front_if(|notice| matches!(notice, Notice::Improper(..)));
        }
        self.scenes.study(input, &mut self.context).unwrap_or_else(|| {
            self.collection.close();
            self.prompts.question = None;
            Effect::None
        })
    }

    fn put_in_editor(&mut self, draft: Box<Draft>) {
        self.collection.close();
        if !self.scenes.is_editor_on_show() {
            self.respond(StudyInput::Edit(None).into());
        }
        self.scenes.respond(SceneInput::FillEditor(draft), &mut self.context);
    }

    fn leave(&mut self, input: LeaveInput) -> Option<Effect> {
        let (solver, words) = (self.solver(), self.words());
        let Self { context, scenes, .. } = self;
        Some(match input {
            LeaveInput::NewGame => {
                self.prompts.question = None;
                self.next_puzzle.take(&solver, context)
            }
            LeaveInput::Beginner(size) => {
                context.store.change_settings(|it| {
                    (it.size, it.kinds, it.level) = (size, None, Level::Beginner)
                });
                Effect::Leave(LeaveInput::NewGame)
            }
            LeaveInput::BeginnerOf(kind) => {
                context.store.change_settings(|it| {
                    (it.kinds, it.level) = (Some(kind.into()), Level::Beginner)
                });
                Effect::Leave(LeaveInput::NewGame)
            }
            LeaveInput::DailyVariant => Effect::Leave(LeaveInput::DailyVariantOf(context.today())),
            LeaveInput::DailyVariantOf(day) => {
                scenes.play.note_in_history(context);
                starting::daily(day, Daily::Variant, context)
            }
            LeaveInput::Daily => Effect::Leave(LeaveInput::DailyOf(context.today())),
            LeaveInput::DailyOf(day) => {
                scenes.play.note_in_history(context);
                starting::daily(day, Daily::Classic(context.settings().next_level()), context)
            }
            LeaveInput::Needing(technique) => starting::needing(technique, context),
            LeaveInput::Restart => starting::restart(scenes.play.game(), context),
            LeaveInput::Open(path) => opening::file(path, context),
            LeaveInput::Play(path, opened) => Effect::Read(Source::File(path), Ok(opened)),
            LeaveInput::PlayUnnamed(opened) => {
                Effect::Read(Source::Text(words.given_text()), Ok(opened))
            }
            LeaveInput::Paste(text) => opening::pasted(text, context),
            LeaveInput::PastePixels(width, rgba) => {
                scanning::decoded(words.pasted_picture().into(), Image::from_rgba(width, &rgba))
            }
            LeaveInput::OpenLink(link) => {
                let name = words.the_link();
                Effect::Read(Source::Link(name), Opened::from_bytes(name.as_ref(), link.as_bytes()))
            }
            LeaveInput::Choose(place) => self.collection.choose(place, context)?,
            LeaveInput::PlayEdited => opening::edited(&scenes.editor()?.draft.board, context),
            LeaveInput::TakeUp(name) => Effect::TakeUp(name, None),
            LeaveInput::Quit => {
                self.has_quit = true;
                return None;
            }
        })
    }

    fn take_in(&mut self, source: Source, opened: Result<Opened, Cause>) -> Option<Effect> {
        if let Source::StoredCollection(name) = source {
            return Some(self.collection.restore(name, opened, &mut self.context));
        }
        let is_link = matches!(source, Source::Link(_));
        match opened {
            Err(cause) => return Some(Effect::Tell(Notice::CannotOpen(source.name(), cause))),
            // A win from a file may be anybody's, or counted already, so it does not join the history.
            Ok(Opened::Saved(game)) if game.phase().is_over() => {
                self.put_game_away();
                self.context.store.put_down();
                self.put_on_board(*game);
            }
            Ok(Opened::Saved(game)) => return Some(opening::saved(game)),
            Ok(Opened::Backup(bytes)) => {
                self.save_and_wait();
                return Some(merging::start(source.name(), bytes, &self.context));
            }
            Ok(Opened::Picture(bytes)) => {
                return Some(scanning::file(source.name(), bytes, &self.context));
            }
            Ok(Opened::Collection(entries, content)) => {
                self.context.store.write_collection(content);
                self.collection.replace(source.name(), entries);
                self.prompts.question = None;
            }
            Ok(Opened::Puzzle(entry)) => match entry.puzzle.clone() {
                Err(flaw) => return Some(opening::miswritten(source, *entry, flaw)),
                Ok(puzzle) if is_link && puzzle == *self.game().board().puzzle() => {
                    self.turn_to_game()
                }
                // While the editor is open a puzzle goes into it, whatever its solutions.
                Ok(puzzle) if !is_link && self.scenes.is_editor_on_show() => {
                    return Some(opening::for_editor(puzzle, &entry));
                }
                Ok(puzzle) => return Some(opening::check(source, *entry, puzzle, &self.context)),
            },
        }
        None
    }

    fn finish_merge(&mut self, Merged { mut tally, single_items, in_hand }: Merged) {
        tally.keeps_own_draft = self.context.store.merge(&single_items);
        self.collection.bookmark =
            self.collection.bookmark.take().or(self.context.store.read_bookmark());
        if let Some(game) = in_hand.filter(|game| game.continues(self.game())) {
            self.put_on_board(*game);
            self.save_and_wait();
        }
        self.context.refresh_history();
        self.prompts.question = Some((Prompt::Merged(tally), Effect::None));
    }

    /// A new game takes the place of the one in hand.
    fn delete(&mut self, name: &str) -> Effect {
        if self.context.store.held() == Some(name) {
            self.put_game_away();
            let game = first_game(&mut self.context);
            self.put_on_board(game);
        }
        match deleting::delete(name, &mut self.context) {
            Ok(deleted) => self.deleted.extend(deleted),
            Err(cause) => return Effect::Tell(Notice::CannotDelete(cause)),
        }
        Effect::None
    }

    /// A player who was racing a rival gets a rematch, but a save has its own rival, or none.
    fn start_game(&mut self, game: Game) -> Option<Effect> {
        let kept = self.settings().keeps_rival.then_some(self.settings().rival);
        let rival = self.game().rival().map(|rival| rival.strength).or(kept);
        let rival = rival.filter(|_| !game.is_under_way() && game.rival().is_none());
        self.put_game_away();
        self.context.store.take_new(&game, self.context.now);
        self.put_on_board(game);
        Some(challenge(rival?, self.scenes.play.game(), &mut self.context))
    }

    fn take_up(&mut self, name: &str, further: Option<Box<Game>>) -> Option<Effect> {
        if self.context.store.held() == Some(name) {
            self.turn_to_game();
            self.scenes.play.act(Action::Resume, &mut self.context);
        } else {
            self.put_game_away();
            match self.context.store.take(name) {
                Ok(game) => self.put_on_board(game),
                Err(cause) => return Some(Effect::Tell(self.context.store.refusal(name, cause))),
            }
        }
        self.put_on_board(*further?);
        self.scenes.play.save(&mut self.context);
        None
    }

    fn put_game_away(&mut self) {
        self.scenes.play.save(&mut self.context);
        self.scenes.play.note_in_history(&mut self.context);
    }

    /// Everything that belonged to the old game goes with it.
    fn put_on_board(&mut self, mut game: Game) {
        game.apply(Action::Resume, self.context.now);
        self.scenes.play = Play::new(game, &self.context);
        (self.solver_panel.race, self.solver_panel.comparison) = (None, None);
        self.sharing.last_copy = None;
        self.turn_to_game();
    }

    /// Drops whatever stands in front of the game in hand, or was about to replace it.
    fn turn_to_game(&mut self) {
        (self.prompts.wait, self.prompts.question) = (None, None);
        self.collection.close();
        self.scenes.close_all(&mut self.context);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.scenes.play.save(&mut self.context);
        self.context.store.mark_as_last();
    }
}

use std::path::PathBuf;

use egui::{Color32, Context, Event, Id, Memory, Popup, ThemePreference, Ui, ViewportCommand};
use ninefold_game::{
    Command, Input, LeaveInput, Moment, PenInput, Prompt, SceneInput, Session, ShareInput,
    SolverInput, StudyInput, Theme, page_link,
};
use ninefold_rules::Puzzle;

use crate::dialogs::{self, Dialog, DialogState, FileBrowser};
use crate::file_request::ending_in;
use crate::keys::{drop_repeated_presses, keystrokes, tell_repeats_by_place};
use crate::layout::Arrangement;
use crate::look::{self, Metrics, Palette};
use crate::motion::Motion;
use crate::parts::{board, solver_panel};
use crate::view::{CopyResult, Request, View, WebPage, front_end};
use crate::widgets::Fold;
use crate::{Clipping, FileAnswer, FilePurpose, FileRequest, page, presses, zoom_for};

/// The whole game, drawn with egui.
pub struct Window {
    session: Session,
    /// The puzzle of the last frame, to notice when another comes.
    puzzle: Puzzle,
    dialog: Option<Dialog>,
    kept: DialogState,
    clipping: Option<Clipping>,
    last_copy: Option<CopyResult>,
    system_reduces_motion: bool,
    motion: Motion,
    file_request: Option<FileRequest>,
    last_file: Option<PathBuf>,
    /// A solver was just added, and the panel should open to show it.
    wants_solver_panel: bool,
    web_page: Option<WebPage>,
}

impl Window {
    /// A window on this session. Its context needs [`install`](crate::install) first.
    pub fn new(mut session: Session) -> Self {
        session.greet();
        let puzzle = session.game().board().puzzle().clone();
        Self {
            session,
            puzzle,
            dialog: None,
            kept: DialogState::default(),
            clipping: None,
            last_copy: None,
            system_reduces_motion: false,
            motion: Motion::new(),
            file_request: None,
            last_file: None,
            wants_solver_panel: false,
            web_page: None,
        }
    }

    /// The same window in a web page.
    pub fn on_page(self, page: WebPage) -> Self {
        Self { web_page: Some(page), ..self }
    }

    /// Takes in that the browser has promised to keep what the game stores.
    pub fn set_storage_kept(&mut self) {
        self.web_page.iter_mut().for_each(|page| page.is_storage_kept = true);
    }

    /// Animates with fewer frames, for a machine on which each one is costly.
    pub fn spare_frames(&mut self) {
        self.motion.spare_frames();
    }

    /// Whether the system asks for less motion, which then holds whatever the preferences say.
    pub fn set_system_reduces_motion(&mut self, is_reduced: bool) {
        self.system_reduces_motion = is_reduced;
    }

    /// What is being played.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Keeps up with time and with the system. Call it before each frame, and also while hidden.
    pub fn update(&mut self, ctx: &Context, now: Moment) {
        self.session.tick(now);
        let (is_hidden, is_closing) = ctx.input(|input| {
            (input.viewport().visible() == Some(false), input.viewport().close_requested())
        });
        if is_hidden {
            self.send(SceneInput::Pause);
        }
        if is_closing && !self.session.has_quit() {
            self.send(LeaveInput::Quit);
            if !self.session.has_quit() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    /// Magnifies everything to suit the size of the window. Call it before [`Window::show`].
    pub fn fit(&self, ctx: &Context) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        ctx.set_zoom_factor(zoom_for(size));
    }

    /// Draws a frame, and carries out what the player did in it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        look::fonts::provide_bold(ctx);
        presses::follow(ctx);
        tell_repeats_by_place(ctx);
        drop_repeated_presses(ctx);
        self.read_keys(ctx);
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.send(Input::dropped(file.path().to_owned()));
        }
        self.apply_look(ctx);
        if self.puzzle != *self.session.board().puzzle() {
            self.puzzle = self.session.board().puzzle().clone();
            self.motion.forget_events();
            // This frame finds the pointer among the old board's cells.
            ctx.request_repaint();
        }
        let may_move = ctx.input(|input| input.focused) && !self.is_motion_reduced();
        self.motion.advance(&mut self.session, may_move);

        let (session, palette) = (&self.session, Palette::in_use(ctx));
        let arrangement = Arrangement::of(ctx.content_rect());
        Metrics {
            is_on_phone: arrangement == Arrangement::Phone,
            is_text_large: session.settings().large_text,
        }
        .store(ctx);
        let mut view = View {
            session,
            words: session.words(),
            palette,
            arrangement,
            panel_opens_in_place: arrangement == Arrangement::Wide,
            last_copy: self.last_copy,
            system_reduces_motion: self.system_reduces_motion,
            web_page: self.web_page.as_ref(),
            requests: Vec::new(),
        };
        let panel = Fold::load(ctx, Id::unique("solver panel"), false);
        page::show(ui, &mut view, &self.motion, panel);
        if std::mem::take(&mut self.wants_solver_panel) {
            solver_panel::open(ctx, &mut view, panel);
        }
        dialogs::show(ctx, &mut view, self.dialog.as_mut(), &mut self.kept, &self.motion);

        for request in view.requests {
            self.carry_out(ctx, request);
            ctx.request_repaint();
        }
        if self.session.has_quit() {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if let Some(delay) = self.motion.next_frame(&self.session) {
            ctx.request_repaint_after(delay);
        }
    }

    /// The file that the player is being asked for, until it is answered.
    pub fn file_request(&self) -> Option<&FileRequest> {
        self.file_request.as_ref()
    }

    /// Ends the request for a file.
    pub fn answer_file_request(&mut self, answer: FileAnswer) {
        let Some(request) = self.file_request.take() else { return };
        match answer {
            FileAnswer::Chosen(path) => {
                // The system asked about replacing the name as typed, so no other file may be replaced.
                let completed = request
                    .purpose
                    .extension()
                    .map(|extension| ending_in(path.clone(), extension))
                    .filter(|path| !path.exists());
                self.send(request.purpose.input(completed.unwrap_or(path)));
            }
            FileAnswer::Cancelled => {}
            FileAnswer::NoDialog => {
                self.dialog = Some(Dialog::Files(Box::new(FileBrowser::new(request))))
            }
        }
        self.report_dialog();
    }

    /// What the player wants on the clipboard. Call it after each frame, and then [`Self::answer_copy`].
    pub fn take_clipping(&mut self) -> Option<Clipping> {
        let export = self.session.take_copied();
        export.map(|(kind, content)| Clipping::of_export(kind, content)).or(self.clipping.take())
    }

    /// Tells the player whether the clipboard took it, in the next frame.
    pub fn answer_copy(&mut self, is_copied: bool) {
        self.last_copy = Some(CopyResult { at: self.session.now(), is_copied });
    }

    /// Whether there is something for [`Self::go_back`] to close.
    pub fn can_go_back(&self, ctx: &Context) -> bool {
        self.way_back().is_some() || Popup::is_any_open(ctx)
    }

    /// Closes the list, dialog or drawer that is in front.
    pub fn go_back(&mut self, ctx: &Context) {
        if Popup::is_any_open(ctx) {
            Popup::close_all(ctx);
        } else if let Some(request) = self.way_back() {
            self.carry_out(ctx, request);
        }
    }

    fn way_back(&self) -> Option<Request> {
        Some(Request::Input(match self.session.prompt() {
            // It has to be answered.
            Some(Prompt::TimeUp) => return None,
            Some(_) => Input::Dismiss,
            None if self.session.comparison().is_some() => SolverInput::StopComparing.into(),
            None if self.session.open_collection().is_some() => Input::CloseCollection,
            None => return self.dialog.as_ref().map(|_| Request::CloseDialog),
        }))
    }

    /// Keys are read one at a time, since each may change what the next one means.
    fn read_keys(&mut self, ctx: &Context) {
        if self.session.is_covered() || Popup::is_any_open(ctx) {
            return;
        }
        let pasted = |event: &Event| match event {
            Event::Paste(text) => Some(LeaveInput::Paste(text.clone())),
            Event::PasteImage(it) => Some(LeaveInput::PastePixels(
                it.width(),
                it.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect(),
            )),
            _ => None,
        };
        if let Some(input) = ctx.input(|input| input.events.iter().find_map(pasted)) {
            self.send(input);
        }
        let front_end = front_end(self.web_page.as_ref());
        for (stroke, is_repeat) in keystrokes(ctx, board::is_focus_elsewhere(ctx, &self.session)) {
            if let Some((command, intent)) = Command::of_keystroke(stroke, front_end, &self.session)
                && (command.repeats() || !is_repeat)
                && !self.session.is_covered()
            {
                self.carry_out(ctx, Request::of(intent, &self.session));
            }
        }
    }

    fn apply_look(&self, ctx: &Context) {
        let settings = self.session.settings();
        ctx.set_theme(match settings.theme {
            None => ThemePreference::System,
            Some(Theme::Light) => ThemePreference::Light,
            Some(Theme::Dark) => ThemePreference::Dark,
        });
        look::set_high_contrast(ctx, settings.high_contrast);
        look::set_reduced_motion(ctx, self.is_motion_reduced());
    }

    fn is_motion_reduced(&self) -> bool {
        self.system_reduces_motion || self.session.settings().reduce_motion
    }

    fn carry_out(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Input(Input::AskForPaste) => {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste)
            }
            Request::Input(Input::AskForPicture) => {
                self.carry_out(ctx, Request::ChooseFile(FilePurpose::Picture))
            }
            Request::Input(input) => {
                let leads_to_typing = matches!(
                    input,
                    Input::Study(StudyInput::Edit(_))
                        | Input::Scene(
                            SceneInput::ClearEditor(_)
                                | SceneInput::AddClue(_)
                                | SceneInput::WriteEntries(_)
                                | SceneInput::Check(_)
                                | SceneInput::SwitchGiven(_)
                        )
                        | Input::Pen(PenInput::Figure(..) | PenInput::WriteAs(..))
                );
                let is_hint = input == SceneInput::Hint.into();
                self.send(input);
                // The next Space is a blank, and must not press the control that had the keyboard.
                // Nor must the next Enter, which answers the coach.
                if is_hint || leads_to_typing && self.session.editor().is_some() {
                    ctx.memory_mut(Memory::stop_text_input);
                }
            }
            Request::Show(dialog) => {
                if matches!(dialog, Dialog::MyGames(_)) {
                    self.send(Input::RefreshHistory);
                }
                self.dialog = Some(dialog);
            }
            Request::CloseDialog => self.dialog = None,
            Request::CopyLink => {
                let page = self.web_page.as_ref().map_or("", |page| &page.address);
                let link = page_link::to(self.session.board().puzzle(), page);
                self.clipping = Some(Clipping::Text(link));
            }
            Request::ChooseFile(purpose) => {
                let purpose = match (&purpose, self.session.save_format()) {
                    (FilePurpose::Save, Some(options)) => FilePurpose::Export(options),
                    _ => purpose,
                };
                self.dialog = None;
                self.file_request = self.file_request.take().or_else(|| {
                    Some(FileRequest::new(purpose, &self.session, self.last_file.as_deref()))
                });
            }
        }
        self.report_dialog();
    }

    fn report_dialog(&mut self) {
        self.session.set_dialog_open(self.dialog.is_some() || self.file_request.is_some());
    }

    /// See [`Session::is_safe_to_leave`].
    pub fn is_safe_to_leave(&mut self) -> bool {
        self.session.is_safe_to_leave()
    }

    /// Passes an input to the session.
    pub fn send(&mut self, input: impl Into<Input>) {
        let input = input.into();
        if let Input::Leave(LeaveInput::Open(path))
        | Input::Solver(SolverInput::AddSolver(path))
        | Input::Share(
            ShareInput::SaveAs(path)
            | ShareInput::Export(_, path)
            | ShareInput::Print(_, path)
            | ShareInput::BackUp(path),
        ) = &input
        {
            self.last_file = Some(path.clone());
        }
        self.wants_solver_panel |= matches!(input, Input::Solver(SolverInput::AddSolver(_)));
        self.session.send(input, self.session.now());
    }
}

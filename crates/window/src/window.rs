use std::path::{Path, PathBuf};

use egui::{Context, Id, Popup, ThemePreference, Ui, ViewportCommand};
use ninefold_game::{Input, Moment, Session, Theme, save};
use ninefold_grid::Grid;

use crate::dialogs::{self, Dialog, FileBrowser};
use crate::file_request::as_save;
use crate::keys::{Keys, drop_repeated_presses};

use crate::look::{self, Palette};
use crate::motion::Motion;
use crate::parts::{board, solver_panel};
use crate::view::{Request, View};
use crate::widgets::Fold;
use crate::{FileAnswer, FilePurpose, FileRequest, page};

/// The whole game, drawn with egui.
pub struct Window {
    session: Session,
    /// The puzzle of the last frame, to notice when another comes.
    puzzle: Grid,
    dialog: Option<Dialog>,
    motion: Motion,
    file_request: Option<FileRequest>,
    last_file: Option<PathBuf>,
    /// A solver was just added, and the panel should open to show it.
    wants_solver_panel: bool,
}

impl Window {
    /// A window on this session. Its context needs [`install`](crate::install) first.
    pub fn new(session: Session) -> Self {
        let puzzle = session.game().board().givens().clone();
        Self {
            session,
            puzzle,
            dialog: None,
            motion: Motion::new(),
            file_request: None,
            last_file: None,
            wants_solver_panel: false,
        }
    }

    /// Animates with fewer frames, for a machine on which each one is costly.
    pub(crate) fn spare_frames(&mut self) {
        self.motion.spare_frames();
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
            self.send(Input::Pause);
        }
        if is_closing && !self.session.has_quit() {
            self.send(Input::Quit);
            if !self.session.has_quit() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    /// Draws a frame, and carries out what the player did in it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        drop_repeated_presses(ctx);
        self.read_keys(ctx);
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.send(Input::dropped(file.path().to_owned()));
        }
        self.apply_look(ctx);
        if self.puzzle != *self.session.board().givens() {
            self.puzzle = self.session.board().givens().clone();
            self.motion.forget_events();
            // This frame finds the pointer among the old board's cells.
            ctx.request_repaint();
        }
        self.motion.advance(&mut self.session, ctx.input(|input| input.focused));

        let (session, palette) = (&self.session, Palette::in_use(ctx));
        let mut view = View { session, words: session.words(), palette, requests: Vec::new() };
        let panel = Fold::load(ctx, Id::unique("solver panel"), false);
        let shape = page::show(ui, &mut view, &self.motion, panel);
        if std::mem::take(&mut self.wants_solver_panel) {
            solver_panel::open(ctx, &mut view, shape, panel);
        }
        dialogs::show(ctx, &mut view, self.dialog.as_mut(), &self.motion);

        for request in view.requests {
            self.carry_out(request);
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
                let completed = Some(as_save(path.clone()))
                    .filter(|path| request.purpose == FilePurpose::Save && !path.exists());
                self.send(request.purpose.input(completed.unwrap_or(path)));
            }
            FileAnswer::Cancelled => {}
            FileAnswer::NoDialog => self.dialog = Some(Dialog::Files(FileBrowser::new(request))),
        }
    }

    fn read_keys(&mut self, ctx: &Context) {
        let is_covered = |window: &Self| {
            window.dialog.is_some()
                || window.session.prompt().is_some()
                || window.session.comparison().is_some()
        };
        if is_covered(self) || Popup::is_any_open(ctx) {
            return;
        }
        let mut keys = Keys::read(ctx, board::is_focus_elsewhere(ctx, &self.session));
        while let Some(request) = keys.next_request(&self.session).filter(|_| !is_covered(self)) {
            self.carry_out(request);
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
        look::set_reduced_motion(ctx, settings.reduce_motion);
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Input(input) => self.send(input),
            Request::Show(dialog) => {
                if matches!(dialog, Dialog::MyGames(_)) {
                    self.send(Input::RefreshHistory);
                }
                self.dialog = Some(dialog);
            }
            Request::CloseDialog => self.dialog = None,
            Request::ChooseFile(purpose) => {
                self.dialog = None;
                self.file_request =
                    self.file_request.take().or_else(|| Some(self.request_for(purpose)));
            }
        }
    }

    fn send(&mut self, input: Input) {
        if let Input::Open(path) | Input::SaveAs(path) | Input::AddSolver(path) = &input {
            self.last_file = Some(path.clone());
        }
        self.wants_solver_panel |= matches!(input, Input::AddSolver(_));
        self.session.send(input, self.session.now());
    }

    fn request_for(&self, purpose: FilePurpose) -> FileRequest {
        let last_folder = self.last_file.as_deref().and_then(Path::parent).map(Path::to_owned);
        let last_name = self.session.last_copy().and_then(|(path, _)| path.file_name()?.to_str());
        let side = self.session.game().board().size().side();
        FileRequest {
            purpose,
            folder: last_folder
                .filter(|folder| folder.is_dir())
                .or_else(std::env::home_dir)
                .unwrap_or_default(),
            name: last_name
                .map_or_else(|| format!("sudoku-{side}x{side}.{}", save::EXTENSION), str::to_owned),
        }
    }
}

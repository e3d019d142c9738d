//! Puts the game in a real window, and connects it to the system.

mod clipboard;
mod file_dialog;
#[cfg(target_os = "linux")]
mod portal;
mod renderer;
mod start_error;

use std::sync::mpsc::{Receiver, TryRecvError};

use egui::{Context, IconData, RawInput, Ui, Vec2, ViewportBuilder, ViewportCommand, vec2};
use ninefold_game::{Moment, Session};
use ninefold_text::Language;

use self::clipboard::Clipboard;
pub use self::renderer::RENDERER_VARIABLE;
pub use self::start_error::StartError;
use crate::layout::REFERENCE;
use crate::{FileAnswer, Window, install};

const ICON_SIDE: u32 = 128;
/// What a screen must keep for the window's frame and title bar, and for the system's own bars.
const SURROUNDINGS: Vec2 = vec2(80.0, 120.0);

/// Opens the window and returns when it closes. The session starts only once there is a window.
pub fn run(start_session: impl FnOnce() -> Session) -> Result<(), StartError> {
    let (renderer, fallback) = renderer::choose().map_err(StartError::of_unknown_renderer)?;
    let rgba = ninefold_icon::rgba(ICON_SIDE, ninefold_icon::Shape::Rounded);
    let viewport = ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_icon(IconData { rgba, width: ICON_SIDE, height: ICON_SIDE })
        .with_inner_size(REFERENCE + SURROUNDINGS)
        .with_min_inner_size([360.0, 400.0]);
    // By the time of this hook, eframe has cut the size down to that of the screen.
    let leave_room = |viewport: ViewportBuilder| ViewportBuilder {
        inner_size: viewport.inner_size.map(|size| size - SURROUNDINGS),
        ..viewport
    };
    let options = eframe::NativeOptions {
        viewport,
        renderer,
        window_builder: Some(Box::new(leave_room)),
        ..eframe::NativeOptions::default()
    };
    start_error::explained(fallback, |note_opening| {
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            note_opening();
            Ok(Box::new(App::new(creation, start_session())))
        });
        eframe::run_native("Ninefold", options, create)
    })
}

#[cfg(target_os = "linux")]
fn is_wayland(creation: &eframe::CreationContext<'_>) -> bool {
    use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
    creation.display_handle().is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Wayland(_)))
}

#[cfg(not(target_os = "linux"))]
fn is_wayland(_: &eframe::CreationContext<'_>) -> bool {
    false
}

struct App {
    window: Window,
    title: &'static str,
    is_wayland: bool,
    clipboard: Clipboard,
    file_dialog: Option<Receiver<FileAnswer>>,
    #[cfg(target_os = "linux")]
    system_theme: portal::SystemTheme,
}

impl App {
    fn new(creation: &eframe::CreationContext<'_>, session: Session) -> Self {
        let ctx = &creation.egui_ctx;
        install(ctx);
        let mut window = Window::new(session);
        if renderer::is_software(creation) {
            window.spare_frames();
        }
        let is_wayland = is_wayland(creation);
        Self {
            window,
            title: "",
            is_wayland,
            clipboard: Clipboard::new(is_wayland),
            file_dialog: None,
            #[cfg(target_os = "linux")]
            system_theme: portal::SystemTheme::watch(ctx.clone()),
        }
    }

    fn serve_file_request(&mut self, ctx: &Context, frame: &eframe::Frame) {
        let Some(request) = self.window.file_request() else { return };
        let words = self.window.session().words();
        let answer = match self
            .file_dialog
            .get_or_insert_with(|| file_dialog::open(ctx, frame, request, words))
            .try_recv()
        {
            Ok(answer) => answer,
            Err(TryRecvError::Empty) => return,
            Err(TryRecvError::Disconnected) => FileAnswer::NoDialog,
        };
        self.file_dialog = None;
        self.window.answer_file_request(answer);
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.window.update(ctx, Moment::now());
        self.serve_file_request(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.window.fit(&ctx);
        self.window.show(ui);
        if let Some(clipping) = self.window.take_clipping() {
            self.window.answer_copy(self.clipboard.copy(&ctx, clipping));
            ctx.request_repaint();
        }
        // There winit may draw the title itself, in one font, which has no Chinese.
        let words =
            if self.is_wayland { Language::English.words() } else { self.window.session().words() };
        let title = words.game_title();
        if std::mem::replace(&mut self.title, title) != title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
        }
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        #[cfg(target_os = "linux")]
        let theme = self.system_theme.current();
        #[cfg(not(target_os = "linux"))]
        let theme = None;
        input.system_theme = theme.or(input.system_theme);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.window_fill.to_normalized_gamma_f32()
    }
}

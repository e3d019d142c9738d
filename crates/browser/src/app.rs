//! The window on a canvas.

use std::any::Any;

use egui::{Context, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand};
use ninefold_game::Moment;
use ninefold_window::Window;
use wasm_bindgen::prelude::*;

use crate::clipboard::{Clipboard, ask_for_paste, copy_text};
use crate::mirror::Mirror;
use crate::touches::Touches;
use crate::{files, keys};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str, language: &str);
}

#[wasm_bindgen(raw_module = "./back.js")]
extern "C" {
    #[wasm_bindgen(js_name = offerBack)]
    fn offer_back(can_go_back: bool);
}

pub(crate) struct App {
    ctx: Context,
    window: Window,
    title: &'static str,
    touches: Touches,
    clipboard: Clipboard,
    pub(crate) mirror: Mirror,
}

impl App {
    pub(crate) fn new(ctx: &Context, window: Window) -> Self {
        ninefold_window::install(ctx);
        Self {
            ctx: ctx.clone(),
            window,
            title: "",
            touches: Touches::default(),
            clipboard: Clipboard::default(),
            mirror: Mirror::default(),
        }
    }

    /// Acts on the window between frames.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Window, &Context)) {
        self.window.update(&self.ctx, Moment::now());
        change(&mut self.window, &self.ctx);
        self.ctx.request_repaint();
    }

    pub(crate) fn save(&mut self) -> bool {
        self.ctx.request_repaint();
        self.window.is_safe_to_leave()
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.window.update(ctx, Moment::now());
        if let Some(is_copied) = self.clipboard.take_answer() {
            self.window.answer_copy(is_copied);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.window.fit(ui.ctx());
        self.window.show(ui);
        self.mirror.keep_up(ui.ctx());
        // A browser copies, or opens a file dialog, only in answer to a press, so neither can wait.
        if let Some(clipping) = self.window.take_clipping() {
            self.clipboard.copy(ui.ctx(), &clipping);
        }
        if let Some(answer) = self.window.file_request().map(files::answer) {
            self.window.answer_file_request(answer);
        }
        offer_back(self.window.can_go_back(ui.ctx()));
        let words = self.window.session().words();
        if std::mem::replace(&mut self.title, words.game_title()) != words.game_title() {
            set_title(words.game_title(), words.language().code());
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.mirror.begin_frame(ctx, &mut input.events, input.time.unwrap_or_default());
        keys::as_on_a_desktop(&mut input.events);
        self.touches.as_a_pointer(&mut input.events, input.time.unwrap_or_default());
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            self.mirror.show(&tree, ctx.zoom_factor());
        }
        // A text field's own copying, which eframe cannot do over plain HTTP.
        output.platform_output.commands.retain(|command| match command {
            OutputCommand::CopyText(text) => {
                drop(copy_text(text));
                false
            }
            _ => true,
        });
        for viewport in output.viewport_output.values_mut() {
            let is_paste = |command: &mut _| matches!(command, ViewportCommand::RequestPaste);
            viewport.commands.extract_if(.., is_paste).for_each(|_| ask_for_paste());
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.window_fill.to_normalized_gamma_f32()
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}

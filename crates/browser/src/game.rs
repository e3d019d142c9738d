//! What the page's scripts call.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::{WebOptions, WebRunner};
use egui::Context;
use ninefold_game::{Date, Input, LeaveInput, Moment, Platform, SceneInput, Session, page_link};
use ninefold_text::Language;
use ninefold_window::{WebPage, Window};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::app::App;
use crate::files::Transfers;
use crate::storage::BrowserStorage;
use crate::workers::Workers;

/// A phone's battery matters more than the smoothness of the clock's water.
const FRAMES_A_SECOND_BY_TOUCH: u32 = 30;

/// The running game.
#[wasm_bindgen]
pub(crate) struct Game {
    runner: WebRunner,
    files: Arc<Transfers>,
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is pub")]
impl Game {
    /// Starts on a canvas of the page at this address. Storage must be open by now.
    pub async fn start(
        canvas: HtmlCanvasElement,
        address: String,
        can_copy_pictures: bool,
        has_graphics_card: bool,
        is_touched: bool,
    ) -> Result<Self, JsValue> {
        let files = Arc::new(Transfers::default());
        let platform = Platform {
            storage: Arc::new(BrowserStorage),
            files: files.clone(),
            runner: Box::new(Workers),
            seed: getrandom::u64().map_err(|error| error.to_string())?,
            language: Language::of_system(),
            calendar: Box::new(today),
        };
        let create = move |creation: &eframe::CreationContext<'_>| {
            let page = WebPage {
                address,
                can_copy_pictures,
                has_camera: is_touched,
                is_storage_kept: false,
            };
            let mut window = Window::new(Session::start(platform, Moment::now())).on_page(page);
            if !has_graphics_card {
                window.spare_frames();
            }
            Ok(Box::new(App::new(&creation.egui_ctx, window)) as _)
        };
        let max_fps = is_touched.then_some(FRAMES_A_SECOND_BY_TOUCH);
        let runner = WebRunner::new();
        runner
            .start(canvas, WebOptions { max_fps, ..WebOptions::default() }, Box::new(create))
            .await?;
        Ok(Self { runner, files })
    }

    /// Plays the puzzle in this address. Whether it was meant to carry one.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, address: String) -> bool {
        let has_puzzle = page_link::has_puzzle(&address);
        if has_puzzle {
            self.send(LeaveInput::OpenLink(address));
        }
        has_puzzle
    }

    /// Opens a file that the player chose or dropped.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: String, content: Vec<u8>) {
        let path = PathBuf::from(name);
        self.files.offer(path.clone(), content);
        self.send(Input::dropped(path));
    }

    /// Opens what was on the clipboard.
    pub fn paste(&self, text: String) {
        self.send(LeaveInput::Paste(text));
    }

    /// Closes the list, dialog or drawer that is in front.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self) {
        self.change(Window::go_back);
    }

    /// Passes on whether the system asks for less motion.
    #[wasm_bindgen(js_name = setSystemReducesMotion)]
    pub fn set_system_reduces_motion(&self, is_reduced: bool) {
        self.change(|window, _| window.set_system_reduces_motion(is_reduced));
    }

    /// Passes on that the browser has promised to keep what is stored.
    #[wasm_bindgen(js_name = setStorageKept)]
    pub fn set_storage_kept(&self) {
        self.change(|window, _| window.set_storage_kept());
    }

    /// Presses the control that an element of the mirror stands for.
    pub fn press(&self, id: &str) {
        if let Some(mut app) = self.runner.app_mut::<App>() {
            app.mirror.press(id);
            app.change(|_, _| ());
        }
    }

    /// Stops the clock and saves.
    pub fn pause(&self) {
        self.send(SceneInput::Pause);
    }

    /// Saves now. Whether closing the page would lose no move.
    pub fn save(&self) -> bool {
        self.runner.app_mut::<App>().is_none_or(|mut app| app.save())
    }

    /// Ends the game in this page.
    pub fn stop(&self) {
        self.runner.destroy();
    }

    fn send(&self, input: impl Into<Input>) {
        self.change(|window, _| window.send(input));
    }

    fn change(&self, change: impl FnOnce(&mut Window, &Context)) {
        if let Some(mut app) = self.runner.app_mut::<App>() {
            app.change(change);
        }
    }
}

fn today() -> Date {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as i8 + 1, now.get_date() as i8);
    Date::new(now.get_full_year() as i16, month, day).unwrap_or_default()
}

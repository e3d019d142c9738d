//! Why there is no window, in words that say what to do.

use std::panic::{self, AssertUnwindSafe};

use ninefold_text::Words;

/// The window could not be opened.
#[derive(Debug)]
pub struct StartError {
    lack: Lack,
    detail: String,
}

#[derive(Debug)]
enum Lack {
    Display,
    WindowLibrary,
    OpenGl,
}

impl StartError {
    /// Whether there is no desktop at all, as over SSH or in a container.
    pub fn is_for_lack_of_display(&self) -> bool {
        matches!(self.lack, Lack::Display)
    }

    /// What is missing and how to get it, followed by the system's own words.
    pub fn text(&self, words: &Words) -> String {
        let advice = match self.lack {
            Lack::Display => words.no_display(),
            Lack::WindowLibrary => words.no_window_library(),
            Lack::OpenGl => words.no_opengl(),
        };
        format!("{advice}\n({})", self.detail)
    }
}

impl From<eframe::Error> for StartError {
    fn from(error: eframe::Error) -> Self {
        let message = error.to_string();
        // winit opens its messages with a place in its own source.
        let detail = message
            .split_once(".rs:")
            .and_then(|(_, rest)| rest.split_once(": "))
            .map_or(&*message, |(_, cause)| cause);
        let lack = match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)
                if is_about_a_library(detail) =>
            {
                Lack::WindowLibrary
            }
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Lack::Display,
            _ => Lack::OpenGl,
        };
        Self { lack, detail: detail.to_owned() }
    }
}

fn is_about_a_library(message: &str) -> bool {
    message.to_lowercase().contains("librar")
}

/// Runs the window. The keyboard library panics when it is not installed, so that one panic is
/// caught and explained like any other missing library.
pub(super) fn explained(run: impl FnOnce() -> eframe::Result) -> Result<(), StartError> {
    let is_missing_library =
        |message: &str| message.contains("xkbcommon") && is_about_a_library(message);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !info.payload_as_str().is_some_and(is_missing_library) {
            usual_hook(info);
        }
    }));
    let payload = match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(result) => return Ok(result?),
        Err(payload) => payload,
    };
    let message = payload
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(payload.downcast_ref::<&str>().copied());
    match message.filter(|message| is_missing_library(message)) {
        Some(message) => Err(StartError { lack: Lack::WindowLibrary, detail: message.to_owned() }),
        None => panic::resume_unwind(payload),
    }
}

//! Why there is no window, in words that say what to do.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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
    Graphics { fallback: Option<&'static str> },
    KnownRenderer,
}

impl StartError {
    pub(super) fn of_unknown_renderer(usage: String) -> Self {
        Self { lack: Lack::KnownRenderer, detail: usage }
    }

    /// Whether there is no desktop at all, as over SSH or in a container.
    pub fn is_for_lack_of_display(&self) -> bool {
        matches!(self.lack, Lack::Display)
    }

    /// A value of [`RENDERER_VARIABLE`](crate::RENDERER_VARIABLE) that may work in a new process.
    pub fn other_renderer(&self) -> Option<&'static str> {
        match self.lack {
            Lack::Graphics { fallback } => fallback,
            _ => None,
        }
    }

    /// What is missing and how to get it, followed by the system's own words.
    pub fn text(&self, words: &Words) -> String {
        let advice = match self.lack {
            Lack::Display => words.no_display(),
            Lack::WindowLibrary => words.no_window_library(),
            Lack::Graphics { .. } if cfg!(target_os = "linux") => words.no_opengl(),
            Lack::Graphics { .. } => words.no_graphics(),
            Lack::KnownRenderer => words.no_such_renderer(),
        };
        format!("{advice}\n({})", self.detail)
    }

    fn of_error(error: &eframe::Error, fallback: Option<&'static str>) -> Self {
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
            _ => Lack::Graphics { fallback },
        };
        Self { lack, detail: detail.to_owned() }
    }

    fn of_panic(message: &str, fallback: Option<&'static str>) -> Self {
        let is_keyboard = message.contains("xkbcommon");
        let lack = if is_keyboard { Lack::WindowLibrary } else { Lack::Graphics { fallback } };
        Self { lack, detail: message.to_owned() }
    }
}

fn is_about_a_library(message: &str) -> bool {
    message.to_lowercase().contains("librar")
}

/// Runs the window, which calls the function that it is given once it has opened. Libraries panic
/// when the keyboard's is not installed or no graphics mode suits, so a panic before then is
/// explained like any other failure to start.
pub(super) fn explained(
    fallback: Option<&'static str>,
    run: impl FnOnce(&dyn Fn()) -> eframe::Result,
) -> Result<(), StartError> {
    let has_opened = Arc::new(AtomicBool::new(false));
    let (usual_hook, is_ours) = (panic::take_hook(), Arc::clone(&has_opened));
    panic::set_hook(Box::new(move |info| {
        if is_ours.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let note_opening = || has_opened.store(true, Ordering::Relaxed);
    let ending = panic::catch_unwind(AssertUnwindSafe(|| run(&note_opening)));
    // From here on, too, a panic is told.
    let had_opened = has_opened.swap(true, Ordering::Relaxed);
    match ending {
        Ok(result) => result.map_err(|error| StartError::of_error(&error, fallback)),
        Err(payload) if had_opened => panic::resume_unwind(payload),
        Err(payload) => {
            let message = payload.downcast_ref::<String>().map(String::as_str);
            let message = message.or(payload.downcast_ref::<&str>().copied());
            Err(StartError::of_panic(message.unwrap_or_default(), fallback))
        }
    }
}

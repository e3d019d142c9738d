//! The game's window, on a desktop or in a web page. Internal to Ninefold: it may change in any release.
//!
//! [`Window`] matters most. It draws a [`Session`](ninefold_game::Session) and turns keys, clicks
//! and touches into its inputs; it holds no rule of play. It needs nothing but an egui context, so
//! tests drive it with no display. `run` puts it in a real window, and the
//! `browser` crate in a page.
//!
//! The page, the board and the keypad are cut from the window's rectangle. Cards and dialogs flow,
//! and measure themselves. Every control is drawn here, since egui's own can be neither made to
//! look like ours nor shrunk to fit a phone.

mod clipboard;
mod cut;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
mod file_request;
mod keys;
mod layout;
mod look;
mod motion;
mod page;
mod parts;
mod presses;
mod view;
mod widgets;
mod window;

pub use clipboard::Clipping;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{RENDERER_VARIABLE, StartError, run};
pub use file_request::{FileAnswer, FilePurpose, FileRequest};
pub use layout::zoom_for;
pub use look::install;
pub use view::WebPage;
pub use window::Window;

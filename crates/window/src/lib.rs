//! The desktop window. Internal to Ninefold: it may change in any release.
//!
//! [`Window`] matters most. It draws a [`Session`](ninefold_game::Session) and turns keys, clicks
//! and touches into its inputs; it holds no rule of play. It needs nothing but an egui context, so
//! tests drive it with no display. [`run`] puts it in a real window.
//!
//! Every control is drawn here, in a rectangle cut from its parent, since egui's own controls can
//! be neither made to look like ours nor shrunk to fit a phone.

mod cut;
mod desktop;
mod dialogs;
mod file_request;
mod keys;
mod layout;
mod look;
mod motion;
mod page;
mod parts;
mod view;
mod widgets;
mod window;

pub use desktop::{RENDERER_VARIABLE, StartError, run};
pub use file_request::{FileAnswer, FilePurpose, FileRequest};
pub use layout::zoom_for;
pub use look::install;
pub use window::Window;

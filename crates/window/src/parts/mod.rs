//! The parts of the page. Each fills the region that the layout gives it.

pub(crate) mod board;
pub(crate) mod clock;
mod clock_face;
pub(crate) mod greeting;
pub(crate) mod header;
pub(crate) mod keypad;
pub(crate) mod menu;
mod phone_actions;
mod race;
mod rival;
pub(crate) mod scan;
mod solver_list;
pub(crate) mod solver_panel;
pub(crate) mod status;
pub(crate) mod study_bar;
pub(crate) mod talk;
pub(crate) mod timeline;
pub(crate) mod tool_bar;
pub(crate) mod tools;
pub(crate) mod water;

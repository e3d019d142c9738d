//! The rules of one game.

mod action;
mod board;
mod changes;
mod clock;
mod edit;
mod filter;
mod game;
mod log;
mod particulars;
mod sketch;

pub use action::{Action, Upkeep};
pub use board::{Board, Marks};
pub(crate) use clock::Clock;
pub use edit::{COLOURS, Mode};
pub(crate) use edit::{Edit, Layer};
pub use filter::Filter;
pub use game::{Event, Game, Phase};
pub(crate) use log::{Log, Record, RecordKind};
pub use particulars::Particulars;
pub use sketch::Sketch;

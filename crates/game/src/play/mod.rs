//! The rules of one game.

mod board;
mod clock;
mod edit;
mod game;
mod log;

pub use board::Board;
pub(crate) use clock::Clock;
pub(crate) use edit::{Edit, Layer};
pub use game::{Action, Event, Game, Phase};
pub(crate) use log::{Log, Record, RecordKind};

//! Everything a player does. Internal to Ninefold: it may change in any release.
//!
//! [`Session`] matters most: a front end sends it [`Input`], ticks it, and draws what it holds.
//! Time, chance, storage and threads are all passed in, so every rule is tested without a window
//! and without waiting. Inside it, a [`Game`] is one puzzle and the log of what was done to it.
//!
//! ```
//! use ninefold_game::{Action, Game, Moment, Phase};
//! use ninefold_grid::{Grid, Size};
//!
//! let puzzle: Grid = ".234341221434321".parse()?;
//! let (cell, digit) = (Size::FOUR.cell(0, 0).unwrap(), Size::FOUR.digit(1).unwrap());
//! let mut game = Game::new(puzzle, None, Moment::ORIGIN);
//! game.apply(Action::enter(cell, digit), Moment::ORIGIN);
//! assert_eq!(game.phase(), Phase::Won);
//! # Ok::<(), ninefold_grid::ParseGridError>(())
//! ```

mod cause;
mod coach;
mod collection;
mod editor;
pub mod export;
mod history;
mod job;
mod learn;
mod making;
mod moment;
mod play;
mod proper;
mod review;
mod rival;
mod session;
mod settings;
mod store;
mod title;
pub mod wording;

pub use cause::Cause;
pub use coach::{Picture, Stepper, Talk, Tone};
pub use collection::{Collection, Grade};
pub use history::{History, Outcome, Summary, Times};
pub use jiff::civil::Date;
pub use job::{Runner, Threads, Work, serve};
pub use learn::{FINDS_FOR_MASTERY, Learning};
pub use moment::Moment;
pub use ninefold_course::Chapter;
pub use ninefold_formats::{MAX_DOCUMENT_BYTES, page_link};
pub use ninefold_generate::{Difficulty, Level};
pub use ninefold_logic::{Candidate, Technique};
pub use play::{Action, Board, COLOURS, Event, Game, Marks, Mode, Particulars, Phase, Upkeep};
pub use review::{Analysis, Entry, Replay, Review, Stall, Verdict};
pub use rival::{Rival, Strength};
pub use session::{
    Advice, Comparison, Direction, ExportOrder, Gesture, Input, Message, Notice, Pen, Platform,
    PrintOrder, Prompt, Race, RaceState, Reading, Scene, Session, Stored, TaskKind,
};
pub use settings::{Making, Settings, Theme, TimeLimit};
pub use store::{
    Claim, DataFolder, FileSystem, Files, Lock, Opened, PLUGIN_EXTENSION, PluginFolder, Stamp,
    Storage, WholeFile, has_plugin_extension, holds_save, save,
};

//! Everything a player does. Internal to Ninefold: it may change in any release.
//!
//! [`Session`] matters most: a front end sends it [`Input`], ticks it, and draws what it holds.
//! Time, chance, storage and threads are all passed in, so every rule is tested without a window
//! and without waiting. Inside it, a [`Game`] is one puzzle and the log of what was done to it.
//!
//! ```
//! use ninefold_game::{Action, Game, Moment, Phase};
//! use ninefold_grid::Size;
//! use ninefold_rules::Puzzle;
//!
//! let puzzle: Puzzle = ".234341221434321".parse()?;
//! let (cell, digit) = (Size::FOUR.cell(0, 0).unwrap(), Size::FOUR.digit(1).unwrap());
//! let mut game = Game::new(puzzle, None, Moment::ORIGIN);
//! game.apply(Action::enter(cell, digit), Moment::ORIGIN);
//! assert_eq!(game.phase(), Phase::Won);
//! # Ok::<(), ninefold_rules::ParsePuzzleError>(())
//! ```

mod cause;
mod coach;
mod collection;
mod command;
mod context;
mod daily;
mod deleting;
mod effect;
pub mod export;
mod first_steps;
mod history;
mod input;
mod job;
mod last_collection;
mod learning;
mod making;
mod merging;
mod moment;
mod notice;
mod opening;
mod pen;
mod platform;
mod play;
mod prompt;
mod prompt_queue;
mod proper;
mod rival;
mod scanning;
mod scene;
mod session;
mod settings;
mod sharing;
mod solver_in_task;
mod solver_panel;
mod starting;
mod store;
mod title;
mod voice;
pub mod wording;
mod worker;

pub use cause::{Cause, Trouble};
pub use coach::{Paragraph, Picture, Role, Stepper, Talk, Tone};
pub use collection::{Collection, Grade};
pub use command::{Command, FrontEnd, Group, Intent, Key, Keystroke};
pub use first_steps::Experience;
pub use history::{History, Status, Summary, Times};
pub use input::{
    Direction, Gesture, Input, LeaveInput, PenInput, Replay, SceneInput, ShareInput, SolverInput,
    StudyInput,
};
pub use jiff::civil::Date;
pub use job::{QueuedTask, Runner, Threads};
pub use learning::{FINDS_FOR_MASTERY, Learning};
pub use merging::MergeTally;
pub use moment::Moment;
pub use ninefold_course::{Chapter, tutored_rules};
pub use ninefold_formats::{MAX_DOCUMENT_BYTES, page_link};
pub use ninefold_generate::{Difficulty, Kind, Kinds, Level};
pub use ninefold_logic::Technique;
pub use ninefold_picture::{Corners, Image};
pub use ninefold_proof::Candidate;
pub use notice::{Notice, Stored};
pub use pen::{Brush, Pen, Tool};
pub use platform::Platform;
pub use play::{
    Action, Board, COLOURS, Event, Filter, Game, Marks, Mode, Particulars, Phase, Sketch, Upkeep,
};
pub use prompt::{Prompt, WaitKind};
pub use rival::{Rival, Strength};
pub use scanning::{Finding, Framing, Scan};
pub use scene::{
    Analysis, ClueChoices, Draft, Editor, JudgedEntry, Judgement, Review, SceneKind, Stall,
};
pub use session::{Advice, ClockReading, Message, Session};
pub use settings::{Making, Settings, Theme, TimeLimit};
pub use solver_panel::{Comparison, Race, RaceState};
pub use store::{
    Claim, DataFolder, FileSystem, Files, Lock, Opened, PLUGIN_EXTENSION, PluginFolder, Stamp,
    Storage, WholeFile, backup, has_plugin_extension, holds_save, save,
};
pub use worker::serve;

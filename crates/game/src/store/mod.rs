//! Keeps games and settings, so that nothing is lost.

pub mod backup;
mod collection_file;
mod data_folder;
pub(crate) mod document;
mod draft_file;
mod file_lock;
mod files;
mod game_in_hand;
mod learning_file;
mod names;
mod opened;
mod player;
mod plugin_folder;
pub mod save;
mod saved_log;
mod saved_particulars;
mod settings_file;
mod storage;
mod whole_file;
mod writer;

pub(crate) use collection_file::Bookmark;
pub use data_folder::DataFolder;
pub use files::{FileSystem, Files, holds_save};
pub(crate) use files::{save_as, write_export};
pub(crate) use names::{add_item, game_names, is_game_name};
pub use opened::Opened;
pub(crate) use player::{COLLECTION, SINGLE_ITEMS, Store};
pub use plugin_folder::{PLUGIN_EXTENSION, PluginFolder, has_plugin_extension};
pub(crate) use plugin_folder::{is_plugin_name, plugin_names};
pub(crate) use saved_particulars::SavedParticulars;
pub use storage::{Claim, Lock, Stamp, Storage};
pub use whole_file::WholeFile;

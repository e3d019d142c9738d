//! The system's file dialog, on a thread of its own so that the game stays alive behind it.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use egui::Context;
use ninefold_game::{PLUGIN_EXTENSION, save};
use ninefold_text::Words;

use crate::{FileAnswer, FilePurpose, FileRequest};

/// rfd reports a dialog that failed to open as cancelled. Nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

/// A camera writes them in capitals, and a filter on Linux tells those apart.
const PICTURE_ENDINGS: [&str; 8] = ["jpg", "jpeg", "png", "webp", "JPG", "JPEG", "PNG", "WEBP"];

pub(super) fn open(
    ctx: &Context,
    frame: &eframe::Frame,
    request: &FileRequest,
    words: &Words,
) -> Receiver<FileAnswer> {
    let purpose = request.purpose.clone();
    let dialog = rfd::FileDialog::new()
        .set_parent(frame)
        .set_title(purpose.title(words))
        .set_directory(&request.folder);
    let of_saves =
        |dialog: rfd::FileDialog| dialog.add_filter(words.saved_games(), &[save::EXTENSION]);
    let dialog = match purpose {
        // macOS would merge the two filters, and take `*` for an ending.
        FilePurpose::Open if cfg!(target_os = "macos") => dialog,
        // Puzzles come under any name, so nothing is filtered out at first.
        FilePurpose::Open => of_saves(dialog.add_filter(words.all_files(), &["*"])),
        FilePurpose::Picture | FilePurpose::Photo => {
            dialog.add_filter(words.pictures(), &PICTURE_ENDINGS)
        }
        FilePurpose::Merge => dialog,
        FilePurpose::Export(_) | FilePurpose::Print(_) | FilePurpose::BackUp => {
            dialog.set_file_name(&request.name)
        }
        FilePurpose::Save => of_saves(dialog).set_file_name(&request.name),
        FilePurpose::AddSolver => dialog.add_filter(words.solver_plugins(), &[PLUGIN_EXTENSION]),
    };
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        let _ = sender.send(ask(dialog, purpose));
        ctx.request_repaint();
    });
    receiver
}

fn ask(dialog: rfd::FileDialog, purpose: FilePurpose) -> FileAnswer {
    #[cfg(target_os = "linux")]
    if !super::portal::has_file_chooser() && !has_zenity() {
        return FileAnswer::NoDialog;
    }
    let opened = Instant::now();
    let path = if purpose.extension().is_some() { dialog.save_file() } else { dialog.pick_file() };
    match path {
        Some(path) => FileAnswer::Chosen(path),
        None if opened.elapsed() < QUICKEST_CANCEL => FileAnswer::NoDialog,
        None => FileAnswer::Cancelled,
    }
}

#[cfg(target_os = "linux")]
fn has_zenity() -> bool {
    std::env::var_os("PATH").is_some_and(|path| {
        std::env::split_paths(&path).any(|folder| folder.join("zenity").is_file())
    })
}

//! The player's files, which come as uploads and leave as downloads.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use ninefold_game::{Files, MAX_DOCUMENT_BYTES, PLUGIN_EXTENSION};
use ninefold_window::{FileAnswer, FilePurpose, FileRequest};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(accepted: &str, is_from_camera: bool);
    fn download(name: &str, content: &[u8]);
}

/// How much of a file is worth reading: enough to see that it is too long.
#[wasm_bindgen(js_name = mostBytesToRead)]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only what is pub")]
pub fn most_bytes_to_read() -> usize {
    MAX_DOCUMENT_BYTES + 1
}

/// A file to write needs no dialog, and one to read arrives later, as if it had been dropped.
pub(crate) fn answer(request: &FileRequest) -> FileAnswer {
    match request.purpose {
        FilePurpose::Open | FilePurpose::Merge => choose_file("", false),
        FilePurpose::Picture => choose_file("image/*", false),
        FilePurpose::Photo => choose_file("image/*", true),
        FilePurpose::AddSolver => choose_file(&format!(".{PLUGIN_EXTENSION}"), false),
        FilePurpose::Save
        | FilePurpose::BackUp
        | FilePurpose::Export(_)
        | FilePurpose::Print(_) => {
            return FileAnswer::Chosen(PathBuf::from(&request.name));
        }
    }
    FileAnswer::Cancelled
}

/// Holds the last upload until it has been read. A download never replaces a file.
#[derive(Default)]
pub(crate) struct Transfers(Mutex<Option<(PathBuf, Vec<u8>)>>);

impl Transfers {
    pub(crate) fn offer(&self, path: PathBuf, content: Vec<u8>) {
        *self.upload() = Some((path, content));
    }

    fn upload(&self) -> MutexGuard<'_, Option<(PathBuf, Vec<u8>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Transfers {
    fn length(&self, path: &Path) -> Option<u64> {
        self.upload().as_ref().filter(|(name, _)| name == path).map(|(_, it)| it.len() as u64)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.upload().take_if(|(name, _)| name == path) {
            Some((_, content)) if content.len() <= MAX_DOCUMENT_BYTES => Ok(content),
            Some(_) => Err(io::ErrorKind::FileTooLarge.into()),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        download(&path.to_string_lossy(), content);
        Ok(())
    }
}

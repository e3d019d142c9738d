//! The computer that the game runs on.

use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ninefold_game::{Claim, DataFolder, Date, Platform, QueuedTask, Runner, Stamp, Storage};
use ninefold_text::Language;
use tempfile::TempDir;

pub(crate) struct Machine {
    folder: TempDir,
    is_disk_full: Arc<AtomicBool>,
    worker: Worker,
    language: Language,
}

impl Machine {
    pub(crate) fn speaking(language: Language) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        Self { folder, is_disk_full: Arc::default(), worker: Worker::default(), language }
    }

    pub(super) fn platform(&self) -> Platform {
        let disk = Disk {
            folder: DataFolder::at(self.path(".data")),
            is_full: Arc::clone(&self.is_disk_full),
        };
        Platform {
            storage: Arc::new(disk),
            files: Arc::new(ninefold_game::FileSystem),
            runner: Box::new(self.worker.clone()),
            seed: 1,
            language: self.language,
            calendar: Box::new(|| Date::constant(2026, 3, 14)),
        }
    }

    /// A place among the player's own files.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn set_disk_full(&self, is_full: bool) {
        self.is_disk_full.store(is_full, Ordering::SeqCst);
    }

    /// From now on, slow work waits for [`Self::finish_work`].
    pub(crate) fn hold_work(&self) {
        self.worker.0.replace(Some(Vec::new()));
    }

    pub(crate) fn finish_work(&self) {
        self.worker.0.take().into_iter().flatten().for_each(QueuedTask::run);
    }
}

/// Does work at once, unless it has a queue to hold it in.
#[derive(Clone, Default)]
struct Worker(Rc<RefCell<Option<Vec<QueuedTask>>>>);

impl Runner for Worker {
    fn start(&self, work: QueuedTask) {
        match self.0.borrow_mut().as_mut() {
            Some(queue) => queue.push(work),
            None => work.run(),
        }
    }
}

/// A real data folder that can be made to run out of room.
struct Disk {
    folder: DataFolder,
    is_full: Arc<AtomicBool>,
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.folder.read(name)
    }

    fn write(&self, name: &str, content: &[u8]) -> io::Result<()> {
        if self.is_full.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.folder.write(name, content)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.folder.remove(name)
    }

    fn stamp(&self, name: &str) -> Option<Stamp> {
        self.folder.stamp(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.folder.list(folder)
    }

    fn claim(&self, name: &str) -> Option<Claim> {
        self.folder.claim(name)
    }

    fn locate(&self, name: &str) -> Option<PathBuf> {
        self.folder.locate(name)
    }
}

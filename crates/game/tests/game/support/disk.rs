use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex};

use ninefold_game::{Claim, DataFolder, Stamp, Storage};
use tempfile::TempDir;

use super::seconds;

/// A real data folder, not yet made, on a disk that can be told to fail.
pub(crate) struct Disk {
    folder: DataFolder,
    root: TempDir,
    state: Mutex<DiskState>,
    was_written: Condvar,
}

#[derive(Default)]
struct DiskState {
    fault: Option<ErrorKind>,
    written: HashMap<String, Vec<u8>>,
}

impl Disk {
    pub(crate) fn new() -> Arc<Self> {
        let root = TempDir::new().expect("a temporary folder");
        let folder = DataFolder::at(root.path().join("not/yet/数独 data"));
        Arc::new(Self { folder, root, state: Mutex::default(), was_written: Condvar::new() })
    }

    pub(crate) fn with(name: &str, content: impl AsRef<[u8]>) -> Arc<Self> {
        let disk = Self::new();
        disk.write(name, content.as_ref()).expect("a working disk");
        disk
    }

    pub(crate) fn set_fault(&self, fault: Option<ErrorKind>) {
        self.state.lock().expect("no panic").fault = fault;
    }

    /// Frees the record that [`Disk::comes_to_hold`] looks at.
    pub(crate) fn forget_writes(&self) {
        self.state.lock().expect("no panic").written = HashMap::new();
    }

    pub(crate) fn path_of(&self, name: &str) -> PathBuf {
        self.folder.path_of(name)
    }

    /// A place outside the data folder.
    pub(crate) fn outside(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// Waits for the thread that writes. The timeout only ends a test that has failed.
    pub(super) fn comes_to_hold(&self, content: &str) -> bool {
        let is_missing =
            |state: &mut DiskState| !state.written.values().any(|item| item == content.as_bytes());
        let state = self.state.lock().expect("no panic");
        let waited = self.was_written.wait_timeout_while(state, seconds(30), is_missing);
        !waited.expect("no panic").1.timed_out()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.folder.read(name)
    }

    fn write(&self, name: &str, content: &[u8]) -> io::Result<()> {
        let mut state = self.state.lock().expect("no panic");
        state.fault.map_or_else(|| self.folder.write(name, content), |kind| Err(kind.into()))?;
        state.written.insert(name.to_owned(), content.to_vec());
        self.was_written.notify_all();
        Ok(())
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

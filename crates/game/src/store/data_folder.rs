use std::cmp::Reverse;
use std::fs::{self, DirEntry};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use directories::ProjectDirs;

use super::file_lock::FileLock;
use super::whole_file::PARTIAL_SUFFIX;
use super::{Claim, FileSystem, Files, Stamp, Storage};

/// Storage in a folder, which is made when it is first needed.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// `NINEFOLD_HOME` if it is set, or else the place that the platform keeps for a user's data.
    pub fn of_user() -> Self {
        let chosen =
            std::env::var_os("NINEFOLD_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let standard = || Some(ProjectDirs::from("", "", "Ninefold")?.data_dir().to_owned());
        Self(chosen.or_else(standard).unwrap_or_else(|| PathBuf::from(".ninefold")))
    }

    /// This folder.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Where an item is, or would be.
    pub fn path_of(&self, name: &str) -> PathBuf {
        name.split_terminator('/').fold(self.0.clone(), |path, part| path.join(part))
    }

    fn prepare(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path_of(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

impl Storage for DataFolder {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        FileSystem.read(&self.path_of(name))
    }

    fn write(&self, name: &str, content: &[u8]) -> io::Result<()> {
        FileSystem.write(&self.prepare(name)?, content)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path_of(name))
    }

    fn stamp(&self, name: &str) -> Option<Stamp> {
        let file = fs::metadata(self.path_of(name)).ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok()?, file.len()))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path_of(folder)).into_iter().flatten().flatten();
        let mut items: Vec<(SystemTime, String)> =
            entries.filter_map(|entry| keep_or_sweep(&entry)).collect();
        items.sort_by_key(|(written, _)| Reverse(*written));
        items.into_iter().map(|(_, name)| format!("{folder}/{name}")).collect()
    }

    fn claim(&self, name: &str) -> Option<Claim> {
        // The item itself is replaced at every write, so the lock is on a file beside it.
        let path = self.path_of(&format!("locks/{}", name.replace('/', "-")));
        Some(Box::new(FileLock::take(path)?))
    }

    fn locate(&self, name: &str) -> Option<PathBuf> {
        Some(self.path_of(name))
    }
}

/// An item's time and name. What an interrupted write left long ago is removed instead.
fn keep_or_sweep(entry: &DirEntry) -> Option<(SystemTime, String)> {
    let (written, name) =
        (entry.metadata().ok()?.modified().ok()?, entry.file_name().into_string().ok()?);
    if !name.ends_with(PARTIAL_SUFFIX) {
        return Some((written, name));
    }
    if written.elapsed().is_ok_and(|age| age > Duration::from_hours(24)) {
        let _ = fs::remove_file(entry.path());
    }
    None
}

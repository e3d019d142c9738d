use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use same_file::Handle;

use super::Lock;

/// A lock on a file. The system frees it when the process ends, however it ends.
pub(super) struct FileLock {
    path: PathBuf,
    /// `None` where the folder or the file system takes no lock.
    locked: Option<Handle>,
}

impl FileLock {
    /// `None` if another running copy holds it.
    pub(super) fn take(path: PathBuf) -> Option<Self> {
        let lock = || -> Result<Handle, TryLockError> {
            let open = || -> io::Result<File> {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                File::options().create(true).write(true).truncate(false).open(&path)
            };
            let file = open().map_err(TryLockError::Error)?;
            file.try_lock()?;
            Handle::from_file(file).map_err(TryLockError::Error)
        };
        match lock() {
            Err(TryLockError::WouldBlock) => None,
            locked => Some(Self { locked: locked.ok(), path }),
        }
    }
}

impl Lock for FileLock {
    /// A lock on a deleted file stops nobody, since the next copy makes a new file of that name.
    fn is_held(&self) -> bool {
        self.locked.is_some() && Handle::from_path(&self.path).ok() == self.locked
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        if self.is_held() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

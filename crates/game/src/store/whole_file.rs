use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The ending of a file that is still being written.
pub(super) const PARTIAL_SUFFIX: &str = ".partial";

/// A file that is written whole or not at all: it grows beside its place, and takes that place
/// only once it is finished. Dropped before that, it leaves nothing.
pub struct WholeFile {
    partial: NamedTempFile,
    path: PathBuf,
}

impl WholeFile {
    /// Fails at once where the file could not be finished.
    pub fn create(path: &Path) -> io::Result<Self> {
        // Renaming onto a link would replace the link, not the file that it stands for.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // A rename asks only the folder, so it would ignore the old file's permissions and drop them.
        let permissions =
            fs::metadata(&path).ok().filter(Metadata::is_file).map(|old| old.permissions());
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let partial = tempfile::Builder::new()
            .suffix(PARTIAL_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            // Some file systems keep none, which is no reason to lose the file.
            let _ = partial.as_file().set_permissions(permissions);
        }
        Ok(Self { partial, path })
    }

    /// Fails as [`create`](Self::create) does, or else gives a file on the same disk in which to
    /// gather the content. It has no name, so the system removes it however the program ends.
    pub fn draft(path: &Path) -> io::Result<File> {
        let trial = Self::create(path)?;
        let folder = trial.partial.path().parent().unwrap_or(Path::new("."));
        // The error would name the temporary file.
        tempfile::tempfile_in(folder).map_err(|error| error.kind().into())
    }

    /// Adds all that a draft holds.
    pub fn append_draft(&mut self, mut draft: File) -> io::Result<()> {
        draft.rewind()?;
        io::copy(&mut draft, self.partial.as_file_mut()).map(drop)
    }

    /// Adds to its content.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.partial.as_file_mut().write_all(bytes)
    }

    /// Waits for the disk, and only then renames.
    pub fn finish(self) -> io::Result<()> {
        self.partial.as_file().sync_all()?;
        let mut partial = self.partial.into_temp_path();
        // Unlike `persist`, this can replace a file on Windows while another thread is reading it.
        fs::rename(&partial, &self.path)?;
        partial.disable_cleanup(true);
        Ok(())
    }
}

//! The files of a package, and the archives that hold them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};
use std::time::SystemTime;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{EntryType, Header};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Files by their paths, which have `/` on every system.
#[derive(Clone, Default)]
pub(super) struct Contents(BTreeMap<String, Vec<u8>>);

impl From<BTreeMap<String, Vec<u8>>> for Contents {
    fn from(files: BTreeMap<String, Vec<u8>>) -> Self {
        Self(files)
    }
}

impl Contents {
    pub(super) fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// A ZIP file with no folder on top, since Windows extracts into a new one.
    pub(super) fn zip(&self) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in self.files() {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// A tar file of one folder, `top`. What is in a `bin` is executable.
    pub(super) fn tar(&self, top: &str) -> Result<Vec<u8>> {
        let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
        let mut tar = tar::Builder::new(Vec::new());
        let mut append = |path: &str, kind, mode, bytes: &[u8]| {
            let mut header = Header::new_gnu();
            header.set_entry_type(kind);
            header.set_mode(mode);
            header.set_uid(0);
            header.set_gid(0);
            header.set_mtime(now);
            header.set_size(bytes.len() as u64);
            tar.append_data(&mut header, path, bytes)
        };
        let mut folders = BTreeSet::new();
        for (path, bytes) in self.files() {
            let path = format!("{top}/{path}");
            for (end, _) in path.match_indices('/') {
                if folders.insert(path[..end].to_owned()) {
                    append(&path[..=end], EntryType::Directory, 0o755, &[])?;
                }
            }
            let mode = if path.contains("/bin/") { 0o755 } else { 0o644 };
            append(&path, EntryType::Regular, mode, bytes)?;
        }
        Ok(tar.into_inner()?)
    }
}

pub(super) fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tar_has_each_folder_once_and_only_programs_are_executable() {
        let mut contents = Contents::default();
        for path in ["share/b", "bin/game", "share/a"] {
            contents.add(path, "abc");
        }
        let tar = contents.tar("top").unwrap();
        let mut archive = tar::Archive::new(tar.as_slice());
        let listing = archive.entries().unwrap().map(|entry| {
            let entry = entry.unwrap();
            let path = String::from_utf8(entry.path_bytes().to_vec()).unwrap();
            format!("{:o} {} {path}", entry.header().mode().unwrap(), entry.size())
        });
        assert_eq!(
            listing.collect::<Vec<_>>(),
            [
                "755 0 top/",
                "755 0 top/bin/",
                "755 3 top/bin/game",
                "755 0 top/share/",
                "644 3 top/share/a",
                "644 3 top/share/b"
            ]
        );
    }
}

//! Where a command's file goes.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::sync::Arc;

use ninefold_game::{Cause, FileSystem, WholeFile, holds_save};
use same_file::Handle;
use signal_hook::consts::TERM_SIGNALS;

use crate::input::{failure, failure_to_open};
use crate::status::{Failure, complain};

/// Files with these endings are expected to hold one format only.
const BINDING_ENDINGS: &[&str] = &[
    "bmp", "doc", "docx", "gif", "jpeg", "jpg", "ninefold", "ods", "odt", "pdf", "png", "svg",
    "tif", "tiff", "webp", "xls", "xlsx",
];

/// A file appears only when this is finished.
pub(crate) enum Destination {
    /// Standard output, a device or a pipe, none of which can be replaced.
    Stream {
        stream: Box<dyn Write>,
        is_terminal: bool,
    },
    File {
        draft: File,
        path: PathBuf,
        name: String,
        format: &'static str,
    },
}

impl Destination {
    /// No path, or `-`, is standard output. The command's own `input`, and a save, are refused.
    pub(crate) fn open(
        path: Option<&Path>,
        input: Option<&OsStr>,
        format: &'static str,
    ) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            return Ok(Self::stream(io::stdout()));
        };
        let name = path.to_string_lossy().into_owned();
        let opened = if !is_file_or_absent(path) {
            File::options().write(true).open(path).map(Self::stream)
        } else if is_input(path, input) {
            return Err(Failure::Said(format!("{name}: this is the input; choose another name")));
        } else if holds_save(&FileSystem, path) {
            return Err(failure(&name, &Cause::HoldsSave));
        } else {
            WholeFile::draft(path).map(|draft| Self::File {
                draft,
                path: path.to_owned(),
                name,
                format,
            })
        };
        opened.map_err(|error| failure_to_open(path, error))
    }

    fn stream(stream: impl Write + IsTerminal + 'static) -> Self {
        Self::Stream { is_terminal: stream.is_terminal(), stream: Box::new(stream) }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self, Self::Stream { is_terminal: true, .. })
    }

    /// The bytes of such a file would garble a terminal.
    pub(crate) fn accept_binary(&self, kind: &str) -> Result<(), Failure> {
        if self.is_terminal() {
            return Err(Failure::Said(format!("a {kind} is not text; name a file with -o FILE")));
        }
        Ok(())
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::Stream { stream, .. } => Ok(stream.write_all(bytes)?),
            Self::File { draft, name, .. } => {
                draft.write_all(bytes).map_err(|error| failure(name, &error.into()))
            }
        }
    }

    /// Writes the last bytes.
    pub(crate) fn finish(mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.write(bytes)?;
        match self {
            Self::Stream { mut stream, .. } => Ok(stream.flush()?),
            Self::File { draft, path, name, format } => {
                put_in_place(draft, &path).map_err(|error| failure(&name, &error.into()))?;
                warn_if_misnamed(&name, format);
                Ok(())
            }
        }
    }
}

/// Only here does a partial file have a name. It is the command's last act, so from here on a signal
/// to end is answered by finishing.
fn put_in_place(draft: File, path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default())?;
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    let mut file = WholeFile::create(path)?;
    file.append_draft(draft)?;
    file.finish()
}

fn warn_if_misnamed(name: &str, format: &str) {
    let ending = Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if ending != format && BINDING_ENDINGS.contains(&ending.as_str()) {
        complain(&format!("{name}: written in the format \"{format}\", whatever its name says"));
    }
}

/// A device of Windows, such as `NUL`, has no metadata, but its full path gives it away.
fn is_file_or_absent(path: &Path) -> bool {
    let is_device = path::absolute(path).is_ok_and(|full| match full.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => false,
    });
    !is_device && fs::metadata(path).map_or(true, |old| old.is_file())
}

/// By any name or link, or as the file behind standard input.
fn is_input(path: &Path, input: Option<&OsStr>) -> bool {
    let input = match input.filter(|input| *input != "-").map(Path::new) {
        // Opening a pipe a second time could wait for ever.
        Some(input) if !input.is_file() => return false,
        Some(input) => Handle::from_path(input),
        None => Handle::stdin(),
    };
    matches!((input, Handle::from_path(path)), (Ok(input), Ok(output)) if input == output)
}

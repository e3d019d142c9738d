//! Finds the puzzles that an `INPUT` stands for.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold_formats::{
    Entry, Feed, Flaw, MAX_DOCUMENT_BYTES, Progress, ReadError, Reader, Run, Stored,
};
use ninefold_game::export::Exported;
use ninefold_game::{Cause, Game, Marks, Moment, save};
use ninefold_grid::DigitSet;
use ninefold_text::Language;
use same_file::Handle;

use crate::pipe::Pipe;
use crate::status::{Failure, complain};

/// A file, standard input, or a puzzle typed in place.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) is_file: bool,
    bytes: BufReader<Box<dyn Feed>>,
    is_named_as_save: bool,
}

/// The puzzles of a source.
pub(crate) struct Puzzles {
    name: String,
    reader: Reader<'static>,
    /// All of the game, if the source is a save. The reader has only its givens.
    saved: Option<Game>,
    is_named_as_save: bool,
}

type LineAndPuzzle = (usize, Result<Exported, Flaw>);

impl Puzzles {
    pub(crate) fn next_run(&mut self, most: usize) -> Option<Result<Run, Failure>> {
        Some(self.reader.next_run(most)?.map_err(|error| self.explain(error)))
    }

    pub(crate) fn next_entry(&mut self) -> Option<Result<Entry, Failure>> {
        let entry = self.reader.next()?.map_err(|error| self.explain(error));
        Some(entry.map(|entry| match &self.saved {
            Some(game) => Entry { progress: Some(position_in(game)), ..entry },
            None => entry,
        }))
    }

    /// Whether the next puzzle, or the end, can be had without waiting for the writer.
    pub(crate) fn has_next_at_hand(&mut self) -> bool {
        self.reader.has_next_at_hand()
    }

    /// The next puzzle with all that the source says of it, and its line.
    pub(crate) fn next_exported(&mut self) -> Option<Result<LineAndPuzzle, Failure>> {
        Some(self.next_entry()?.map(|Entry { line, puzzle, progress, title, .. }| {
            let read = |givens| Exported { givens, progress, title, difficulty: None };
            let saved = self.saved.as_ref().map(|game| Exported::of_game(game, Moment::ORIGIN));
            (line, puzzle.map(|givens| saved.unwrap_or_else(|| read(givens))))
        }))
    }

    fn explain(&self, error: ReadError) -> Failure {
        match error {
            ReadError::NoPuzzle if self.is_named_as_save => failure(&self.name, &Cause::Damaged),
            error => Failure::Said(format!("{}: {error}", self.name)),
        }
    }
}

impl Source {
    pub(crate) fn open(input: Option<&OsStr>) -> Result<Self, Failure> {
        let Some(input) = input.filter(|input| *input != "-") else {
            if io::stdin().is_terminal() {
                complain("type or paste puzzles, then press Ctrl+D (Ctrl+Z and Enter on Windows)");
            }
            let is_stored = Handle::stdin().is_ok_and(|input| is_stored(input.as_file()));
            return Ok(Self::new("standard input", is_stored, io::stdin()));
        };
        if input.is_empty() {
            return Err(Failure::Said("the argument is empty; give a file or a puzzle".to_owned()));
        }
        let path = Path::new(input);
        match (File::open(path), input.to_str().filter(|text| is_typed_puzzle(text))) {
            (Ok(file), _) => Ok(Self {
                is_file: true,
                is_named_as_save: save::has_extension(path),
                ..Self::new(&path.to_string_lossy(), is_stored(&file), file)
            }),
            (Err(_), Some(text)) => {
                Ok(Self::new("the typed puzzle", true, Cursor::new(text.to_owned())))
            }
            (Err(error), None) => Err(failure_to_open(path, error)),
        }
    }

    fn new(name: &str, is_stored: bool, bytes: impl Read + Send + 'static) -> Self {
        let feed: Box<dyn Feed> =
            if is_stored { Box::new(Stored(bytes)) } else { Box::new(Pipe::new(bytes)) };
        Self {
            name: name.to_owned(),
            is_file: false,
            bytes: BufReader::new(feed),
            is_named_as_save: false,
        }
    }

    /// The puzzle of a save, or else whatever puzzles the text holds.
    pub(crate) fn puzzles(mut self) -> Result<Puzzles, Failure> {
        let (name, is_named_as_save) = (self.name.clone(), self.is_named_as_save);
        let opening = self.bytes.fill_buf().map_err(|error| failure(&name, &error.into()))?;
        if !save::is_announced_by(opening) {
            let reader = Reader::of_feed(self.bytes);
            return Ok(Puzzles { name, reader, saved: None, is_named_as_save });
        }
        // Through a pipe, the opening may have been no more than the `{` of any JSON.
        let mut bytes = self.whole()?;
        let saved = save::is_announced_by(&bytes).then(|| save::decode(&bytes));
        let saved = saved.transpose().map_err(|cause| failure(&name, &cause))?;
        if let Some(game) = &saved {
            bytes = game.board().givens().to_string().into();
        }
        Ok(Puzzles { name, reader: Reader::new(Cursor::new(bytes)), saved, is_named_as_save })
    }

    /// As UTF-8. Windows PowerShell saves a command's output as UTF-16.
    pub(crate) fn into_text(self) -> impl BufRead {
        BufReader::new(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(self.bytes),
        )
    }

    pub(crate) fn whole(self) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        match self.bytes.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes) {
            Ok(length) if length > MAX_DOCUMENT_BYTES => Err(failure(&self.name, &Cause::TooLarge)),
            Ok(_) => Ok(bytes),
            Err(error) => Err(failure(&self.name, &error.into())),
        }
    }
}

/// Whether it is on a disk, and not a pipe or a terminal.
fn is_stored(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Corner marks are partial on purpose, so they rule nothing out.
fn position_in(game: &Game) -> Progress {
    let board = game.board();
    let notes = |cell| match board.marks(cell) {
        Marks { centre, struck, .. } if !centre.is_empty() => centre - struck,
        Marks { struck, .. } if !struck.is_empty() => board.size().digits() - struck,
        _ => DigitSet::EMPTY,
    };
    let notes = board.size().cells().map(notes).collect();
    Progress { digits: board.digits().clone(), notes, elapsed: None }
}

pub(crate) fn failure(source: &str, cause: &Cause) -> Failure {
    Failure::Said(format!("{source}: {}", cause.sentence(Language::English.words())))
}

/// Windows says of a folder only that access is denied.
pub(crate) fn failure_to_open(path: &Path, error: io::Error) -> Failure {
    let is_folder = cfg!(windows) && path.is_dir();
    let error = if is_folder { io::ErrorKind::IsADirectory.into() } else { error };
    failure(&path.to_string_lossy(), &error.into())
}

/// A file name that does not exist should be reported as that, not as a miswritten puzzle.
fn is_typed_puzzle(text: &str) -> bool {
    let has_extension = !text.contains("://")
        && Path::new(text).extension().is_some_and(|ending| {
            ending.len() <= 10 && ending.to_string_lossy().contains(char::is_lowercase)
        });
    Reader::new(text.as_bytes())
        .next()
        .is_some_and(|entry| entry.is_ok_and(|entry| entry.puzzle.is_ok() || !has_extension))
}

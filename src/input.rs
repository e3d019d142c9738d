//! Finds the puzzles that an `INPUT` stands for.

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold_formats::write::{Format, Writer};
use ninefold_formats::{
    Doubt, Entry, Feed, Flaw, InputFormat, MAX_DOCUMENT_BYTES, Progress, ReadError, Reader, Run,
    Stored,
};
use ninefold_game::export::{Export, Exported};
use ninefold_game::{Cause, Game, Marks, Moment, save};
use ninefold_grid::DigitSet;
use ninefold_picture::Image;
use ninefold_text::Language;
use same_file::Handle;

use crate::picture;
use crate::pipe::Pipe;
use crate::status::{Failure, complain};

/// A format that `--from` names.
#[derive(Clone, Copy)]
pub(crate) enum ReadAs {
    Save,
    Picture,
    Other(&'static InputFormat),
}

impl ReadAs {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Save]
            .into_iter()
            .chain(InputFormat::ALL.iter().map(Self::Other))
            .chain([Self::Picture])
    }

    pub(crate) fn name_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::Save => (save::EXTENSION, "A game saved by Ninefold"),
            Self::Picture => ("picture", "A photo or a screenshot, as JPEG, PNG or WebP"),
            Self::Other(format) => (format.name, format.about),
        }
    }

    pub(crate) fn named(name: &str) -> Result<Self, String> {
        let (name, name_of) =
            (name.replace('-', "").to_lowercase(), |it: Self| it.name_and_about().0);
        let names = || Vec::from_iter(Self::all().map(name_of)).join(", ");
        Self::all()
            .find(|&it| name_of(it) == name)
            .ok_or_else(|| format!("choose from {}", names()))
    }
}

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
    /// All of the game, if the source is a save. The reader has only its puzzle.
    saved: Option<Game>,
    /// What the player has done, if the source is a save or a picture.
    progress: Option<Progress>,
    is_named_as_save: bool,
    format: Option<&'static InputFormat>,
}

/// A puzzle with all that its source says of it.
pub(crate) struct Imported {
    pub(crate) line: usize,
    pub(crate) puzzle: Result<Exported, Flaw>,
    /// What a guess in the reading may have got wrong.
    pub(crate) doubt: Option<Doubt>,
}

impl Puzzles {
    pub(crate) fn next_run(&mut self, most: usize) -> Option<Result<Run, Failure>> {
        Some(self.reader.next_run(most)?.map_err(|error| self.explain(error)))
    }

    pub(crate) fn next_entry(&mut self) -> Option<Result<Entry, Failure>> {
        let entry = self.reader.next()?.map_err(|error| self.explain(error));
        Some(
            entry
                .map(|entry| Entry { progress: self.progress.clone().or(entry.progress), ..entry }),
        )
    }

    /// Whether the next puzzle, or the end, can be had without waiting for the writer.
    pub(crate) fn has_next_at_hand(&mut self) -> bool {
        self.reader.has_next_at_hand()
    }

    pub(crate) fn next_imported(&mut self) -> Option<Result<Imported, Failure>> {
        Some(self.next_entry()?.map(|entry| {
            let doubt = entry.assumption.as_ref().and_then(|_| Doubt::about(&entry));
            let Entry { line, puzzle, progress, title, .. } = entry;
            let read = |puzzle| Exported { puzzle, progress, title, difficulty: None };
            let saved = self.saved.as_ref().map(|game| Exported::of_game(game, Moment::ORIGIN));
            Imported {
                line,
                puzzle: puzzle.map(|puzzle| saved.unwrap_or_else(|| read(puzzle))),
                doubt,
            }
        }))
    }

    fn explain(&self, error: ReadError) -> Failure {
        match error {
            ReadError::NoPuzzle if let Some(format) = self.format => {
                Failure::Said(format!("{}: {error} in the {} format", self.name, format.name))
            }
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
            let length = Handle::stdin().ok().and_then(|input| stored_length(input.as_file()));
            return Ok(Self::new("standard input", length, io::stdin()));
        };
        if input.is_empty() {
            return Err(Failure::Said("the argument is empty; give a file or a puzzle".to_owned()));
        }
        let path = Path::new(input);
        match (File::open(path), input.to_str().filter(|text| is_typed_puzzle(text))) {
            (Ok(file), _) => Ok(Self {
                is_file: true,
                is_named_as_save: save::has_extension(path),
                ..Self::new(&path.to_string_lossy(), stored_length(&file), file)
            }),
            (Err(_), Some(text)) => Ok(Self::new(
                "the typed puzzle",
                Some(text.len() as u64),
                Cursor::new(text.to_owned()),
            )),
            (Err(error), None) => Err(failure_to_open(path, error)),
        }
    }

    fn new(name: &str, length: Option<u64>, bytes: impl Read + Send + 'static) -> Self {
        let feed: Box<dyn Feed> = if length.is_some() {
            Box::new(Stored(bytes, length))
        } else {
            Box::new(Pipe::new(bytes))
        };
        Self {
            name: name.to_owned(),
            is_file: false,
            bytes: BufReader::new(feed),
            is_named_as_save: false,
        }
    }

    /// The puzzle of a save or a picture, or else whatever puzzles the text holds.
    pub(crate) fn puzzles(mut self, read_as: Option<ReadAs>) -> Result<Puzzles, Failure> {
        let (name, is_named_as_save) = (self.name.clone(), self.is_named_as_save);
        let opening = self.bytes.fill_buf().map_err(|error| failure(&name, &error.into()))?;
        if read_as
            .map_or_else(|| Image::is_announced_by(opening), |it| matches!(it, ReadAs::Picture))
        {
            let (givens, progress) = picture::read(&name, &self.whole()?)?;
            let reader = Reader::new(Cursor::new(givens.to_string()));
            return Ok(Puzzles {
                name,
                reader,
                saved: None,
                progress,
                is_named_as_save,
                format: None,
            });
        }
        let (is_save, format) = match read_as {
            Some(ReadAs::Other(format)) => (false, Some(format)),
            _ => (read_as.is_some() || save::is_announced_by(opening), None),
        };
        if !is_save {
            let reader = Reader::of_feed(self.bytes, format);
            return Ok(Puzzles {
                name,
                reader,
                saved: None,
                progress: None,
                is_named_as_save,
                format,
            });
        }
        // Through a pipe, the opening may have been no more than the `{` of any JSON.
        let mut bytes = self.whole()?;
        let saved =
            (read_as.is_some() || save::is_announced_by(&bytes)).then(|| save::decode(&bytes));
        let saved = saved.transpose().map_err(|cause| failure(&name, &cause))?;
        if let Some(game) = &saved {
            // A board of a prime side with no clue has no line of its own.
            let (puzzle, mut line) = (game.board().puzzle(), String::new());
            let is_written = !Export::Ninefold.takes(puzzle)
                && Writer::new(Format::Iss).write(&mut line, &puzzle.into()).is_ok();
            bytes = if is_written { line } else { puzzle.to_string() }.into();
        }
        Ok(Puzzles {
            name,
            reader: Reader::new(Cursor::new(bytes)),
            progress: saved.as_ref().map(position_in),
            saved,
            is_named_as_save,
            format,
        })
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

/// Its length if it is on a disk, and not a pipe or a terminal.
fn stored_length(file: &File) -> Option<u64> {
    file.metadata().ok().filter(Metadata::is_file).map(|metadata| metadata.len())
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
        && !text.contains('~')
        && Path::new(text).extension().is_some_and(|ending| {
            ending.len() <= 10 && ending.to_string_lossy().contains(char::is_lowercase)
        });
    Reader::new(text.as_bytes())
        .next()
        .is_some_and(|entry| entry.is_ok_and(|entry| entry.puzzle.is_ok() || !has_extension))
}

//! The table of formats, and the choice among them.

use std::collections::VecDeque;

use super::documents::{json, markup, page, workbook};
use super::entry::Entry;
use super::flaw::{FileKind, ReadError};
use super::line::Line;
use super::named::{
    candidates, coach, f_puzzles, gnome, hodoku, iss, killer, ksudoku, libre_sudoku, link,
    open_sudoku, own, solo, sudoku_pad, sudoku_wiki,
};
use super::search::{Cut, Layouts, Notation, Search};

type Read<T> = fn(&T, &mut Search) -> Result<(), ReadError>;
type Recognise = fn(&str) -> bool;

/// A way of writing puzzles that can be read.
#[derive(Debug)]
pub struct InputFormat {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it is, in a few words.
    pub about: &'static str,
    /// How it writes a puzzle in a code on one line.
    notation: Option<Notation>,
    /// How its documents are known and read.
    document: Option<(Recognise, Read<str>)>,
    binary: Option<Read<[u8]>>,
    /// How its lines are cut into the cells of a grid's rows.
    cuts: &'static [Cut],
    /// Whether a line may spell out a whole puzzle.
    has_lines: bool,
}

impl InputFormat {
    /// Every format. Where several would take an input, the first does.
    pub const ALL: &[Self] = &[
        Self::new("line", "One puzzle a line, a symbol for each cell").lines(),
        Self::new("grid", "One row a line, in a frame or not").rows(&Cut::ALL),
        Self::new("pencilmarks", "One row a line, with lists of candidates").rows(&[Cut::Marks]),
        Self::new("csv", "A table with a puzzle a row, or a cell a field")
            .lines()
            .rows(&[Cut::Fields]),
        Self::new("sdk", "SadMan Sudoku and SudoCue").rows(&[Cut::Characters]),
        Self::new("sdm", "SudoCue's collection").lines(),
        Self::new("candidates", "A line of 729 candidates").notation(candidates::read),
        Self::new("iss", "The notation of Interactive Sudoku Solver, or its link")
            .notation(iss::read_line)
            .document(iss::is_document, iss::read_document),
        Self::new("killer", "A killer string, long or short").notation(killer::read),
        Self::new("jigsaw", "81 givens, and then 81 regions").notation(killer::read_jigsaw),
        Self::new("variant", "A variant as Ninefold's links have it").notation(own::read),
        Self::new("hodoku", "HoDoKu's library line").notation(hodoku::read),
        Self::new("solo", "Solo's game ID or save")
            .notation(solo::read_line)
            .document(solo::is_save, solo::read_save),
        Self::new("gnome", "GNOME Sudoku's save, or the code that it copies")
            .notation(gnome::read_code)
            .document(gnome::is_save, gnome::read_save),
        Self::new("opensudoku", "OpenSudoku's XML")
            .document(open_sudoku::is_file, open_sudoku::read),
        Self::new("ksudoku", "KSudoku's save or shape").document(ksudoku::is_save, ksudoku::read),
        Self::new("libresudoku", "LibreSudoku's backup")
            .document(libre_sudoku::is_backup, libre_sudoku::read),
        Self::new("coach", "sudoku.coach's string or JSON")
            .notation(coach::read_line)
            .document(coach::is_json, coach::read_json),
        Self::new("fpuzzles", "An f-puzzles link or its JSON")
            .notation(f_puzzles::read_line)
            .document(f_puzzles::is_json, f_puzzles::read_json),
        Self::new("sudokupad", "A SudokuPad link or its JSON")
            .notation(sudoku_pad::read_line)
            .document(sudoku_pad::is_json, sudoku_pad::read_json),
        Self::new("sudokuwiki", "SudokuWiki's link or packed string").notation(sudoku_wiki::read),
        Self::new("link", "Any link that spells out its cells").notation(link::read),
        Self::new("json", "Lists and strings in any JSON")
            .document(json::is_json, json::read)
            .any_grid(),
        Self::new("html", "Tables and text in a web page")
            .document(markup::opens, page::read)
            .any_grid(),
        Self::new("xml", "Text and attributes in any XML")
            .document(markup::opens, page::read)
            .any_grid(),
        Self {
            binary: Some(workbook::read),
            ..Self::new("workbook", "A spreadsheet: xlsx, xls or ods").any_grid()
        },
    ];

    const fn new(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about,
            notation: None,
            document: None,
            binary: None,
            cuts: &[],
            has_lines: false,
        }
    }

    const fn lines(self) -> Self {
        Self { has_lines: true, ..self }
    }

    const fn rows(self, cuts: &'static [Cut]) -> Self {
        Self { cuts, ..self }
    }

    const fn any_grid(self) -> Self {
        self.lines().rows(&Cut::ALL)
    }

    const fn notation(self, read: Notation) -> Self {
        Self { notation: Some(read), ..self }
    }

    const fn document(self, recognise: Recognise, read: Read<str>) -> Self {
        Self { document: Some((recognise, read)), ..self }
    }
}

/// The formats that an input may be in: the one that was asked for, or all.
#[derive(Clone, Copy)]
pub(super) struct Choice(&'static [InputFormat]);

impl Choice {
    pub(super) fn of(format: Option<&'static InputFormat>) -> Self {
        Self(format.map_or(InputFormat::ALL, std::slice::from_ref))
    }

    pub(super) fn search(self) -> Search {
        let is_used = |cut: &Cut| self.0.iter().any(|format| format.cuts.contains(cut));
        Search::new(Layouts {
            notations: self.0.iter().filter_map(|format| format.notation).collect(),
            cuts: Cut::ALL.into_iter().filter(is_used).collect(),
            has_lines: self.0.iter().any(|format| format.has_lines),
        })
    }

    /// All that a reader of whole documents finds.
    pub(super) fn entries(
        self,
        read: impl FnOnce(&mut Search) -> Result<(), ReadError>,
    ) -> Result<VecDeque<Entry>, ReadError> {
        let (mut search, mut entries) = (self.search(), VecDeque::new());
        read(&mut search)?;
        if search.finish(&mut entries) { Ok(entries) } else { Err(ReadError::NoPuzzle) }
    }

    /// The reader for a file that starts with these bytes, if it is no text.
    pub(super) fn binary_reader(self, opening: &[u8]) -> Result<Option<Read<[u8]>>, ReadError> {
        match (FileKind::of(opening), self.0) {
            (None, [only]) => Ok(only.binary),
            (None, _) => Ok(None),
            (Some(kind), formats) => {
                let read = formats.iter().find_map(|format| format.binary);
                read.filter(|_| kind == FileKind::Archive).map(Some).ok_or(ReadError::Foreign(kind))
            }
        }
    }

    /// Whether text that starts with this line, and these bytes, is to be read whole. A list that is a whole puzzle
    /// starts a collection, which must stream.
    pub(super) fn may_be_document(self, first: &Line, ahead: &[u8]) -> bool {
        let opening = first.original().trim_start();
        let is_list = || opening.starts_with(['[', '{']) && !json::is_one_puzzle(first);
        match self.0 {
            [InputFormat { document: None, .. }] => false,
            [InputFormat { notation: None, .. }] => true,
            _ => {
                markup::opens(opening)
                    || solo::is_save(opening)
                    || iss::is_lone_item(opening)
                    || String::from_utf8_lossy(ahead).lines().any(iss::is_lone_item)
                    || is_list()
            }
        }
    }

    pub(super) fn document_reader(self, document: &str) -> Option<Read<str>> {
        let mut readers = self.0.iter().filter_map(|format| format.document);
        let is_sure = matches!(self.0, [InputFormat { notation: None, .. }]);
        let found = readers.find(|(recognise, _)| is_sure || recognise(document.trim_start()));
        found.map(|(_, read)| read)
    }
}

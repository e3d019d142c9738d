//! Puzzles as files for other programs, as pictures and on paper.
//!
//! ```
//! use ninefold_game::export::{Export, Exported, export};
//! use ninefold_text::{Language, Symbols};
//!
//! let puzzle = Exported::from("1...3..22..3...1".parse::<ninefold_rules::Puzzle>()?);
//! let text = export(Export::Csv, &[puzzle], Language::English.words(), Symbols::Letters);
//! assert_eq!(text.unwrap(), b"puzzle,title,level\n1...3..22..3...1,,\n");
//! # Ok::<(), ninefold_rules::ParsePuzzleError>(())
//! ```

mod booklet;
mod exported;
mod kind;
mod layout;
mod section;
mod tasks;

use ninefold_formats::write::Writer;
use ninefold_print::{Fonts, Picture};
pub use ninefold_print::{Paper, PerPage, Preview};
use ninefold_text::{Symbols, Words, fonts};
use serde::{Deserialize, Serialize};

pub use self::booklet::{Binder, Printable, Printed};
pub use self::exported::Exported;
pub use self::kind::Export;
pub use self::layout::{Answers, PrintLayout};
pub use self::section::Section;
pub(crate) use self::tasks::{Draw, DrawPreview, Print};
use crate::Cause;

/// The most puzzles that go into one picture.
pub const MOST_IN_A_PICTURE: usize = Picture::MOST_FIGURES;

/// A format, and whether the player's entries and notes go along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportOptions {
    /// The format.
    pub kind: Export,
    /// Whether entries and notes go along, where the format has room for them.
    pub with_progress: bool,
}

/// What to print, and how.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintOptions {
    /// The new puzzles to make. With none, the one on the board is printed.
    pub sections: Vec<Section>,
    /// Whether small boards have shapes in place of digits.
    pub has_shapes: bool,
    /// The paper, and what goes on it.
    pub layout: PrintLayout,
}

impl PrintOptions {
    /// How many pages hold puzzles.
    pub fn puzzle_pages(&self) -> usize {
        self.sections
            .iter()
            .map(|it| it.count.div_ceil(self.layout.per_page.count()))
            .sum::<usize>()
            .max(1)
    }
}

/// One file with all these puzzles. Only pictures follow `symbols`.
pub fn export(
    kind: Export,
    puzzles: &[Exported],
    words: &'static Words,
    symbols: Symbols,
) -> Result<Vec<u8>, Cause> {
    if puzzles.is_empty() {
        return Err(Cause::NoPuzzle);
    }
    let Some(format) = kind.format() else {
        let picture =
            picture(puzzles, words, symbols).ok_or(Cause::TooManyForAPicture(MOST_IN_A_PICTURE))?;
        return Ok(if kind == Export::Svg { picture.svg().into_bytes() } else { picture.png() });
    };
    let (mut text, mut writer) = (String::new(), Writer::new(format));
    puzzles.iter().try_for_each(|puzzle| puzzle.write(&mut writer, &mut text, words))?;
    writer.finish(&mut text);
    Ok(text.into_bytes())
}

fn picture(puzzles: &[Exported], words: &Words, symbols: Symbols) -> Option<Picture> {
    let figure = |(number, puzzle): (usize, &Exported)| {
        puzzle.figure((puzzles.len() > 1).then_some(number), words, symbols)
    };
    Picture::of(&(1..).zip(puzzles).map(figure).collect::<Vec<_>>(), &our_fonts())
}

fn our_fonts() -> Fonts {
    Fonts {
        regular: vec![fonts::INTER_REGULAR, fonts::NOTO_REGULAR],
        bold: vec![
            fonts::INTER_SEMIBOLD,
            fonts::NOTO_BOLD.content().unwrap_or(fonts::NOTO_REGULAR),
        ],
        spare: || fonts::NOTO_COMMON.content(),
        families: "Inter, Helvetica, Arial, Noto Sans CJK SC, sans-serif",
    }
}

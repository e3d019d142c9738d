//! Puzzles as files for other programs, as pictures and on paper.
//!
//! ```
//! use ninefold_game::export::{Export, Exported, export};
//! use ninefold_text::{Language, Symbols};
//!
//! let puzzle = Exported::from("1...3..22..3...1".parse::<ninefold_grid::Grid>()?);
//! let text = export(Export::Csv, &[puzzle], Language::English.words(), Symbols::Letters);
//! assert_eq!(text.unwrap(), b"puzzle,title,level\n1...3..22..3...1,,\n");
//! # Ok::<(), ninefold_grid::ParseGridError>(())
//! ```

mod booklet;
mod errands;
mod exported;
mod kind;
mod layout;

use ninefold_formats::write::{Writer, WrongSize};
use ninefold_grid::Size;
use ninefold_print::{Fonts, Picture};
pub use ninefold_print::{Paper, PerPage};
use ninefold_text::{Symbols, Words, fonts};

pub use self::booklet::{Printable, bind, booklet};
pub(crate) use self::errands::{Draw, Print, Subject};
pub use self::exported::Exported;
pub use self::kind::Export;
pub use self::layout::PrintLayout;
use crate::Cause;

/// The most puzzles that go into one picture.
pub const MOST_IN_A_PICTURE: usize = Picture::MOST_FIGURES;

/// Why a format cannot hold some puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// One of them has this size.
    Size(Size),
    /// They are too many for one picture.
    Count,
}

impl Unfit {
    pub(crate) fn sentence(self, words: &Words) -> String {
        match self {
            Self::Size(size) => words.unfit_size(words.size_name(size.side())),
            Self::Count => words.unfit_count(MOST_IN_A_PICTURE),
        }
    }
}

impl From<WrongSize> for Cause {
    fn from(WrongSize(size): WrongSize) -> Self {
        Self::Unfit(Unfit::Size(size))
    }
}

/// One file with all these puzzles. Only pictures follow `words` and `symbols`.
pub fn export(
    kind: Export,
    puzzles: &[Exported],
    words: &Words,
    symbols: Symbols,
) -> Result<Vec<u8>, Cause> {
    if puzzles.is_empty() {
        return Err(Cause::NoPuzzle);
    }
    let Some(format) = kind.format() else {
        let picture = picture(puzzles, words, symbols).ok_or(Cause::Unfit(Unfit::Count))?;
        return Ok(if kind == Export::Svg { picture.svg().into_bytes() } else { picture.png() });
    };
    let (mut text, mut writer) = (String::new(), Writer::new(format));
    puzzles.iter().try_for_each(|puzzle| writer.write(&mut text, &puzzle.record()))?;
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
        bold: vec![fonts::INTER_SEMIBOLD, fonts::NOTO_BOLD],
        families: "Inter, Helvetica, Arial, Noto Sans CJK SC, sans-serif",
    }
}

//! Draws puzzles as PDF, SVG and PNG. Internal to Ninefold: it may change in any release.
//!
//! A [`Figure`] is one board with its caption. A [`Booklet`] lays figures out on paper, and a
//! [`Picture`] on a sheet of their own size. Both come down to pages of paths and lines of text,
//! which is all that the three file formats know, so the three always look alike.
//!
//! Words and [`Fonts`] are passed in: nothing here knows a language.

mod booklet;
mod clues;
mod figure;
mod lettering;
mod page;
mod paper;
mod pdf;
mod picture;
mod raster;
mod signs;
mod svg;

pub use booklet::{Booklet, Chapter, Preview};
pub use figure::{Caption, Figure};
pub use lettering::Fonts;
pub use paper::{Paper, PerPage};
pub use pdf::Unprinted;
pub use picture::Picture;
pub use signs::Signs;

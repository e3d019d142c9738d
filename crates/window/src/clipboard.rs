//! What goes on the clipboard. The window asks, and whatever hosts it answers.

use ninefold_game::export::Export;

/// Something to put on the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clipping {
    /// Plain text.
    Text(String),
    /// A picture, as a PNG file with four bytes a pixel.
    Png(Vec<u8>),
}

impl Clipping {
    pub(crate) fn of_export(kind: Export, content: Vec<u8>) -> Self {
        if kind.is_text() {
            Self::Text(String::from_utf8_lossy(&content).trim_end_matches('\n').to_owned())
        } else {
            Self::Png(content)
        }
    }
}

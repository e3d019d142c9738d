use std::fmt;

use ninefold_grid::Grid;

use crate::write::{BOX_DRAWING, write_digits};

/// Shows a grid with a frame around each box, for a person at a terminal. It reads back.
pub struct Drawing<'a>(pub &'a Grid);

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_digits(&mut text, self.0, &BOX_DRAWING)?;
        f.write_str(text.trim_end())
    }
}

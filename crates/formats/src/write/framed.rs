//! Grids with a frame around each box.

use std::fmt::{self, Write};

use ninefold_grid::{Cell, Digit, Grid, Size};

use super::Record;

/// The characters of a frame. A border has its left end, its crossings and its right end.
pub(crate) struct Frame {
    top: [&'static str; 3],
    middle: [&'static str; 3],
    bottom: [&'static str; 3],
    across: &'static str,
    down: &'static str,
    /// Between the cells of a box.
    gap: &'static str,
}

pub(super) const PLAIN: Frame =
    Frame { top: ["+"; 3], middle: ["+"; 3], bottom: ["+"; 3], across: "-", down: "|", gap: " " };

pub(crate) const BOX_DRAWING: Frame = Frame {
    top: ["┌", "┬", "┐"],
    middle: ["├", "┼", "┤"],
    bottom: ["└", "┴", "┘"],
    across: "─",
    down: "│",
    gap: " ",
};

const HODOKU: Frame =
    Frame { top: ["."; 3], middle: [":", "+", ":"], bottom: ["'"; 3], gap: "  ", ..PLAIN };

pub(crate) fn write_digits(text: &mut impl Write, grid: &Grid, frame: &Frame) -> fmt::Result {
    frame.write(text, grid.size(), |cell| grid[cell].map_or('.', Digit::symbol).to_string())
}

/// Without its brackets, a given would look like an entry or a last candidate.
pub(super) fn write_pencil_marks(text: &mut String, record: &Record<'_>) -> fmt::Result {
    HODOKU.write(text, record.givens().size(), |cell| {
        match (record.givens()[cell], record.digits()[cell], record.candidates(cell)) {
            (Some(given), _, _) => format!("<{given}>"),
            (None, Some(entry), _) => entry.to_string(),
            (None, None, candidates) if candidates.is_empty() => ".".to_owned(),
            (None, None, candidates) => candidates.iter().map(Digit::symbol).collect(),
        }
    })
}

impl Frame {
    /// Each column is as wide as its widest cell.
    fn write(
        &self,
        text: &mut impl Write,
        size: Size,
        content: impl Fn(Cell) -> String,
    ) -> fmt::Result {
        let cells: Vec<String> = size.cells().map(content).collect();
        let rows = || cells.chunks(size.side());
        let widest = |column: usize| rows().map(|row| row[column].len()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..size.side()).map(widest).collect();
        let boxes = |row: &[String]| -> Vec<String> {
            let padded = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
            let padded: Vec<String> = padded.collect();
            let boxes = padded.chunks(size.box_columns());
            boxes.map(|cells| format!(" {} ", cells.join(self.gap))).collect()
        };
        let strokes: Vec<String> =
            boxes(&cells).iter().map(|part| self.across.repeat(part.len())).collect();
        let border =
            |[left, crossing, right]: [&str; 3]| [left, &strokes.join(crossing), right].concat();
        for (index, row) in rows().enumerate() {
            if index % size.box_rows() == 0 {
                writeln!(text, "{}", border(if index == 0 { self.top } else { self.middle }))?;
            }
            writeln!(text, "{0}{1}{0}", self.down, boxes(row).join(self.down))?;
        }
        writeln!(text, "{}", border(self.bottom))
    }
}

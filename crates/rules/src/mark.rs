//! How clues look. No two kinds differ by colour alone.

use ninefold_grid::{Cell, Digit, DigitSet};

/// One part of the look of a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Tinted cells in a thin frame, with a letter if it has a twin.
    Shade(Vec<Cell>, Option<char>),
    /// A dashed outline, with a total in its first cell.
    Cage(Vec<Cell>, Option<u32>),
    /// A line through the middles of cells, with a number at its start if it needs one.
    Line(Vec<Cell>, LineStyle, Option<u32>),
    /// A ring round a cell, or a pill round several.
    Ring(Vec<Cell>),
    /// Something on the edge between two neighbours.
    Edge([Cell; 2], Sign),
    /// Something behind the digit of a cell.
    Token(Cell, Token),
    /// Digits in a circle on the lower right corner of a cell.
    Corner(Cell, Vec<Digit>),
    /// A number outside the board, one step before this cell. It points if the step is diagonal.
    Outside(Cell, (isize, isize), u32),
    /// A thin line from corner to corner, through these cells.
    Diagonal(Vec<Cell>),
}

/// The look of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    /// Wide and grey, with a bulb at its start.
    Thermometer,
    /// Thin, with a head at its end.
    Arrow,
    /// Thin.
    Thin,
    /// Unbroken.
    Solid(Ink),
    /// Two lines side by side.
    Double(Ink),
    /// Broken into dashes.
    Dashed(Ink),
    /// A row of beads.
    Dotted(Ink),
}

/// What stands between two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A hollow dot, perhaps with a number.
    WhiteDot(Option<u32>),
    /// A filled one.
    BlackDot(Option<u32>),
    /// A letter.
    Letter(char),
    /// A wedge that points at the second cell.
    Wedge,
}

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A grey disc.
    Disc,
    /// A grey square.
    Square,
    /// A wedge on each side, pointing out.
    Outward,
    /// The same, pointing in.
    Inward,
    /// Small digits along its foot.
    Digits(DigitSet),
}

/// A colour by its use. Each front end has its own for each theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The colour of an empty cell.
    Paper,
    /// Text and black dots.
    Strong,
    /// Thin lines.
    Medium,
    /// Wide shapes, on which digits must still be read.
    Grey,
    /// A tint over whole cells, which must let a highlight show through.
    Tint,
    /// As pale as the grey.
    Green,
    /// As pale as the grey.
    Purple,
    /// As pale as the grey.
    Blue,
}

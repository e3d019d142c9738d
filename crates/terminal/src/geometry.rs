//! Where the cells and lines of a board fall, in characters.

use ninefold_grid::{Cell, Size};
use ninefold_rules::Rules;
use ninefold_text::Symbols;
use ratatui::layout::Rect;

/// What lies in one row or one column of characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Track {
    /// The line before this row or column of the board.
    Line(usize),
    /// Part of the cells of this row or column of the board.
    Cells(usize),
}

pub(crate) struct Geometry {
    pub(crate) size: Size,
    pub(crate) columns: Vec<Track>,
    pub(crate) rows: Vec<Track>,
    /// The characters that one digit takes.
    pub(crate) digit_width: usize,
    /// Whether a cell is large enough to show its notes.
    pub(crate) shows_notes: bool,
}

impl Geometry {
    pub(crate) fn largest_within(
        rules: &Rules,
        symbols: Symbols,
        (width, height): (u16, u16),
    ) -> Option<Self> {
        let fits = |geometry: &Self| geometry.extent().0 <= width && geometry.extent().1 <= height;
        Self::all(rules, symbols).find(fits)
    }

    pub(crate) fn least_extent(rules: &Rules, symbols: Symbols) -> (u16, u16) {
        Self::all(rules, symbols).last().map_or((0, 0), |geometry| geometry.extent())
    }

    /// The largest first. Clues and regions need a line between every two cells.
    fn all(rules: &Rules, symbols: Symbols) -> impl Iterator<Item = Self> {
        let (size, digit) = (rules.size(), if symbols == Symbols::Numbers { 2 } else { 1 });
        let (rows, columns) = size.digit_layout();
        let shapes = [
            ((columns * (digit + 1) + 1, rows), true),
            ((digit + 2, 1), true),
            ((digit + 2, 1), false),
            ((digit + 1, 1), false),
        ];
        let suitable = shapes.into_iter().filter(|&(_, is_ruled)| is_ruled || rules.is_classic());
        suitable.map(move |(cell, is_ruled)| Self::new(size, digit, cell, is_ruled))
    }

    fn new(
        size: Size,
        digit_width: usize,
        (width, height): (usize, usize),
        is_ruled: bool,
    ) -> Self {
        let tracks = |cell_extent: usize, box_extent: usize| -> Vec<Track> {
            let with_line_before = |rank: usize| {
                let line =
                    (is_ruled || rank.is_multiple_of(box_extent)).then_some(Track::Line(rank));
                line.into_iter().chain(std::iter::repeat_n(Track::Cells(rank), cell_extent))
            };
            (0..size.side()).flat_map(with_line_before).chain([Track::Line(size.side())]).collect()
        };
        let (columns, rows) = (tracks(width, size.box_columns()), tracks(height, size.box_rows()));
        Self { size, columns, rows, digit_width, shows_notes: height > 1 }
    }

    pub(crate) fn extent(&self) -> (u16, u16) {
        (self.margin() + self.columns.len() as u16, self.rows.len() as u16)
    }

    /// The room on the left of the frame, for the numbers of the rows.
    pub(crate) fn margin(&self) -> u16 {
        if self.size.side() > 9 { 2 } else { 1 }
    }

    /// The characters of a cell, on a board whose frame fills `board`.
    pub(crate) fn cell(&self, board: Rect, cell: Cell) -> Rect {
        let span = |tracks: &[Track], rank: usize| {
            let start = tracks.iter().position(|&track| track == Track::Cells(rank)).unwrap_or(0);
            (
                start as u16,
                tracks.iter().filter(|&&track| track == Track::Cells(rank)).count() as u16,
            )
        };
        let (row, column) = self.size.row_and_column(cell);
        let ((x, width), (y, height)) = (span(&self.columns, column), span(&self.rows, row));
        Rect::new(board.x + x, board.y + y, width, height)
    }
}

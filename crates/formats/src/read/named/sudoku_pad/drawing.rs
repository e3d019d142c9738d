//! Where the grid lies in a puzzle of SudokuPad, and what is drawn on it.

use ninefold_grid::{Cell, Size};
use ninefold_rules::Point;
use serde_json::Value;

use super::FORMAT;
use crate::read::Flaw;
use crate::read::inference::{Colour, Drawing, Figure, Stroke};
use crate::read::named::f_puzzles::{items, text_of};
use crate::read::setting::any_size;

/// The grid may be padded with cells for the clues outside it. Its regions show where it lies.
pub(super) struct Frame {
    pub(super) size: Size,
    top: usize,
    left: usize,
    /// The cells in a row, padding included.
    width: usize,
}

fn place(pair: &Value) -> Option<(usize, usize)> {
    Some((usize::try_from(pair[0].as_u64()?).ok()?, usize::try_from(pair[1].as_u64()?).ok()?))
}

impl Frame {
    pub(super) fn of(puzzle: &Value) -> Result<Self, Flaw> {
        let rows = items(&puzzle["cells"]);
        let width = items(rows.first().ok_or(Flaw::Damaged(FORMAT))?).len();
        let places = items(&puzzle["regions"]).iter().flat_map(items).filter_map(place);
        let places = places.filter(|&(row, column)| row < rows.len() && column < width);
        let span = |pick: fn((usize, usize)) -> usize, whole: usize| {
            let ranks = places.clone().map(pick);
            ranks.clone().min().zip(ranks.max()).map_or(0..whole, |(first, last)| first..last + 1)
        };
        let (down, across) = (span(|it| it.0, rows.len()), span(|it| it.1, width));
        if down.len() != across.len() {
            return Err(Flaw::Shape { rows: down.len(), columns: across.len() });
        }
        Ok(Self { size: any_size(down.len())?, top: down.start, left: across.start, width })
    }

    pub(super) fn content<'a>(&self, puzzle: &'a Value, cell: Cell) -> &'a Value {
        let (row, column) = self.size.row_and_column(cell);
        &puzzle["cells"][row + self.top][column + self.left]
    }

    /// A cell's place in a stored solution.
    pub(super) fn rank(&self, cell: Cell) -> usize {
        let (row, column) = self.size.row_and_column(cell);
        (row + self.top) * self.width + column + self.left
    }

    /// The cells of a list, each once, unless one is outside the grid.
    pub(super) fn cells(&self, list: &Value) -> Option<Vec<Cell>> {
        let cell = |(row, column): (usize, usize)| {
            self.size.cell(row.checked_sub(self.top)?, column.checked_sub(self.left)?)
        };
        let mut cells: Vec<Cell> =
            items(list).iter().map(|pair| cell(place(pair)?)).collect::<Option<_>>()?;
        cells.sort_unstable();
        cells.dedup();
        Some(cells)
    }

    pub(super) fn drawing(&self, puzzle: &Value) -> Drawing {
        let number =
            |value: &Value| text_of(value).parse::<f32>().ok().filter(|it| it.abs() < 1000.0);
        let point = |pair: &Value| {
            Some(Point {
                x: number(&pair[1])? - self.left as f32,
                y: number(&pair[0])? - self.top as f32,
            })
        };
        let stroke = |line: &Value| {
            let points: Vec<Point> =
                items(&line["wayPoints"]).iter().map(point).collect::<Option<_>>()?;
            let colour = Colour::read(&text_of(&line["color"])).unwrap_or_default();
            (points.len() > 1).then(|| Stroke {
                points,
                colour,
                thickness: number(&line["thickness"]).unwrap_or(1.0),
            })
        };
        let figure = |shape: &Value| {
            Some(Figure {
                centre: point(&shape["center"])?,
                width: number(&shape["width"]).unwrap_or(0.0),
                height: number(&shape["height"]).unwrap_or(0.0),
                is_round: shape["rounded"] == true,
                fill: Colour::read(&text_of(&shape["backgroundColor"])),
                text: text_of(&shape["text"]),
            })
        };
        let figures = items(&puzzle["underlays"]).iter().chain(items(&puzzle["overlays"]));
        Drawing {
            lines: items(&puzzle["lines"]).iter().filter_map(stroke).collect(),
            arrows: items(&puzzle["arrows"]).iter().filter_map(stroke).collect(),
            figures: figures.filter_map(figure).collect(),
        }
    }
}

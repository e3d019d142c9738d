//! What is drawn on a board, in cells from its top left corner.

use ninefold_grid::{Cell, Size};
use ninefold_rules::Point;

pub(crate) struct Drawing {
    pub(crate) lines: Vec<Stroke>,
    pub(crate) arrows: Vec<Stroke>,
    pub(crate) figures: Vec<Figure>,
}

/// A line through two points or more.
pub(crate) struct Stroke {
    pub(crate) points: Vec<Point>,
    pub(crate) colour: Colour,
    /// In pixels, of which a cell has about 64.
    pub(crate) thickness: f32,
}

/// A disc or a rectangle, perhaps with text.
pub(crate) struct Figure {
    pub(crate) centre: Point,
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) is_round: bool,
    pub(crate) fill: Option<Colour>,
    pub(crate) text: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Colour([u8; 3]);

impl Colour {
    /// `#rgb` or `#rrggbb`, perhaps with an opacity. What is clear has no colour.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let figures: Vec<u8> = text
            .strip_prefix('#')?
            .chars()
            .map(|c| Some(c.to_digit(16)? as u8))
            .collect::<Option<_>>()?;
        let channels = figures.chunks(if figures.len() < 6 { 1 } else { 2 });
        match Vec::from_iter(channels.map(|it| it[0] * 16 + it[it.len() - 1]))[..] {
            [red, green, blue] | [red, green, blue, 1..=255] => Some(Self([red, green, blue])),
            _ => None,
        }
    }

    pub(super) fn is_white(self) -> bool {
        self.0.iter().all(|&channel| channel > 245)
    }

    pub(super) fn is_black(self) -> bool {
        self.0.iter().all(|&channel| channel < 70)
    }

    /// The words that a setter may use for it.
    pub(super) fn names(self) -> &'static [&'static str] {
        let [red, green, blue] = self.0.map(i32::from);
        let (most, spread) =
            (red.max(green).max(blue), red.max(green).max(blue) - red.min(green).min(blue));
        let hue = match most {
            _ if spread < 24 => return &["grey", "gray", "black"],
            _ if most == red => 60 * (green - blue) / spread,
            _ if most == green => 120 + 60 * (blue - red) / spread,
            _ => 240 + 60 * (red - green) / spread,
        };
        match hue.rem_euclid(360) {
            15..65 => &["orange", "yellow", "gold", "peach", "brown"],
            65..165 => &["green"],
            165..250 => &["blue", "teal", "turquoise"],
            250..340 => &["purple", "pink", "violet", "magenta", "lavender"],
            _ => &["red"],
        }
    }
}

impl Figure {
    pub(super) fn is_filled(&self) -> bool {
        self.fill.is_some_and(|fill| !fill.is_white())
    }

    /// Whether it is about as high as wide, and of a size in this range.
    pub(super) fn measures(&self, least: f32, most: f32) -> bool {
        (self.width - self.height).abs() < 0.1 && (least..=most).contains(&self.width)
    }

    /// The cells that it is centred on: one, two that share an edge, or four round a corner.
    pub(super) fn cells(&self, size: Size) -> Vec<Cell> {
        around(self.centre, size).unwrap_or_default()
    }
}

/// The cells that meet at about this point, in reading order, unless one is outside the grid.
pub(super) fn around(point: Point, size: Size) -> Option<Vec<Cell>> {
    let ranks = |at: f32| (at - 0.25).floor() as isize..=(at + 0.24).floor() as isize;
    let places = ranks(point.y).flat_map(|row| ranks(point.x).map(move |column| (row, column)));
    places.map(|(row, column)| size.cell(row.try_into().ok()?, column.try_into().ok()?)).collect()
}

pub(super) fn cell_at(point: Point, size: Size) -> Option<Cell> {
    size.cell(point.y as usize, point.x as usize).filter(|_| point.x >= 0.0 && point.y >= 0.0)
}

impl Stroke {
    /// The cells that it passes through, if it goes from cell to cell as a king does.
    pub(super) fn cells(&self, size: Size) -> Option<Vec<Cell>> {
        let is_on_border = |at: f32| (at - at.round()).abs() < 0.02;
        let mut cells: Vec<Cell> = Vec::new();
        for &point in self.points.iter().filter(|it| !is_on_border(it.x) && !is_on_border(it.y)) {
            let to = cell_at(point, size)?;
            let Some(&from) = cells.last() else {
                cells.push(to);
                continue;
            };
            let step = size.direction(from, to);
            while cells.last() != Some(&to) {
                cells.push(size.step(*cells.last()?, step)?);
            }
        }
        Some(cells).filter(|cells| cells.len() > 1)
    }
}

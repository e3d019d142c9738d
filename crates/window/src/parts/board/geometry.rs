//! Where the cells and lines of a board fall, on whole pixels.

use egui::emath::GuiRounding;
use egui::{CornerRadius, Pos2, Rect, Vec2, vec2};
use ninefold_grid::{Cell, Digit, DigitSet, Size};

use crate::cut::Cut;

/// The least room between the edge of the card and the frame of the grid.
const MARGIN: f32 = 6.0;
pub(super) const FRAME_RADIUS: u8 = 8;
pub(crate) struct Geometry {
    pub(super) size: Size,
    pub(super) grid: Rect,
    /// What lies outside this is cut off.
    pub(super) sight: Rect,
    /// The edge of one cell.
    pub(super) pitch: f32,
    pub(super) thin: f32,
    pub(super) thick: f32,
    pixels_per_point: f32,
}

impl Geometry {
    pub(crate) fn new(card: Rect, size: Size, pixels_per_point: f32) -> Self {
        let whole_pixels =
            |points: f32| (points * pixels_per_point).floor().max(1.0) / pixels_per_point;
        let pitch = whole_pixels((card.width() - 2.0 * MARGIN) / size.side() as f32);
        let extent = Vec2::splat(pitch * size.side() as f32);
        let grid =
            Rect::from_min_size(card.centred(extent).min.round_to_pixels(pixels_per_point), extent);
        let thin = whole_pixels(1.2);
        let thick = whole_pixels(2.4).max(2.0 * thin);
        Self { size, grid, sight: Rect::EVERYTHING, pitch, thin, thick, pixels_per_point }
    }

    /// A larger grid, seen through the place of this one.
    pub(super) fn stretched_to(self, grid: Rect) -> Self {
        let grid =
            Rect::from_min_size(grid.min.round_to_pixels(self.pixels_per_point), grid.size());
        let pitch = grid.width() / self.size.side() as f32;
        Self { grid, pitch, sight: self.grid.expand(self.thin), ..self }
    }

    pub(super) fn is_magnified(&self) -> bool {
        self.sight.is_finite()
    }

    pub(crate) fn cell(&self, cell: Cell) -> Rect {
        let (row, column) = self.size.row_and_column(cell);
        Rect::from_min_size(
            self.grid.min + vec2(column as f32, row as f32) * self.pitch,
            Vec2::splat(self.pitch),
        )
    }

    /// The corners that a cell shares with the frame are round.
    pub(super) fn corners(&self, cell: Cell) -> CornerRadius {
        let (place, last) = (self.size.row_and_column(cell), self.size.side() - 1);
        let radius = |corner: (usize, usize)| if place == corner { FRAME_RADIUS } else { 0 };
        CornerRadius {
            nw: radius((0, 0)),
            ne: radius((0, last)),
            sw: radius((last, 0)),
            se: radius((last, last)),
        }
    }

    /// The room for one pencil mark. They are laid out like the cells of a box.
    pub(super) fn note_room(&self) -> Vec2 {
        Vec2::splat(self.pitch * 0.92)
            / vec2(self.size.box_columns() as f32, self.size.box_rows() as f32)
    }

    /// The middle of a digit's fixed place.
    pub(super) fn note(&self, cell: Cell, digit: Digit) -> Pos2 {
        let across = self.size.box_columns();
        let place =
            vec2((digit.index() % across) as f32 + 0.5, (digit.index() / across) as f32 + 0.5);
        self.cell(cell).min + Vec2::splat(self.pitch * 0.04) + self.note_room() * place
    }

    pub(super) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = Some((point - self.grid.min) / self.pitch)
            .filter(|place| place.min_elem() >= 0.0 && self.sight.contains(point))?;
        self.size.cell(place.y as usize, place.x as usize)
    }

    /// The one among these digits whose fixed place is nearest to a point.
    pub(super) fn note_at(&self, cell: Cell, digits: DigitSet, point: Pos2) -> Option<Digit> {
        let distance = |&digit: &Digit| self.note(cell, digit).distance(point);
        digits.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// The line before this row, and the line before this column.
    pub(super) fn lines(&self, rank: usize, width: f32) -> [Rect; 2] {
        let offset =
            (rank as f32 * self.pitch - width / 2.0 - 0.01).round_to_pixels(self.pixels_per_point);
        let length = self.grid.width();
        [
            Rect::from_min_size(self.grid.min + vec2(0.0, offset), vec2(length, width)),
            Rect::from_min_size(self.grid.min + vec2(offset, 0.0), vec2(width, length)),
        ]
    }
}

//! Where the cells and lines of a board fall, on whole pixels.

use egui::emath::GuiRounding;
use egui::{CornerRadius, Pos2, Rect, Vec2, vec2};
use ninefold_grid::{Cell, Digit, DigitSet, Size};
use ninefold_rules::{Border, Rules};

use crate::cut::Cut;

/// The least room between the edge of the card and the frame of the grid, which holds the numbers
/// of the rows: of one figure, and of two.
const MARGINS: [f32; 2] = [6.0, 8.0];
pub(super) const FRAME_RADIUS: u8 = 8;
pub(crate) struct Geometry {
    pub(super) size: Size,
    pub(crate) grid: Rect,
    /// What lies outside this is cut off.
    pub(super) sight: Rect,
    /// The edge of one cell.
    pub(super) pitch: f32,
    pub(super) thin: f32,
    pub(super) thick: f32,
    /// The share of a cell that notes leave free: at its top, and on its other sides.
    note_insets: [f32; 2],
    pixels_per_point: f32,
}

impl Geometry {
    pub(crate) fn new(card: Rect, rules: &Rules, pixels_per_point: f32) -> Self {
        let (size, note_insets) = (rules.size(), rules.note_insets());
        let whole_pixels =
            |points: f32| (points * pixels_per_point).floor().max(1.0) / pixels_per_point;
        let pitch = whole_pixels(
            (card.width() - 2.0 * MARGINS[usize::from(size.side() > 9)])
                / (size.side() as f32 + 2.0 * rules.margin()),
        );
        let extent = Vec2::splat(pitch * size.side() as f32);
        let grid =
            Rect::from_min_size(card.centred(extent).min.round_to_pixels(pixels_per_point), extent);
        let thin = whole_pixels(1.2);
        let thick = whole_pixels(2.4).max(2.0 * thin);
        Self {
            size,
            grid,
            sight: Rect::EVERYTHING,
            pitch,
            thin,
            thick,
            note_insets,
            pixels_per_point,
        }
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

    /// The part of a cell that its clues leave for notes.
    pub(super) fn for_notes(&self, cell: Cell) -> Rect {
        let ([top, others], rect) =
            (self.note_insets.map(|share| share * self.pitch), self.cell(cell));
        rect.shrink(others).with_min_y(rect.top() + top)
    }

    /// The room for one pencil mark. They are laid out like the keys.
    pub(super) fn note_room(&self) -> Vec2 {
        let ((rows, columns), [top, others]) = (self.size.digit_layout(), self.note_insets);
        vec2(0.92 - 2.0 * others, 0.92 - top - others) * self.pitch
            / vec2(columns as f32, rows as f32)
    }

    /// The middle of a digit's fixed place.
    pub(super) fn note(&self, cell: Cell, digit: Digit) -> Pos2 {
        let (_, across) = self.size.digit_layout();
        let place =
            vec2((digit.index() % across) as f32 + 0.5, (digit.index() / across) as f32 + 0.5);
        self.for_notes(cell).min + Vec2::splat(self.pitch * 0.04) + self.note_room() * place
    }

    pub(crate) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = Some((point - self.grid.min) / self.pitch)
            .filter(|place| place.min_elem() >= 0.0 && self.sight.contains(point))?;
        self.size.cell(place.y as usize, place.x as usize)
    }

    /// The one among these digits whose fixed place is nearest to a point.
    pub(super) fn note_at(&self, cell: Cell, digits: DigitSet, point: Pos2) -> Option<Digit> {
        let distance = |&digit: &Digit| self.note(cell, digit).distance(point);
        digits.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// A line between cells. It reaches as far past its ends as it is wide, so that corners are whole.
    pub(super) fn line(&self, Border { is_upright, rank, span }: &Border, width: f32) -> Rect {
        let offset = |rank: usize| {
            (rank as f32 * self.pitch - width / 2.0 - 0.01).round_to_pixels(self.pixels_per_point)
        };
        let ends = [
            (offset(span.start), offset(*rank)),
            (offset(span.end) + width, offset(*rank) + width),
        ];
        let [from, to] = ends.map(|(along, across)| {
            self.grid.min + if *is_upright { vec2(across, along) } else { vec2(along, across) }
        });
        Rect::from_min_max(from, to).intersect(self.grid)
    }

    /// A rectangle or a straight line of this width, on whole pixels.
    pub(super) fn on_pixels(&self, from: Pos2, to: Pos2, width: f32) -> Rect {
        let pixel = self.pixels_per_point.recip();
        let width =
            if width > 0.0 { width.round_to_pixels(self.pixels_per_point).max(pixel) } else { 0.0 };
        let [from, to] = [from.min(to), from.max(to)]
            .map(|it| (it - Vec2::splat(width / 2.0)).round_to_pixels(self.pixels_per_point));
        Rect::from_min_max(from, to + Vec2::splat(width))
    }
}

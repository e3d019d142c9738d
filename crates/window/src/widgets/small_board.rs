use egui::{Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use ninefold_grid::{Cell, Size};

use crate::look::Palette;

/// A board too small for digits, with a square for each cell that has a colour.
pub(crate) fn small_board(
    ui: &Ui,
    rect: Rect,
    size: Size,
    colour_of: impl Fn(Cell) -> Option<Color32>,
) {
    let palette = Palette::in_use(ui);
    ui.painter().rect(rect, 4, palette.card, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    // The boxes stand a little apart, which at this size shows them better than lines would.
    let (inner, box_gap) = (rect.shrink(3.0), if rect.width() > 44.0 { 1.5 } else { 0.5 });
    let box_gap = if size.box_rows() > 1 { box_gap } else { 0.0 };
    let gaps = vec2(size.box_rows() as f32 - 1.0, size.box_columns() as f32 - 1.0) * box_gap;
    let pitch = (inner.size() - gaps) / size.side() as f32;
    for (cell, colour) in size.cells().filter_map(|cell| Some((cell, colour_of(cell)?))) {
        let (row, column) = size.row_and_column(cell);
        let boxes = vec2((column / size.box_columns()) as f32, (row / size.box_rows()) as f32);
        let corner = inner.min + vec2(column as f32, row as f32) * pitch + boxes * box_gap;
        ui.painter().rect_filled(
            Rect::from_min_size(corner, pitch - Vec2::splat(box_gap * 0.5)),
            1,
            colour,
        );
    }
}

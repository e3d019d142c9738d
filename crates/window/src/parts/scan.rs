//! The picture that the editor's puzzle was read from, beside the board or under its digits.

use egui::{
    Align2, Context, Id, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use ninefold_game::{Editor, Gesture, PenInput, Scan};
use ninefold_text::{Badge, Look};

use super::board::geometry::Geometry;
use crate::cut::Cut;
use crate::look::{Palette, fonts};
use crate::view::View;
use crate::widgets::{Button, Text, card, interact, paint_image};

/// Whether the player has asked for the plain board, where the picture has no room beside it.
pub(crate) fn is_put_away(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique("scan put away"))).unwrap_or(false)
}

pub(super) fn toggle(ui: &mut Ui, view: &View<'_>, rect: Rect) {
    let is_shown = !is_put_away(ui);
    if Button::new(view.words.show_picture()).pressed(is_shown).show(ui, rect) {
        ui.data_mut(|data| data.insert_temp(Id::unique("scan put away"), is_shown));
        ui.request_repaint();
    }
}

/// In a card of its own, where a press chooses the same cell of the board.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, editor: &Editor, scan: &Scan) {
    let (palette, board, mut rest) = (view.palette, view.session.board(), ui.max_rect());
    card(ui, rest);
    let geometry = Geometry::new(rest.cut_top(rest.width()), board.rules(), ui.pixels_per_point());
    paint(ui.painter(), &geometry, scan);
    for cell in editor.unchecked() {
        mark_doubt(ui.painter(), geometry.cell(cell), palette);
    }
    for cell in view.session.pen().selection {
        mark_choice(ui.painter(), geometry.cell(cell), palette);
    }
    let response = interact(ui, geometry.grid, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, view.words.your_picture()));
    let pressed = response.interact_pointer_pos().filter(|_| response.clicked());
    if let Some(cell) = pressed.and_then(|point| geometry.cell_at(point)) {
        view.send(PenInput::Gesture(cell, Gesture::Press));
    }
    Text::new(view.words.scan_key(), fonts::regular(14.0), palette.muted)
        .centred()
        .show(ui, rest.shrink2(vec2(16.0, 4.0)));
}

pub(super) fn paint(painter: &Painter, geometry: &Geometry, scan: &Scan) {
    paint_image(painter, geometry.grid, "straightened", &scan.straightened);
}

/// In two colours, so that it shows on any picture.
pub(super) fn mark_choice(painter: &Painter, cell: Rect, palette: &Palette) {
    for (width, colour) in [(6.0, palette.card), (3.5, palette.accent)] {
        painter.rect_stroke(cell.expand(1.0), 4, Stroke::new(width, colour), StrokeKind::Middle);
    }
}

pub(super) fn mark_doubt(painter: &Painter, cell: Rect, palette: &Palette) {
    let radius = (cell.width() * 0.17).max(5.0);
    let centre = cell.right_bottom() - Vec2::splat(radius + 0.5);
    painter.circle_filled(centre, radius, palette.colour_of(Look::Part(Badge::OrangeDiamond)));
    let font = fonts::semibold((1.5 * radius).round());
    painter.text(centre, Align2::CENTER_CENTER, "?", font, palette.card);
}

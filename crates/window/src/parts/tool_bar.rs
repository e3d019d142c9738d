//! The choices of the tool in use.

use egui::{Color32, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use ninefold_game::{Brush, Filter, PenInput, Tool, wording};

use crate::cut::Cut;
use crate::look::{CONTROL_RADIUS, TOUCH, badges};
use crate::view::View;
use crate::widgets::{Button, Emphasis, Text, button_row, pressable};

/// Where it has the place of the advice, it has a line of its own.
pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (words, pen, mut rest) = (view.words, view.session.pen(), ui.max_rect());
    let (Some(tool), row) = (pen.tool, rest.cut_bottom(TOUCH)) else { return };
    if rest.height() >= 20.0 {
        let how = match tool {
            Tool::Highlight => words.tap_to_highlight().to_owned(),
            Tool::Draw if pen.anchor.is_some() => words.tap_other_end().to_owned(),
            Tool::Draw => words.tap_to_draw(wording::brush(pen.brush, words)),
        };
        Text::note(ui, &how).show(ui, rest.shrink2(vec2(4.0, 0.0)));
    }
    match tool {
        Tool::Highlight => filters(ui, view, row),
        Tool::Draw => brushes(ui, view, row),
    }
}

fn filters(ui: &mut Ui, view: &mut View<'_>, row: Rect) {
    let (words, filter) = (view.words, view.session.filter());
    let emphasis = if view.is_on_phone() { Emphasis::Raised } else { Emphasis::Normal };
    let has_pairs = filter == Some(Filter::Pairs);
    let pairs = Button::new(words.two_candidates()).emphasis(emphasis).pressed(has_pairs);
    let off = Button::new(words.filter_off()).emphasis(emphasis).enabled(filter.is_some());
    if let Some(filter) =
        button_row(ui, row, [(pairs, (!has_pairs).then_some(Filter::Pairs)), (off, None)])
    {
        view.send(PenInput::SetFilter(filter));
    }
}

fn brushes(ui: &mut Ui, view: &mut View<'_>, row: Rect) {
    let palette = view.palette;
    ui.painter().rect_filled(
        row,
        CONTROL_RADIUS,
        if view.is_on_phone() { palette.card } else { palette.control },
    );
    for (brush, rect) in Brush::ALL.into_iter().zip(row.tiles(Brush::ALL.len(), 1, 0.0)) {
        let (name, is_chosen) =
            (wording::brush(brush, view.words), view.session.pen().brush == brush);
        let response =
            pressable(ui, rect, if is_chosen { palette.tint } else { Color32::TRANSPARENT }, true);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name));
        if is_chosen {
            ui.painter().rect_stroke(
                rect,
                CONTROL_RADIUS,
                Stroke::new(1.5, palette.accent),
                StrokeKind::Inside,
            );
        }
        badges::paint_brush(ui.painter(), brush, rect.center(), palette);
        if response.on_hover_text(name).clicked() {
            view.send(PenInput::SetBrush(brush));
        }
    }
}

//! Controls for one choice among a few. Each gives the new choice when it changes.

use egui::{
    Color32, Popup, PopupCloseBehavior, Role, ScrollArea, Stroke, StrokeKind, Ui, WidgetInfo, lerp,
    pos2, vec2,
};

use super::{Text, control_strip, pressable};
use crate::cut::Cut;
use crate::look::icons::{self, Icon};
use crate::look::{CONTROL_RADIUS, Metrics, Palette, fonts};

/// All the options in a row, each as wide as its words need and a share of the rest.
pub(crate) fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: &[(T, &str)],
    chosen: T,
) -> Option<T> {
    let (palette, rect) = (Palette::in_use(ui), control_strip(ui));
    ui.painter().rect_filled(rect, CONTROL_RADIUS, palette.control);
    // A finger needs the whole height.
    let mut rest = rect.shrink(if Metrics::of(ui).is_on_phone { 0.0 } else { 3.0 });
    let widths: Vec<f32> = options
        .iter()
        .map(|(_, label)| Text::new(label, fonts::semibold(13.0), palette.ink).width(ui))
        .collect();
    let share = (rest.width() - widths.iter().sum::<f32>()) / options.len() as f32;
    let mut picked = None;
    for (&(value, label), width) in options.iter().zip(widths) {
        let (segment, is_chosen) = (rest.cut_left(width + share), value == chosen);
        let response = pressable(
            ui,
            segment,
            if is_chosen { palette.card } else { Color32::TRANSPARENT },
            true,
        );
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, label));
        let text = if is_chosen {
            ui.painter().rect_stroke(
                segment,
                CONTROL_RADIUS - 1,
                Stroke::new(1.0, palette.accent),
                StrokeKind::Inside,
            );
            Text::new(label, fonts::semibold(13.0), palette.accent)
        } else {
            Text::new(label, fonts::medium(13.0), palette.muted)
        };
        text.centred().paint(ui, segment.shrink(2.0));
        picked = picked.or((response.clicked() && !is_chosen).then_some(value));
    }
    picked
}

/// The chosen option, with the others in a list that drops from it.
pub(crate) fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    options: &[(T, String)],
    chosen: T,
) -> Option<T> {
    let (palette, rect) = (Palette::in_use(ui), control_strip(ui));
    let shown = options.iter().find(|(value, _)| *value == chosen).map_or("", |(_, label)| label);
    let response = pressable(ui, rect, palette.control, true);
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(shown.to_owned()),
        ..WidgetInfo::labeled(Role::ComboBox, true, name)
    });
    let mut inner = rect.shrink2(vec2(if rect.width() < 130.0 { 8.0 } else { 12.0 }, 0.0));
    icons::chevron(ui.painter(), inner.cut_right(12.0).center(), 0.0, palette.muted);
    Text::new(shown, fonts::medium(14.0), palette.ink).paint(ui, inner);

    let list = Popup::from_toggle_button_response(&response)
        .close_behavior(PopupCloseBehavior::CloseOnClick)
        .gap(4.0)
        .accessible_name(name);
    let picked = list.show(|ui| {
        let widest = options
            .iter()
            .map(|(_, label)| Text::new(label, fonts::medium(14.0), palette.ink).width(ui));
        ui.set_width(widest.map(|width| width + 36.0).fold(rect.width() - 14.0, f32::max));
        let screen = ui.content_rect();
        let room = (screen.bottom() - rect.bottom()).max(rect.top() - screen.top()) - 24.0;
        let rows =
            ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
                let pressed =
                    options.iter().filter(|(value, label)| list_row(ui, label, *value == chosen));
                pressed.last().map(|(value, _)| *value)
            });
        rows.inner.inspect(|_| ui.close())
    })?;
    // A press on a dialog raises it, which would bury its open list.
    if picked.response.layer_id.order == ui.layer_id().order {
        ui.ctx().set_sublayer(ui.layer_id(), picked.response.layer_id);
    }
    picked.inner.filter(|value| *value != chosen)
}

fn list_row(ui: &mut Ui, label: &str, is_chosen: bool) -> bool {
    let (palette, rect) = (Palette::in_use(ui), control_strip(ui));
    let response =
        pressable(ui, rect, if is_chosen { palette.tint } else { Color32::TRANSPARENT }, true);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, label));
    let mut inner = rect.shrink2(vec2(8.0, 0.0));
    let mark = inner.cut_right(14.0);
    if is_chosen {
        Icon::Tick.paint(ui.painter(), mark.center(), 6.0, palette.accent);
    }
    Text::new(label, fonts::medium(14.0), if is_chosen { palette.accent } else { palette.ink })
        .paint(ui, inner);
    response.clicked()
}

/// A label, and a knob that is on or off.
pub(crate) fn switch(ui: &mut Ui, label: &str, is_on: bool) -> Option<bool> {
    let (palette, rect) = (Palette::in_use(ui), control_strip(ui));
    let response = pressable(ui, rect.expand2(vec2(8.0, 0.0)), Color32::TRANSPARENT, true);
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, is_on, label));
    let mut rest = rect;
    let track = rest.cut_right(42.0).centred(vec2(42.0, 24.0));
    Text::new(label, fonts::medium(14.0), palette.ink).paint(ui, rest);
    let travel = ui.ctx().animate_bool(response.id, is_on);
    let off = palette.muted.lerp_to_gamma(palette.card, 0.3);
    ui.painter().rect_filled(track, 12, off.lerp_to_gamma(palette.accent, travel));
    let knob = pos2(lerp(track.left() + 12.0..=track.right() - 12.0, travel), track.center().y);
    ui.painter().circle_filled(knob, 9.0, palette.card);
    response.clicked().then_some(!is_on)
}

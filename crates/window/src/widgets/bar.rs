use egui::{Color32, Rect, Role, Sense, Ui, WidgetInfo};

use super::interact;
use crate::look::Palette;

/// A bar filled from 0 to 1.
pub(crate) fn bar(ui: &mut Ui, rect: Rect, name: &str, fraction: f32, colour: Color32) {
    let response = interact(ui, rect, Sense::hover());
    let percent = (f64::from(fraction) * 100.0).round();
    response.widget_info(|| WidgetInfo {
        value: Some(percent),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, name)
    });
    let radius = rect.height() / 2.0;
    ui.painter().rect_filled(rect, radius, Palette::in_use(ui).control);
    let shown = ui.ctx().animate_value_with_time(response.id, fraction, ui.style().animation_time);
    if shown > 0.0 {
        let width = (rect.width() * shown).max(rect.height());
        ui.painter().rect_filled(rect.with_max_x(rect.left() + width), radius, colour);
    }
}

//! The solvers to choose from, and after them any plug-ins that do not work.

use egui::{
    Color32, Rect, Response, Role, ScrollArea, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use ninefold_game::SolverInput;

use crate::cut::Cut;
use crate::look::{CONTROL_RADIUS, Metrics, fonts};
use crate::view::{View, region};
use crate::widgets::{CONTROL_HEIGHT, Text, pressable, strip};

const GAP: f32 = 6.0;
const ENTRY_WIDTH: f32 = 125.0;
const SCROLL_BAR_ROOM: f32 = 6.0;

/// The room in which `columns` by `rows` entries need no scrolling.
pub(super) fn room_for(ui: &Ui, columns: usize, rows: usize) -> Vec2 {
    vec2(
        columns as f32 * (ENTRY_WIDTH + GAP),
        rows as f32 * (Metrics::of(ui).control(CONTROL_HEIGHT) + GAP),
    ) - Vec2::splat(GAP)
}

pub(super) fn length(view: &View<'_>) -> usize {
    view.session.solvers().iter().len() + view.session.broken_plugins().count()
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, columns: usize) {
    let (session, palette, chosen) = (view.session, view.palette, view.session.solver());
    let rows = length(view).div_ceil(columns);
    let scrolls = room_for(ui, columns, rows).y > ui.max_rect().height() + 1.0;
    // Lower rows let a part of the next show that there is more.
    let (row_height, margin) =
        if scrolls { (28.0, SCROLL_BAR_ROOM) } else { (CONTROL_HEIGHT, 0.0) };
    let row_height = Metrics::of(ui).control(row_height);
    let mut ui = region(ui, "scrolled", ui.max_rect().expand(GAP / 2.0));
    let last_chosen = ui.data_mut(|data| data.get_temp::<String>(ui.scope_id()));
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), chosen.about().id.clone()));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
        let mut rest = strip(ui, rows as f32 * (row_height + GAP)).shrink(GAP / 2.0);
        rest.cut_right(margin);
        let mut places = rest.tiles(columns, rows, GAP);
        for (about, rect) in session.solvers().iter().map(|solver| solver.about()).zip(&mut places)
        {
            let is_chosen = about.id == chosen.about().id;
            let response = entry(ui, view, rect, &about.name, is_chosen, palette.ink);
            response.widget_info(|| {
                WidgetInfo::selected(Role::RadioButton, true, is_chosen, &about.name)
            });
            if is_chosen && last_chosen.as_ref() != Some(&about.id) {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                view.change_settings(|settings| settings.solver = Some(about.id.clone()));
            }
        }
        for ((file, name), rect) in session.broken_plugins().zip(places) {
            let response = entry(ui, view, rect, &format!("! {name}"), false, palette.conflict);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            if response.clicked() {
                view.send(SolverInput::RemoveSolver(file.to_owned()));
            }
        }
    });
}

fn entry(
    ui: &mut Ui,
    view: &View<'_>,
    rect: Rect,
    name: &str,
    is_chosen: bool,
    ink: Color32,
) -> Response {
    let palette = view.palette;
    let (fill, edge, text) = if is_chosen {
        (palette.tint, palette.accent, Text::new(name, fonts::semibold(14.0), palette.accent))
    } else {
        (Color32::TRANSPARENT, palette.edge, Text::new(name, fonts::regular(14.0), ink))
    };
    let response = pressable(ui, rect, fill, true);
    ui.painter().rect_stroke(rect, CONTROL_RADIUS, Stroke::new(1.0, edge), StrokeKind::Inside);
    text.paint(ui, rect.shrink2(vec2(12.0, 0.0)));
    response
}

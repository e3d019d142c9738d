//! Asks where the board is in a picture.

use egui::{
    Context, CursorIcon, EventFilter, Key, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, vec2,
};
use ninefold_game::{Corners, Finding, Framing, Input};

use super::frame;
use crate::cut::Cut;
use crate::look::{TOUCH, fonts};
use crate::view::View;
use crate::widgets::{Text, focus_ring, interact, paint_image, strip};

const WIDTH: f32 = 620.0;
const DOT: f32 = 11.0;
/// How far an arrow key moves a corner.
const STEP: f32 = 4.0;

/// `moved` holds the corners as the player has dragged them.
pub(super) fn show(ctx: &Context, view: &mut View<'_>, framing: &Framing, moved: &mut Corners) {
    let words = view.words;
    let text = match framing.finding {
        Finding::Found => words.corners_how().to_owned(),
        Finding::Nowhere => words.sentences(words.scan_nowhere(), words.corners_how()),
        Finding::NotThere => words.sentences(words.scan_not_there(), words.corners_how()),
    };
    let mut pressed = None;
    let is_waved_away = frame::modal(ctx, "corners", words.corners_title(), WIDTH, |ui| {
        frame::heading(ui, words.corners_title());
        ui.add(Text::new(&text, fonts::regular(14.5), view.palette.muted));
        ui.add_space(8.0);
        frame::elastic(ui, |ui, room| {
            let size = Vec2::from(framing.image.size().map(|it| it as f32));
            let scale = ((vec2(ui.available_width(), room.min(WIDTH)) - Vec2::splat(2.0 * DOT))
                / size)
                .min_elem();
            let rect = strip(ui, size.y * scale + 2.0 * DOT).centred(size * scale);
            paint_image(ui.painter(), rect, "whole picture", &framing.image);
            outline(ui, view, rect, moved);
        });
        pressed = frame::buttons(ui, &[words.cancel(), words.read_grid()]);
    });
    // A drag may well end outside the dialog, so only Escape waves it away.
    let is_escaped = is_waved_away && !ctx.input(|input| input.pointer.any_released());
    match pressed.or(is_escaped.then_some(0)) {
        Some(0) => view.send(Input::Dismiss),
        Some(_) => view.send(Input::ReadWithin(*moved)),
        None => {}
    }
}

fn outline(ui: &mut Ui, view: &View<'_>, picture: Rect, corners: &mut Corners) {
    for (rank, corner) in corners.iter_mut().enumerate() {
        let place = handle(ui, &view.words.corner_name(rank + 1), picture.lerp_inside(*corner));
        *corner = ((picture.clamp(place) - picture.min) / picture.size()).into();
    }
    let (palette, places) = (view.palette, corners.map(|it| picture.lerp_inside(it)));
    // Two colours, so that it shows on any picture.
    for (width, colour) in [(4.0, palette.card), (2.0, palette.accent)] {
        ui.painter().add(Shape::closed_line(places.to_vec(), Stroke::new(width, colour)));
        for place in places {
            let fill = palette.accent.gamma_multiply(0.2);
            ui.painter().circle(place, DOT, fill, Stroke::new(width + 1.0, colour));
        }
    }
}

/// Where the player has moved it. It keeps its distance from a finger, which would hide it.
fn handle(ui: &mut Ui, name: &str, place: Pos2) -> Pos2 {
    let rect = Rect::from_center_size(place, Vec2::splat(TOUCH));
    let response = interact(ui, rect, Sense::drag()).on_hover_cursor(CursorIcon::Grab);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    focus_ring(ui, &response, TOUCH as u8 / 2);
    if response.drag_started() {
        ui.data_mut(|data| data.insert_temp(response.id, place));
    }
    if let Some(moved) = response.total_drag_delta() {
        return ui.data(|data| data.get_temp(response.id)).unwrap_or(place) + moved;
    }
    if !response.has_focus() {
        return place;
    }
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let [left, right, up, down] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown]
        .map(|key| ui.input(|input| input.num_presses(key)) as f32);
    place + STEP * vec2(right - left, down - up)
}

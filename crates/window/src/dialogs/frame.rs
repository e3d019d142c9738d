//! What every dialog has: a card over a dimmed page, and a row of buttons.

use egui::{Context, Frame, Id, Key, Margin, Modal, Modifiers, ScrollArea, Stroke, Ui};

use crate::cut::Cut;
use crate::keys::scroll_by_page;
use crate::look::{CARD_RADIUS, Palette, fonts};
use crate::presses;
use crate::view::{Request, View};
use crate::widgets::{Button, Emphasis, Text, strip};

const PADDING: f32 = 24.0;
const BUTTON_HEIGHT: f32 = 42.0;

/// Whether the player waved it away, with Escape or a click outside.
pub(super) fn modal(
    ctx: &Context,
    id: &str,
    name: &str,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let (id, palette) = (Id::unique(("dialog", id)), Palette::in_use(ctx));
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.edge))
        .corner_radius(CARD_RADIUS + 4)
        .shadow(palette.shadow(4))
        .inner_margin(PADDING);
    let modal = Modal::new(id).area(Modal::default_area(id).accessible_name(name)).frame(frame);
    let mut response = modal.backdrop_color(palette.backdrop).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 2.0 * PADDING - 24.0));
        content(ui);
    });
    presses::amend(&mut response.backdrop_response);
    response.should_close()
}

/// A dialog with a title, content that scrolls if it must, and a Close button.
pub(super) fn closable(
    ctx: &Context,
    view: &mut View<'_>,
    id: &str,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui, &mut View<'_>),
) {
    if scrolling(ctx, view, id, title, width, content) {
        view.request(Request::CloseDialog);
    }
}

/// The same, for a caller that closes it itself. Whether the player wants it closed.
pub(super) fn scrolling(
    ctx: &Context,
    view: &mut View<'_>,
    id: &str,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui, &mut View<'_>),
) -> bool {
    asking(ctx, view, id, title, width, &[view.words.close()], content).is_some()
}

/// The same with buttons of its own. Which was pressed: waving it away counts as the first.
pub(super) fn asking(
    ctx: &Context,
    view: &mut View<'_>,
    id: &str,
    title: &str,
    width: f32,
    labels: &[&str],
    content: impl FnOnce(&mut Ui, &mut View<'_>),
) -> Option<usize> {
    let mut pressed = None;
    let is_waved_away = modal(ctx, id, title, width, |ui| {
        heading(ui, title);
        let room = ctx.content_rect().height() - 200.0;
        // Scrolling clips, and focus rings reach a little outside their controls.
        let outset = Frame::new().outer_margin(Margin::symmetric(-8, -3));
        let inset = Frame::new().inner_margin(Margin::symmetric(8, 3));
        outset.show(ui, |ui| {
            let area = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            area.show(ui, |ui| {
                scroll_by_page(ui, room);
                inset.show(ui, |ui| content(ui, view))
            });
        });
        pressed = buttons(ui, labels);
    });
    pressed.or(is_waved_away.then_some(0))
}

pub(super) fn heading(ui: &mut Ui, title: &str) {
    let rect = strip(ui, 26.0);
    Text::new(title, fonts::semibold(19.0), Palette::in_use(ui).ink).show(ui, rect);
    ui.add_space(14.0);
}

/// Which was pressed. The last is the one to choose, and Enter chooses it.
pub(super) fn buttons(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    ui.add_space(20.0);
    let places = strip(ui, BUTTON_HEIGHT).tiles(labels.len(), 1, 10.0);
    let mut pressed = None;
    for (at, (label, rect)) in labels.iter().zip(places).enumerate() {
        let emphasis = if at + 1 == labels.len() { Emphasis::Primary } else { Emphasis::Normal };
        pressed = pressed.or(Button::new(label).emphasis(emphasis).show(ui, rect).then_some(at));
    }
    let is_enter = || {
        ui.memory(egui::Memory::focused).is_none()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
    };
    pressed.or_else(|| is_enter().then(|| labels.len() - 1))
}

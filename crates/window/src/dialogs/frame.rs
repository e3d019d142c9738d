//! What every dialog has: a card over a dimmed page, and a row of buttons.

use std::ops::Range;

use egui::{AsIdSalt, Context, Frame, Id, Key, Margin, Modal, Modifiers, ScrollArea, Stroke, Ui};

use crate::keys::scroll_by_page;
use crate::look::{CARD_RADIUS, Metrics, Palette, fonts};
use crate::presses;
use crate::view::{Request, View};
use crate::widgets::{
    Button, Emphasis, Text, button_rows, measured, remeasure, scroll_area_for, strip,
};

/// The room inside a dialog's edge, and the least outside it.
fn padding_and_margin(ctx: &Context) -> (f32, f32) {
    if Metrics::of(ctx).is_on_phone { (14.0, 5.0) } else { (24.0, 20.0) }
}

/// Whether the player waved it away, with Escape or a click outside.
pub(super) fn modal(
    ctx: &Context,
    id: &str,
    name: &str,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let (id, palette) = (Id::unique(("dialog", id)), Palette::in_use(ctx));
    let (padding, margin) = padding_and_margin(ctx);
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.edge))
        .corner_radius(CARD_RADIUS + 4)
        .shadow(palette.shadow(4))
        .inner_margin(padding);
    let modal = Modal::new(id).area(Modal::default_area(id).accessible_name(name)).frame(frame);
    let mut response = modal.backdrop_color(palette.backdrop).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 2.0 * (padding + margin + 1.0)));
        let top = ui.cursor().top();
        content(ui);
        let elastic: f32 =
            ui.data_mut(|data| data.remove_temp(id.with("elastic"))).unwrap_or_default();
        remeasure(ui, id.with("rigid"), ui.cursor().top() - top - elastic);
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
        elastic(ui, |ui, room| {
            ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
                scroll_by_page(ui, room);
                inset(ui, |ui| content(ui, view));
            });
        });
        pressed = buttons(ui, labels);
    });
    pressed.or(is_waved_away.then_some(0))
}

/// Shows the one part of a dialog that gives way, and tells it how much height the others leave.
pub(super) fn elastic(ui: &mut Ui, content: impl FnOnce(&mut Ui, f32)) {
    let (id, top) = (ui.layer_id().id, ui.cursor().top());
    let (padding, margin) = padding_and_margin(ui);
    let room =
        ui.content_rect().height() - 2.0 * (margin + padding) - measured(ui, id.with("rigid"));
    // Scrolling clips, and focus rings reach a little outside their controls.
    Frame::new().outer_margin(Margin::symmetric(-8, -3)).show(ui, |ui| content(ui, room.max(60.0)));
    let height = ui.cursor().top() - top;
    ui.data_mut(|data| data.insert_temp(id.with("elastic"), height));
}

fn inset(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin::symmetric(8, 3)).show(ui, content);
}

/// A scrolled area that keeps this height, or what the screen allows, whatever is in it. It starts
/// again at its top when `subject` changes.
pub(super) fn pane(
    ui: &mut Ui,
    height: f32,
    subject: impl AsIdSalt,
    content: impl FnOnce(&mut Ui),
) {
    scrolled(ui, height, subject, |ui, area, height| {
        area.show(ui, |ui| {
            scroll_by_page(ui, height);
            inset(ui, content);
        });
    });
}

/// The same for so many rows of one height. Only those in sight are made, so length costs nothing.
pub(super) fn list(
    ui: &mut Ui,
    height: f32,
    subject: impl AsIdSalt,
    (rows, row_height): (usize, f32),
    content: impl FnOnce(&mut Ui, Range<usize>),
) {
    scrolled(ui, height, subject, |ui, area, height| {
        area.show_rows(ui, row_height, rows, |ui, visible| {
            scroll_by_page(ui, height);
            Frame::new().inner_margin(Margin::symmetric(8, 0)).show(ui, |ui| content(ui, visible));
        });
    });
}

/// What stands in for a list with no rows.
pub(super) fn empty_list(ui: &mut Ui, height: f32, why: &str) {
    pane(ui, height, why, |ui| {
        ui.add_space(ui.clip_rect().height() / 2.0 - 24.0);
        ui.add(Text::new(why, fonts::regular(14.0), Palette::in_use(ui).muted).centred());
    });
}

fn scrolled(
    ui: &mut Ui,
    most: f32,
    subject: impl AsIdSalt,
    show: impl FnOnce(&mut Ui, ScrollArea, f32),
) {
    elastic(ui, |ui, room| {
        let height = most.min(room);
        let area = scroll_area_for(ui, subject).max_height(height).min_scrolled_height(height);
        show(ui, area, height);
    });
}

pub(super) fn heading(ui: &mut Ui, title: &str) {
    let rect = strip(ui, 26.0);
    Text::new(title, fonts::semibold(19.0), Palette::in_use(ui).ink).show(ui, rect);
    ui.add_space(padding_and_margin(ui).0 * 0.6);
}

/// Which was pressed. The last is the one to choose, and Enter chooses it.
pub(super) fn buttons(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    ui.add_space(padding_and_margin(ui).0 * 0.8);
    let emphasis = |at| if at + 1 == labels.len() { Emphasis::Primary } else { Emphasis::Normal };
    let buttons = labels
        .iter()
        .enumerate()
        .map(|(at, label)| (Button::new(label).emphasis(emphasis(at)), at));
    let pressed = button_rows(ui, 42.0, buttons);
    let is_enter = || {
        ui.memory(egui::Memory::focused).is_none()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
    };
    pressed.or_else(|| is_enter().then(|| labels.len() - 1))
}

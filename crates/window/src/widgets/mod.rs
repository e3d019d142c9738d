//! The controls. Each fills the rectangle that it is given, and has a name for screen readers.

mod bar;
mod button;
mod card;
mod choice;
mod row;
mod scroll;
mod text;

pub(crate) use bar::bar;
pub(crate) use button::{Button, Emphasis, focus_ring, pressable};
pub(crate) use card::{CARD_HEADER, CARD_PADDING, Fold, card};
pub(crate) use choice::{drop_down, segmented, switch};
pub(crate) use row::Row;
pub(crate) use scroll::scroll_area_for;
pub(crate) use text::Text;

use egui::text_edit::TextEditOutput;
use egui::{Margin, Rect, Response, Sense, TextEdit, Ui};

/// The height of an ordinary control.
pub(crate) const CONTROL_HEIGHT: f32 = 36.0;

/// Senses a rectangle under the next free id, without moving egui's own cursor.
pub(crate) fn interact(ui: &mut Ui, rect: Rect, sense: Sense) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let mut response = ui.interact(rect, id, sense);
    crate::presses::amend(&mut response);
    response
}

/// Takes a strip of this height from egui's flow, for content whose length is not known ahead.
pub(crate) fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(egui::vec2(ui.available_width(), height)).1
}

/// One line to type in. Its name shows while it is empty.
pub(crate) fn text_field(ui: &mut Ui, text: &mut String, name: &str) -> TextEditOutput {
    let field = TextEdit::singleline(text).hint_text(name).margin(Margin::symmetric(12, 9));
    let output = field.desired_width(f32::INFINITY).show(ui);
    (*output.response).clone().accessible_name(name);
    output
}

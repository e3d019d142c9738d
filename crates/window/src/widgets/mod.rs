//! The controls. Each takes the next strip of its `Ui`, and has a name for screen readers. Text and
//! buttons can also be shown in a rectangle, for the parts of the page that are cut to shape.

mod bar;
mod button;
mod card;
mod choice;
mod row;
mod scroll;
mod small_board;
mod text;
mod texture;
mod wrapping;

pub(crate) use bar::bar;
pub(crate) use button::{Button, Emphasis, button_row, button_rows, focus_ring, pager, pressable};
pub(crate) use card::{CARD_HEADER, CARD_PADDING, Fold, card, folding_card};
pub(crate) use choice::{drop_down, segmented, switch};
pub(crate) use row::Row;
pub(crate) use scroll::scroll_area_for;
pub(crate) use small_board::small_board;
pub(crate) use text::Text;
pub(crate) use texture::{paint_image, paint_texture};
pub(crate) use wrapping::{format, wrapped};

use crate::look::{Metrics, fonts};
use egui::text_edit::TextEditOutput;
use egui::{Align2, Context, Id, Margin, Rect, Response, RichText, Sense, TextEdit, Ui, UiBuilder};

/// The height of an ordinary control.
pub(crate) const CONTROL_HEIGHT: f32 = 36.0;

/// Takes a strip for one ordinary control.
pub(crate) fn control_strip(ui: &mut Ui) -> Rect {
    strip(ui, Metrics::of(ui).control(CONTROL_HEIGHT))
}

/// Senses a rectangle under the next free id, without moving egui's own cursor.
pub(crate) fn interact(ui: &mut Ui, rect: Rect, sense: Sense) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let mut response = ui.interact(rect, id, sense);
    crate::presses::amend(&mut response);
    response
}

/// Takes a strip of this height from egui's flow.
pub(crate) fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(egui::vec2(ui.available_width(), height)).1
}

/// One line to type in. Its name shows while it is empty.
pub(crate) fn text_field(ui: &mut Ui, text: &mut String, name: &str) -> TextEditOutput {
    fonts::provide_for(ui, text);
    let (metrics, font) = (Metrics::of(ui), Metrics::of(ui).font(&fonts::regular(14.0)));
    let hint = RichText::new(name).font(font.clone());
    let field =
        TextEdit::singleline(text).font(font).hint_text(hint).margin(Margin::symmetric(12, 2));
    let field =
        field.min_size(egui::vec2(0.0, metrics.control(CONTROL_HEIGHT))).align(Align2::LEFT_CENTER);
    let output = field.desired_width(f32::INFINITY).show(ui);
    (*output.response).clone().accessible_name(name);
    output
}

/// Shows content whose controls keep their identity, wherever in a list it comes.
pub(crate) fn named<R>(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.scope_builder(UiBuilder::new().scope_id(ui.scope_id().with(name)), content).inner
}

/// A control under its label.
pub(crate) fn field<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add(Text::label(ui, label));
    ui.add_space(4.0);
    control(ui)
}

/// What was measured under this id in the last pass.
pub(crate) fn measured(ctx: &Context, id: Id) -> f32 {
    ctx.data(|data| data.get_temp(id)).unwrap_or_default()
}

/// Keeps a measure for the next pass. If it has changed, this pass was laid out wrongly, and is not shown.
pub(crate) fn remeasure(ctx: &Context, id: Id, length: f32) {
    if (measured(ctx, id) - length).abs() > 1.0 {
        ctx.data_mut(|data| data.insert_temp(id, length));
        ctx.request_discard("a card has changed its size");
        ctx.request_repaint();
    }
}
